//! The list of built-in Mastermind strategies, with their names.
//!
//! `size_limits.rs` says which rules each can play, and `strategies/built_in.rs` makes them play.

use std::fmt;
use std::str::FromStr;

/// A built-in strategy. It is shown and parsed as its name, such as `most-parts`.
///
/// It is a [`Strategy`](crate::Strategy) itself, which searches on one thread. It fails if the
/// rules are too large for it, or if it reaches a limit of its context, where each guess that it
/// tries counts as a node. All but `Random` and `Optimal` break ties in favour of a guess that
/// could be the secret, and then of the lowest in colour order. In hard mode, each chooses only
/// among the codes that fit the clues.
///
/// ```
/// use ai::mastermind::Codebreaker;
/// use ai::{Context, Rng, Strategy};
/// use core_scoring::{History, Preset};
///
/// let rules = Preset::Classic.rules();
/// let mut knuth: Codebreaker = "knuth".parse()?;
/// let choice = knuth.choose(&History::new(rules), &mut Context::new(Rng::new(0, 0)))?;
/// assert_eq!(choice.play, rules.parse_code("RRYY")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Codebreaker {
    /// Plays any code, whatever the clues.
    Random,
    /// Plays the first code that fits every clue.
    Consistent,
    /// Plays the guess that leaves the fewest codes in the worst case.
    Knuth,
    /// Plays the guess that can get the most different feedbacks.
    MostParts,
    /// Plays the guess that leaves the fewest codes on average.
    ExpectedSize,
    /// Plays the guess whose feedback holds the most information.
    Entropy,
    /// Plays a guess that is proved to find the most secrets within the guesses left, and then to
    /// need the fewest guesses on average. Where it is the [default](Codebreaker::best_for) and the
    /// guesses left make that proof long, it gives an estimate.
    Optimal,
    /// Tries up to 300 codes that fit on a sample of those codes, and plays the one that leaves the
    /// fewest on average. The hints for the largest rules do the same.
    Sampled,
}

impl Codebreaker {
    /// The built-in strategies, simplest first.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Consistent,
        Self::Sampled,
        Self::Knuth,
        Self::MostParts,
        Self::ExpectedSize,
        Self::Entropy,
        Self::Optimal,
    ];

    /// Returns this strategy's name on a command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Consistent => "consistent",
            Self::Sampled => "sampled",
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::Optimal => "optimal",
        }
    }

    /// Returns one short line that says how this strategy plays.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Random => "any code, whatever the clues",
            Self::Consistent => "the first code that fits every clue",
            Self::Sampled => "the best of a sample of fitting codes",
            Self::Knuth => "leaves the fewest codes at worst",
            Self::MostParts => "has the most different answers",
            Self::ExpectedSize => "leaves the fewest codes on average",
            Self::Entropy => "gains the most information",
            Self::Optimal => "the proved fewest guesses on average",
        }
    }
}

impl fmt::Display for Codebreaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no built-in strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such strategy; choose from {}", list_of_names())]
#[non_exhaustive]
pub struct ParseCodebreakerError;

fn list_of_names() -> String {
    let names: Vec<_> = Codebreaker::ALL.iter().map(|codebreaker| codebreaker.name()).collect();
    names.join(", ")
}

impl FromStr for Codebreaker {
    type Err = ParseCodebreakerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
        known.copied().ok_or(ParseCodebreakerError)
    }
}
