//! The registry of built-in Mastermind strategies.

use std::fmt;
use std::str::FromStr;

use core_scoring::{Code, History, Rules};

use super::fitting::first_fitting;
use super::heuristic::{Heuristic, Measure};
use super::space::{MAX_CODES, Space};
use super::symmetry::Symmetry;
use super::{Mastermind, SearchError, SearchOptions, optimal};
use crate::{Choice, Context, Random, Strategy, StrategyError};

/// A built-in strategy. It is shown and parsed as its name, such as `most-parts`.
///
/// It is a [`Strategy`] itself, which searches on one thread. It fails if the rules are past its
/// size or it reaches a limit of its context, where each guess that it tries counts as a node. All
/// but `Random` and `Optimal` break ties for a guess that could be the secret, and then for the
/// lowest in colour order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Codebreaker {
    /// Any code, whatever the clues.
    Random,
    /// The first code that fits every clue.
    Consistent,
    /// The guess that leaves the fewest codes in the worst case.
    Knuth,
    /// The guess with the most different answers.
    MostParts,
    /// The guess that leaves the fewest codes on average.
    ExpectedSize,
    /// The guess whose answer holds the most information.
    Entropy,
    /// A guess proved to find the most secrets within the guesses left, and then to need the fewest
    /// guesses on average. Where it is the [default](Codebreaker::best_for) and the guesses left
    /// make that proof long, it gives an estimate.
    Optimal,
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    Random,
    Consistent,
    Heuristic(Measure),
    Optimal,
}

impl Codebreaker {
    /// The built-in strategies, simplest first.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Consistent,
        Self::Knuth,
        Self::MostParts,
        Self::ExpectedSize,
        Self::Entropy,
        Self::Optimal,
    ];

    const fn describe(self) -> (&'static str, Method, &'static str) {
        use Method::Heuristic;
        match self {
            Self::Random => ("random", Method::Random, "any code, whatever the clues"),
            Self::Consistent => {
                ("consistent", Method::Consistent, "the first code that fits every clue")
            }
            Self::Knuth => {
                ("knuth", Heuristic(Measure::LargestCell), "leaves the fewest codes at worst")
            }
            Self::MostParts => {
                ("most-parts", Heuristic(Measure::MostCells), "has the most different answers")
            }
            Self::ExpectedSize => (
                "expected-size",
                Heuristic(Measure::SumOfSquares),
                "leaves the fewest codes on average",
            ),
            Self::Entropy => ("entropy", Heuristic(Measure::Entropy), "gains the most information"),
            Self::Optimal => ("optimal", Method::Optimal, "the proved fewest guesses on average"),
        }
    }

    pub(super) const fn method(self) -> Method {
        self.describe().1
    }

    /// This strategy's name on a command line.
    pub const fn name(self) -> &'static str {
        self.describe().0
    }

    /// How this strategy plays, in one short line.
    pub const fn summary(self) -> &'static str {
        self.describe().2
    }

    /// The most codes that the rules may have for this strategy.
    pub const fn max_codes(self) -> usize {
        match self.method() {
            Method::Random | Method::Consistent => 100_000_000,
            Method::Heuristic(_) => MAX_CODES,
            Method::Optimal => optimal::MAX_CODES,
        }
    }

    /// The strongest strategy that answers promptly under `rules`.
    pub fn best_for(rules: Rules) -> Self {
        if optimal::is_prompt(rules) {
            Self::Optimal
        } else if rules.code_count() <= MAX_CODES {
            Self::Entropy
        } else {
            Self::Consistent
        }
    }

    /// Checks that this strategy plays under `rules`.
    ///
    /// # Errors
    /// If the rules have more than [`Codebreaker::max_codes`] codes.
    pub fn check(self, rules: Rules) -> Result<(), SearchError> {
        SearchError::check_size(self.name(), rules, self.max_codes(), Some(Self::best_for(rules)))
    }

    /// The next guess. Here `Random` stands for `Consistent`, which needs no random source.
    pub(super) fn guess(
        self,
        history: &History,
        options: &SearchOptions,
    ) -> Result<Choice<Code>, SearchError> {
        self.check(history.rules())?;
        let first = first_fitting(history.rules(), history.clues(), options)?
            .ok_or(SearchError::NothingFits)?;
        match self.method() {
            Method::Random | Method::Consistent => Ok(Choice::estimated(first)),
            Method::Optimal => optimal::guess(history, options).map(|timely| timely.choice),
            Method::Heuristic(measure) => {
                let space = Space::new(history.rules(), options.kernel);
                let (set, symmetry) = (space.fitting(history), Symmetry::of(history));
                let guess = Heuristic::new(&space, measure).guess(&set, &symmetry, options)?;
                Ok(Choice { play: space.code(guess), proved: set.len() <= 2 })
            }
        }
    }
}

impl Strategy<Mastermind> for Codebreaker {
    fn choose(
        &mut self,
        history: &History,
        context: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        if *self == Self::Random {
            return Strategy::<Mastermind>::choose(&mut Random, history, context);
        }
        if history.is_solved() {
            return Err(StrategyError::NoMove);
        }
        let options = SearchOptions::within(&context.limits);
        self.guess(history, &options).map_err(|error| match error {
            SearchError::NothingFits => StrategyError::NoMove,
            SearchError::Stopped => StrategyError::Stopped,
            SearchError::TooLarge { .. } => StrategyError::Failed(error.to_string()),
        })
    }
}

impl fmt::Display for Codebreaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no built-in strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such strategy; choose from {}", Codebreaker::ALL.iter().map(|known| known.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseCodebreakerError;

impl FromStr for Codebreaker {
    type Err = ParseCodebreakerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
        known.copied().ok_or(ParseCodebreakerError)
    }
}
