//! Says how large the rules may be for each strategy and search, measured by their number of codes.

use core_scoring::Rules;

use super::codebreaker::Codebreaker;
use super::error::SearchError;

/// The most codes of any rules: eight pegs in ten colours.
const MAX_CODES: usize = 100_000_000;
/// The most codes for work that lists them all. Up to here, pegs times colours is at most 64, so a
/// code's bit masks fit a `u64`.
pub(super) const MAX_LISTED_CODES: usize = 300_000;
/// The most codes for a proof of the optimum. Four pegs in ten colours have so many, and take
/// minutes.
const MAX_PROOF_CODES: usize = 10_000;
/// The same limit in hard mode, where one opening of five pegs in eight colours takes minutes.
const MAX_HARD_PROOF_CODES: usize = 32_768;
/// Up to this many codes, a proof takes well under a second.
const MAX_QUICK_PROOF_CODES: usize = 1296;
/// Hard mode leaves far fewer guesses to try, so its proof is as quick up to this many codes.
const MAX_QUICK_HARD_PROOF_CODES: usize = 5040;

/// Whether the proof for a whole game under `rules` takes well under a second.
pub(super) fn is_proof_quick(rules: Rules) -> bool {
    // Long codes without repeats all have nearly the same colours, so each guess tells little.
    let gains_from_hard_mode = rules.is_hard() && (rules.allows_repeats() || rules.pegs() <= 5);
    let limit =
        if gains_from_hard_mode { MAX_QUICK_HARD_PROOF_CODES } else { MAX_QUICK_PROOF_CODES };
    rules.code_count() <= limit
}

/// Whether `rules` are those of Bulls and Cows, in any symbols. Only they have an opening book, and
/// its guesses do not keep to hard mode.
pub(super) fn has_opening_book(rules: Rules) -> bool {
    rules.pegs() == 4 && rules.colors().len() == 10 && !rules.allows_repeats() && !rules.is_hard()
}

/// Whether the optimal strategy can play a whole game under `rules` without a noticeable wait.
pub(super) fn is_optimal_play_quick(rules: Rules) -> bool {
    is_proof_quick(rules) || has_opening_book(rules)
}

/// Fails if `rules` have more than `limit` codes. The error names the `work` that is refused, and
/// the strategy to use `instead`.
pub(super) fn check_size(
    work: &'static str,
    rules: Rules,
    limit: usize,
    instead: Option<Codebreaker>,
) -> Result<(), SearchError> {
    let codes = rules.code_count();
    if codes <= limit { Ok(()) } else { Err(SearchError::TooLarge { work, codes, limit, instead }) }
}

impl Codebreaker {
    /// Returns the most codes that the rules may have for this strategy. In hard mode, `Optimal`
    /// takes up to 32,768.
    pub const fn max_codes(self) -> usize {
        match self {
            Self::Random | Self::Consistent | Self::Sampled => MAX_CODES,
            Self::Knuth | Self::MostParts | Self::ExpectedSize | Self::Entropy => MAX_LISTED_CODES,
            Self::Optimal => MAX_PROOF_CODES,
        }
    }

    /// Returns the limit that holds for rules like `rules`.
    pub(super) fn max_codes_under(self, rules: Rules) -> usize {
        if self == Self::Optimal && rules.is_hard() {
            MAX_HARD_PROOF_CODES
        } else {
            self.max_codes()
        }
    }

    /// Returns the strongest strategy that plays under `rules` without a noticeable wait.
    pub fn recommended_for(rules: Rules) -> Self {
        if is_optimal_play_quick(rules) {
            Self::Optimal
        } else if rules.code_count() <= MAX_LISTED_CODES {
            Self::Entropy
        } else {
            Self::Sampled
        }
    }

    /// Returns the default strategy of the command line. It is the
    /// [recommended](Self::recommended_for) one, but with `Consistent` in place of `Sampled`,
    /// because scripts depend on its games.
    pub fn best_for(rules: Rules) -> Self {
        match Self::recommended_for(rules) {
            Self::Sampled => Self::Consistent,
            recommended => recommended,
        }
    }

    /// Checks that this strategy plays under `rules`.
    ///
    /// # Errors
    /// If the rules have more than [`Codebreaker::max_codes`] codes.
    pub fn check(self, rules: Rules) -> Result<(), SearchError> {
        check_size(
            self.name(),
            rules,
            self.max_codes_under(rules),
            Some(Self::recommended_for(rules)),
        )
    }
}
