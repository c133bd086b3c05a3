//! Judging each move of a game against perfect play.

use std::fmt;

use core_board::{Column, Game, Player, Position};

use super::{CENTRE_FIRST, Score, SolveError, Solver};
use crate::Limits;

/// How a move compares with the best one. It is shown as `best`, `slower` or `blunder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Quality {
    /// No move is better.
    Best,
    /// The result stays the same, but the win comes later or the loss sooner.
    Slower,
    /// The move gives away a win or a draw.
    Blunder,
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Slower => "slower",
            Self::Blunder => "blunder",
        })
    }
}

/// One move and its exact worth. Both scores are for the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove {
    /// The position in which the move was made.
    pub position: Position,
    /// The move.
    pub column: Column,
    /// The score of the move.
    pub score: Score,
    /// A best move: the move itself if it is one, else the best one nearest the centre.
    pub best: Column,
    /// The score of the best move.
    pub best_score: Score,
}

impl ReviewedMove {
    /// How this move compares with the best one.
    pub fn quality(&self) -> Quality {
        if self.score == self.best_score {
            Quality::Best
        } else if self.score.verdict() == self.best_score.verdict() {
            Quality::Slower
        } else {
            Quality::Blunder
        }
    }
}

/// Every move of a game, judged exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// The moves, oldest first.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The share of `player`'s moves that were best, from 0 to 1, or `None` if there were none.
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let own = || self.moves.iter().filter(|reviewed| reviewed.position.mover() == player);
        let best = own().filter(|reviewed| reviewed.quality() == Quality::Best).count();
        own().next().map(|_| best as f64 / own().count() as f64)
    }

    /// The index of the last blunder, which settled the result, or `None` if there was none.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(|reviewed| reviewed.quality() == Quality::Blunder)
    }
}

impl Solver {
    /// Judges every move of `game`, which need not be finished.
    ///
    /// # Errors
    /// If `limits` end a search.
    pub fn review(&self, game: &Game, limits: &Limits) -> Result<Review, SolveError> {
        let (mut call, mut moves) = (self.call(limits), Vec::new());
        let mut score = -call.score(game.position())?;
        // Backwards, so that each proof finds the later ones in the table.
        for (position, column) in game.turns().collect::<Vec<_>>().into_iter().rev() {
            let best_score = call.score(position)?;
            let best = if score == best_score {
                column
            } else {
                call.first_reaching(position, best_score, CENTRE_FIRST)?.0
            };
            moves.push(ReviewedMove { position, column, score, best, best_score });
            score = -best_score;
        }
        moves.reverse();
        Ok(Review { moves })
    }
}
