//! A strategy's account of how it has come to its move, which a player can ask to see.

use core_board::{Board, Column};

use crate::Choice;
use crate::link4::{Value, Verdict};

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
    /// The move wins at once.
    Win,
    /// The move stops the opponent from winning at once.
    Block,
    /// The move does not let the opponent win on top of it.
    Safe,
    /// The move has the greatest value in a search of this depth. At depth 0, the opponent's reply
    /// is not looked at.
    LookAhead(u32),
    /// The move is best with perfect play, as far as that is proved.
    Solve,
    /// The move is the only one that is under no threat of either player, as far as there is a
    /// choice. Playing under one's own threat lets the opponent block it.
    KeepThreat,
    /// The move is on top of the opponent's last one.
    FollowUp,
    /// The move takes a cell in an even row.
    EvenRow,
    /// The move is the most central of those that the other rules have left.
    Centre,
    /// The move was visited most in a Monte Carlo tree search.
    Playouts,
}

/// A strategy's move and its grounds, from [`Opponent::explain`](crate::link4::Opponent::explain).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// The move that the strategy makes.
    pub play: Column,
    /// The rule that decided the move.
    pub rule: Rule,
    /// All moves that the rule rates as highly as `play`, which is among them, from left to right.
    pub candidates: Vec<Column>,
    /// The moves that the strategy ruled out. For `careful` and `parity`, they let the opponent win
    /// on top of them. For a top level, they miss or allow a forced win.
    pub avoided: Vec<Column>,
    /// The value of each column in the strategy's eyes, from left to right. It is `None` where the
    /// strategy has none, and an estimate is in its own units.
    pub values: Vec<Option<Value>>,
    /// For `mcts`, how many playouts began with each column. It is empty for other strategies.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub visits: Vec<u32>,
}

impl Explanation {
    /// An explanation of `play` on `board` with no candidates, avoided moves or values yet.
    pub(crate) fn new(board: Board, rule: Rule, play: Column) -> Self {
        let values = vec![None; board.variant().columns().len()];
        Self { play, rule, candidates: Vec::new(), avoided: Vec::new(), values, visits: Vec::new() }
    }

    /// The move as a strategy's answer. It counts as proved only if it is known to win.
    pub(crate) fn choice(&self) -> Choice<Column> {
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
            Self::KeepThreat => "keep-threat",
            Self::FollowUp => "follow-up",
            Self::EvenRow => "even-row",
            Self::Centre => "centre",
            Self::Playouts => "playouts",
        }
    }
}
