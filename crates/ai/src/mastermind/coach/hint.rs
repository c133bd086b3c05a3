//! Works out a hint: what is certain, and the best guess that can be found quickly.
//!
//! The guess comes from the strongest strategy that is quick enough for the rules: `optimal`, then
//! `entropy`, and for the largest rules `sampled`.

use core_scoring::{Code, History, Rules};

use super::deduction::{Deduction, Narrowing};
use super::split::Split;
use super::sure_fact::{SureFact, sure_facts};
use crate::Choice;
use crate::mastermind::candidates::CandidateSet;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::solver::{ProvedCost, replace_guess_if_it_loses};
use crate::mastermind::strategies::optimal;
use crate::mastermind::strategies::sampled::{MAX_TRIED_GUESSES, Sample};

const MAX_EXAMPLES: usize = 5;

/// What the clues so far imply, and the guess to make next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The first few codes that fit, in colour order.
    pub examples: Vec<Code>,
    /// The best guess that a quick search finds. If it is proved, it finds the most codes within
    /// the guesses that the rules leave, and then needs the fewest guesses on average.
    pub best: Choice<Code>,
    /// How many codes that guess leaves, on average.
    pub expected_left: f64,
    /// The most informative fact that is true of all codes that fit, if there is one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub sure_fact: Option<SureFact>,
    /// How many of the codes that fit are found in time by the best guess and the best play after
    /// it. It is `None` unless some of them are known to be lost.
    #[cfg_attr(feature = "serde", serde(default))]
    pub found_in_time: Option<usize>,
    /// All that is certain about each place and each colour, with the most informative fact first.
    /// A fact that plainly follows from the others is left out.
    #[cfg_attr(feature = "serde", serde(default))]
    pub facts: Vec<SureFact>,
    /// The newest of those facts, with the clues that prove it. It is `None` if there is no fact.
    #[cfg_attr(feature = "serde", serde(default))]
    pub deduction: Option<Deduction>,
}

/// Returns the hint for the next guess after `history`. Progress gives the share of the work that
/// is done only where the rules have more than 300,000 codes.
///
/// ```
/// use ai::mastermind::{SearchOptions, hint};
/// use core_scoring::{Clue, History, Rules};
///
/// let rules = Rules::default();
/// let mut history = History::new(rules);
/// history.push(Clue { guess: rules.parse_code("RRYY")?, feedback: rules.feedback(0, 0)? })?;
///
/// // Three of the five colours are left for each of the four pegs.
/// let hint = hint(&history, &SearchOptions::default())?;
/// assert_eq!(hint.codes_left, 81);
/// assert!(hint.best.proved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no code fits the clues, or the search is stopped.
pub fn hint(history: &History, options: &SearchOptions) -> Result<Hint, SearchError> {
    plan_hints(1, history.rules(), options);
    let mut narrowing = Narrowing::new(history.rules());
    for (index, &clue) in history.clues().iter().enumerate() {
        options.check_stop()?;
        narrowing.apply(index, clue);
    }
    Ok(Assessment::new(history, &narrowing, options)?.hint)
}

/// Some or all of the codes that fit a game's clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FittingCodes {
    /// How many codes fit.
    pub count: usize,
    /// The first of them, in colour order.
    pub first: Vec<Code>,
}

/// Counts the codes that fit `history`, and lists up to `limit` of them. It is quick under rules of
/// any size.
pub fn fitting_codes(history: &History, limit: usize) -> FittingCodes {
    let candidates = CandidateSet::of(history);
    FittingCodes { count: candidates.len(), first: candidates.codes().take(limit).collect() }
}

/// Returns the strategy that gives the hint after `history`.
pub(super) fn hint_strategy(history: &History) -> Codebreaker {
    match Codebreaker::recommended_for(history.rules()) {
        Codebreaker::Optimal if !optimal::is_quick_after(history) => Codebreaker::Entropy,
        recommended => recommended,
    }
}

/// Adds the work of so many hints to the planned progress, if it can be foreseen under `rules`.
pub(super) fn plan_hints(count: usize, rules: Rules, options: &SearchOptions) {
    if Codebreaker::recommended_for(rules) == Codebreaker::Sampled {
        options.progress.add_planned_work((count * MAX_TRIED_GUESSES) as u64);
    }
}

/// A hint, and what a review needs to judge other guesses beside it.
pub(super) struct Assessment {
    pub hint: Hint,
    /// How the hint's guess splits the candidates.
    pub best_split: Split,
    /// The cost of the hint's guess, if a search has proved it to be the least.
    pub best_cost: Option<ProvedCost>,
}

impl Assessment {
    /// Assesses the position after `history`, whose clues `narrowing` has applied.
    pub fn new(
        history: &History,
        narrowing: &Narrowing,
        options: &SearchOptions,
    ) -> Result<Self, SearchError> {
        let candidates = &narrowing.candidates;
        let codes_left = candidates.len();
        if codes_left == 0 {
            return Err(SearchError::NothingFits);
        }
        let best = match hint_strategy(history) {
            Codebreaker::Optimal => optimal::next_guess(history, options)?,
            Codebreaker::Sampled => {
                Sample::of(candidates, history).best_guess(options, &options.progress)?
            }
            heuristic => {
                let usual = heuristic.next_guess(history, options)?;
                replace_guess_if_it_loses(history, codes_left, usual, options)?
            }
        };

        let best_split = Split::new(best.choice.play, candidates, options.kernel);
        let facts = sure_facts(&candidates.possibilities(), history.rules());
        let hint = Hint {
            codes_left,
            examples: candidates.codes().take(MAX_EXAMPLES).collect(),
            best: best.choice,
            expected_left: best_split.expected_left(),
            sure_fact: facts.first().copied(),
            found_in_time: match best.lost_secrets {
                None | Some(0) => None,
                Some(lost) => Some(codes_left - lost),
            },
            deduction: narrowing.newest_deduction(&facts, options)?,
            facts,
        };
        Ok(Self { hint, best_split, best_cost: best.cost })
    }
}
