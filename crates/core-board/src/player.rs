//! The two sides, and how a game can end.

use std::fmt;

/// One of the two sides, named by the order in which they play from the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Player {
    /// The player of the first disc.
    First,
    /// The player of the second disc.
    Second,
}

impl Player {
    /// Both players, in order of play.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This player's index in [`Player::ALL`], 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "the first player",
            Self::Second => "the second player",
        })
    }
}

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Outcome {
    /// This player has a winning line.
    Win(Player),
    /// The board is full and nobody has a winning line.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(winner) => write!(f, "{winner} has won"),
            Self::Draw => f.write_str("the board is full and it is a draw"),
        }
    }
}
