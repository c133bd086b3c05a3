//! The places that a puzzle can come from.

use ai::link4::Difficulty;
use serde::{Deserialize, Serialize};

use crate::day::Day;

pub(super) const USUAL_DIFFICULTY: Difficulty = Difficulty::ALL[1];
pub(super) const DAILY_DIFFICULTY: Difficulty = Difficulty::ALL[2];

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
    /// Returns the difficulty of this source's puzzles, unless another is asked for. Puzzles from
    /// blunders are not chosen by difficulty, so for that source the result is not used.
    pub fn default_difficulty(self) -> Difficulty {
        match self {
            Self::Daily(_) => DAILY_DIFFICULTY,
            Self::Seed(_) | Self::Blunders => USUAL_DIFFICULTY,
        }
    }

    /// Returns the seed of the puzzle, or `None` if it comes from a blunder.
    pub(super) fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) => Some(seed),
            Self::Daily(day) => Some(day.seed()),
            Self::Blunders => None,
        }
    }
}
