//! The review of a game on the standard board, in which every value is an exact score. It is an
//! adapter over the review of any variant.

use std::time::Duration;

use core_board::{Column, Game, Player, Position};

use super::variant::{JudgedMove, Quality, VariantReview};
use crate::Limits;
use crate::link4::{Score, SolveError, Solver, Value};

/// One move and its exact worth. Both scores are for the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove {
    /// The position in which the move was made.
    pub position: Position,
    /// The move that was made.
    pub column: Column,
    /// The score of the move.
    pub score: Score,
    /// A best move. Of equal ones it is `column`, or else the most central one.
    pub best: Column,
    /// The score of the best move.
    pub best_score: Score,
}

impl ReviewedMove {
    /// How this move compares with the best one.
    pub fn quality(&self) -> Quality {
        self.to_judged().quality()
    }

    fn to_judged(self) -> JudgedMove {
        JudgedMove {
            position: self.position.to_board(),
            column: self.column,
            value: Value::Exact(self.score),
            best: self.best,
            best_value: Value::Exact(self.best_score),
            is_best_proved: true,
        }
    }

    /// Converts `judged`, unless it is of another board or has a value that is not exact.
    fn from_judged(judged: &JudgedMove) -> Option<Self> {
        Some(Self {
            position: Position::from_board(judged.position)?,
            column: judged.column,
            score: judged.value.score()?,
            best: judged.best,
            best_score: judged.best_value.score()?,
        })
    }
}

/// The review of a game on the standard board. For any other, see [`VariantReview`].
///
/// ```
/// use ai::Limits;
/// use ai::link4::{Quality, Solver, SolverOptions};
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let review = solver.review(&"4344441".parse()?, &Limits::default())?;
/// assert_eq!(review.moves[2].quality(), Quality::Blunder);
/// assert_eq!(review.turning_point(), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        self.to_variant().accuracy(player)
    }

    /// The index of the last blunder, which settled the result, or `None` if there was none.
    pub fn turning_point(&self) -> Option<usize> {
        self.to_variant().turning_point()
    }

    /// This review in the types for any variant.
    pub(crate) fn to_variant(&self) -> VariantReview {
        VariantReview { moves: self.moves.iter().copied().map(ReviewedMove::to_judged).collect() }
    }

    /// Converts `review`, which must be of a game on the standard board.
    pub(crate) fn from_variant(review: &VariantReview) -> Self {
        Self { moves: review.moves.iter().filter_map(ReviewedMove::from_judged).collect() }
    }
}

impl Solver {
    /// Judges every move of `game`, which need not be finished.
    ///
    /// # Errors
    /// If `limits` end a search.
    pub fn review(&self, game: &Game, limits: &Limits) -> Result<Review, SolveError> {
        let review = self.review_variant(game.as_variant_game(), Duration::MAX, limits)?;
        Ok(Review::from_variant(&review))
    }
}
