//! The five difficulties of a puzzle.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How far ahead a puzzle must be seen, from 1 to 5. It is shown and parsed as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u32", try_from = "u32")
)]
pub struct Difficulty(u32);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The difficulty with this `number`, or `None` unless that is 1 to 5.
    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    /// This difficulty's number.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// How many moves of the winner the win takes. If the puzzle's goal is not to lose, the win is
    /// the opponent's, after the wrong move that lasts longest.
    pub const fn moves(self) -> RangeInclusive<u32> {
        match self.0 {
            1 => 2..=2,
            2 => 3..=3,
            3 => 4..=5,
            4 => 6..=7,
            _ => 8..=10,
        }
    }
}

impl From<Difficulty> for u32 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.0
    }
}

impl TryFrom<u32> for Difficulty {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a difficulty is a number from 1 to 5")
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A text that is no number gets the same error as a number out of range.
        Self::try_from(text.parse::<u32>().unwrap_or(0))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
