//! The value of a position as far as it is known: an exact score, only a verdict, or an estimate.

use std::cmp::Ordering;
use std::ops::Neg;

use core_board::Board;

use super::{Score, Verdict};
use crate::Outlook;

/// How a position or a move stands for the player to move. Better compares greater: an estimate
/// lies between the proved losses and the proved wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Value {
    /// Who wins, and how soon, is proved.
    Exact(Score),
    /// Only who wins is proved.
    Weak(Verdict),
    /// Nothing is proved. Above 0 favours the mover, and [`Value::CLEAR_LEAD`] does so clearly.
    Estimate(i32),
}

impl Value {
    /// The estimate from which a win looks likely. It is about the worth of one threat in a row
    /// that its owner gets when the board fills up.
    pub const CLEAR_LEAD: i32 = 100;

    /// The exact score, if that is proved.
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Exact(score) => Some(score),
            _ => None,
        }
    }

    /// Whether this is a win, a draw or a loss, if that is proved.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Estimate(_) => None,
            proved => Some(proved.leaning()),
        }
    }

    /// The verdict, or else the one that the estimate suggests.
    pub fn leaning(self) -> Verdict {
        match self {
            Self::Exact(score) => score.verdict(),
            Self::Weak(verdict) => verdict,
            Self::Estimate(Self::CLEAR_LEAD..) => Verdict::Win,
            Self::Estimate(value) if value <= -Self::CLEAR_LEAD => Verdict::Loss,
            Self::Estimate(_) => Verdict::Draw,
        }
    }

    /// This value of `board`, or of a move on it, as a strategy reports it.
    pub(crate) fn outlook(self, board: Board) -> Outlook {
        let score = match self {
            Self::Exact(score) => score,
            // A win of unknown length takes no longer than one with the last disc, which scores 1.
            Self::Weak(verdict) => Score::from_search(verdict as i32),
            Self::Estimate(value) => return Outlook::Estimate(value),
        };
        match (score.verdict(), score.moves_to_win_on(board)) {
            (Verdict::Win, Some(moves)) => Outlook::WinsIn(moves),
            (_, Some(moves)) => Outlook::LosesIn(moves),
            (_, None) => Outlook::Estimate(0),
        }
    }

    /// The key by which values compare. It has the proved verdict, in which an estimate counts as a
    /// draw; then the score or estimate; and last, to break ties, how much is proved.
    fn sort_key(self) -> (Verdict, i32, u8) {
        match self {
            Self::Exact(score) => (score.verdict(), score.value(), 2),
            Self::Weak(verdict) => (verdict, 0, 1),
            Self::Estimate(value) => (Verdict::Draw, value, 0),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Negation gives the same value from the opponent's side.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(score) => Self::Exact(-score),
            Self::Weak(verdict) => Self::Weak((-Score::from_search(verdict as i32)).verdict()),
            Self::Estimate(value) => Self::Estimate(value.saturating_neg()),
        }
    }
}
