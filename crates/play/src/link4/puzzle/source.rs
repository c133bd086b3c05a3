//! The places that a puzzle can come from.

use serde::{Deserialize, Serialize};

use crate::day::Day;

/// Where the current puzzle is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// The puzzle is generated from this seed, and the next puzzle from the next seed.
    Seed(u64),
    /// The puzzle is generated from this date, so it is the same for everybody.
    Daily(Day),
    /// The puzzle is a position in which the player blundered in one of their own games.
    Blunders,
}

impl Source {
    /// Returns the seed of the puzzle, or `None` if it comes from a blunder.
    pub(super) fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) => Some(seed),
            Self::Daily(day) => Some(day.seed()),
            Self::Blunders => None,
        }
    }
}
