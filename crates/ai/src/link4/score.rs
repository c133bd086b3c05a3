//! The value of a position under perfect play.

use std::fmt;
use std::ops::Neg;
use std::str::FromStr;

use core_board::Position;

use super::bits::CELLS;
use crate::Outlook;

/// How a game ends for the player to move, if both play perfectly. Better compares greater.
///
/// It is shown as `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither can force a win.
    Draw = 0,
    /// The player to move can force a win.
    Win = 1,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// The exact value of a position for the player to move. Better compares greater.
///
/// 0 is a draw. A win is 22 minus the number of discs that the winner will have played, and a
/// loss is the negative of the opponent's win. It is shown and parsed as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "i32", try_from = "i32")
)]
pub struct Score(i8);

impl Score {
    /// The quickest win, with the winner's fourth disc.
    const BOUND: i32 = win_with(4);

    /// The score `value`, or `None` unless it is from -18 to 18.
    pub const fn new(value: i32) -> Option<Self> {
        if -Self::BOUND <= value && value <= Self::BOUND { Some(Self(value as i8)) } else { None }
    }

    /// A score that a search has found, and so is in range.
    pub(super) const fn found(value: i32) -> Self {
        Self(value as i8)
    }

    /// This score as a number from -18 to 18.
    pub const fn value(self) -> i32 {
        self.0 as i32
    }

    /// Whether this score is a win, a draw or a loss.
    pub const fn verdict(self) -> Verdict {
        match self.0 {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// How many more discs the winner plays, the winning one included, if this is the score of
    /// `position` or of a move in it. `None` for a draw.
    pub fn moves_to_win(self, position: Position) -> Option<u32> {
        let winner = match self.verdict() {
            Verdict::Win => position.mover(),
            Verdict::Loss => position.mover().opponent(),
            Verdict::Draw => return None,
        };
        let final_discs = (win_with(0) - self.value().abs()).unsigned_abs();
        Some(final_discs.saturating_sub(position.bitboard(winner).count_ones()))
    }

    pub(super) fn outlook(self, position: Position) -> Outlook {
        match (self.verdict(), self.moves_to_win(position)) {
            (Verdict::Win, Some(moves)) => Outlook::WinsIn(moves),
            (_, Some(moves)) => Outlook::LosesIn(moves),
            (_, None) => Outlook::Estimate(0),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text or number is not a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a score is a whole number from -{bound} to {bound}", bound = Score::BOUND)]
#[non_exhaustive]
pub struct ScoreError;

impl From<Score> for i32 {
    fn from(score: Score) -> Self {
        score.value()
    }
}

impl TryFrom<i32> for Score {
    type Error = ScoreError;

    fn try_from(value: i32) -> Result<Self, ScoreError> {
        Self::new(value).ok_or(ScoreError)
    }
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(ScoreError)
    }
}

/// The score of the player who wins with `own_discs` discs: 1 with the last, and one more for each
/// that is spared.
const fn win_with(own_discs: i32) -> i32 {
    CELLS / 2 + 1 - own_discs
}

/// The score of the player who wins with the disc that follows `discs` others.
#[inline(always)]
pub(super) const fn win_after(discs: i32) -> i32 {
    (CELLS + 1 - discs) / 2
}
