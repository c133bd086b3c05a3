//! How a strategy has come to its move.

use core_board::{Board, Column};

use super::{Value, Verdict};
use crate::Choice;

/// What decided a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Rule {
    /// Any legal move would do.
    Chance,
    /// It wins at once.
    Win,
    /// It stops the opponent from winning at once.
    Block,
    /// It does not let the opponent win on top.
    Safe,
    /// It has the greatest value after so many moves. At 0, the opponent's reply is not looked at.
    LookAhead(u32),
    /// It is best with perfect play, as far as that is proved.
    Solve,
}

/// A strategy's move and its grounds, from [`Opponent::explain`](super::Opponent::explain).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// The move.
    pub play: Column,
    /// What decided it.
    pub rule: Rule,
    /// The moves that the rule likes as much, this one among them, from left to right.
    pub candidates: Vec<Column>,
    /// The moves not to make. For `careful` they let the opponent win on top, and a top level
    /// foresees that they are worse.
    pub avoided: Vec<Column>,
    /// The value of each column in the strategy's eyes, from left to right. It is `None` where the
    /// strategy has none, and an estimate is in its own units.
    pub values: Vec<Option<Value>>,
}

impl Explanation {
    pub(super) fn new(board: Board, rule: Rule, play: Column) -> Self {
        let values = vec![None; board.variant().columns().len()];
        Self { play, rule, candidates: Vec::new(), avoided: Vec::new(), values }
    }

    pub(super) fn choice(&self) -> Choice<Column> {
        let verdict = self.values[self.play.index()].and_then(Value::verdict);
        Choice { play: self.play, proved: self.rule == Rule::Win || verdict == Some(Verdict::Win) }
    }
}

impl Rule {
    /// Returns the rule's name without its depth, such as `look-ahead`. The names are stable.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chance => "chance",
            Self::Win => "win",
            Self::Block => "block",
            Self::Safe => "safe",
            Self::LookAhead(_) => "look-ahead",
            Self::Solve => "solve",
        }
    }
}
