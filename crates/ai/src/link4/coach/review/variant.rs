//! The result of reviewing a game of any variant. On a large board, some of its values are only
//! estimates, so each judgement says whether it is proved.

use std::fmt;

use core_board::{Board, Column, Player};

use crate::link4::coach::lesson::Lesson;
use crate::link4::{Score, Value, Verdict};

/// Two estimates that differ by less than this say nothing about which move is better.
const ESTIMATE_MARGIN: i32 = Value::CLEAR_LEAD / 2;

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

/// One move and its worth, as far as that is known. Both values are for the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct JudgedMove {
    /// The board on which the move was made.
    pub position: Board,
    /// The move that was made.
    pub column: Column,
    /// The value of the move.
    pub value: Value,
    /// The best move that was found. Of equal ones it is `column`, or else the most central one.
    pub best: Column,
    /// The value of that move.
    pub best_value: Value,
    /// Whether it is proved that no move is better than `best`.
    pub is_best_proved: bool,
}

impl JudgedMove {
    /// How this move compares with the best one. See [`JudgedMove::is_proved`] for how sure that
    /// is.
    pub fn quality(&self) -> Quality {
        match (self.value, self.best_value) {
            (Value::Exact(score), Value::Exact(best)) if score == best => Quality::Best,
            (Value::Weak(_) | Value::Estimate(_), _) if self.best == self.column => Quality::Best,
            (Value::Estimate(value), Value::Estimate(best))
                if !self.is_best_proved && best.saturating_sub(value) < ESTIMATE_MARGIN =>
            {
                Quality::Best
            }
            (value, best) if value.leaning() == best.leaning() => Quality::Slower,
            _ => Quality::Blunder,
        }
    }

    /// Whether [`JudgedMove::quality`] is proved, and does not rest on an estimate.
    pub fn is_proved(&self) -> bool {
        match (self.value.verdict(), self.best_value.verdict()) {
            (Some(verdict), Some(best)) => verdict != best || self.is_best_proved,
            _ => self.is_best_proved && self.best == self.column,
        }
    }

    /// The score of the best move, if both that score and the choice of move are proved.
    pub fn proved_best_score(&self) -> Option<Score> {
        self.best_value.score().filter(|_| self.is_best_proved)
    }

    /// What went wrong, or `None` for a best move.
    pub fn lesson(&self) -> Option<Lesson> {
        (self.quality() != Quality::Best).then(|| Lesson::of(self.position, self.column))
    }

    /// The quality, if it is proved.
    pub fn proved_quality(&self) -> Option<Quality> {
        self.is_proved().then(|| self.quality())
    }
}

/// The review of a game of any variant. For the standard board alone, see
/// [`Review`](crate::link4::Review).
///
/// ```
/// use std::time::Duration;
///
/// use ai::Limits;
/// use ai::link4::{Solver, SolverOptions};
/// use core_board::VariantGame;
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let game = VariantGame::parse("5x4".parse()?, "121213")?;
/// let review = solver.review_variant(&game, Duration::MAX, &Limits::default())?;
/// // The last move fails to block the first column.
/// assert_eq!(review.moves[5].best.number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct VariantReview {
    /// The moves, oldest first.
    pub moves: Vec<JudgedMove>,
}

impl VariantReview {
    /// The share of best moves, from 0 to 1, among those of `player` whose quality is proved, or
    /// `None` if there are none.
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let own_moves = self.moves.iter().filter(|judged| judged.position.mover() == player);
        let qualities: Vec<Quality> = own_moves.filter_map(JudgedMove::proved_quality).collect();
        if qualities.is_empty() {
            return None;
        }
        let best_moves = qualities.iter().filter(|&&quality| quality == Quality::Best).count();
        Some(best_moves as f64 / qualities.len() as f64)
    }

    /// How many moves of `player` kept the result, and how many had a win or a draw to keep. Only
    /// proved moves count.
    pub fn kept_results(&self, player: Player) -> (usize, usize) {
        let mut kept = 0;
        let mut total = 0;
        for judged in self.moves.iter().filter(|judged| judged.position.mover() == player) {
            let (Some(verdict), Some(best)) = (judged.value.verdict(), judged.best_value.verdict())
            else {
                continue;
            };
            if judged.is_proved() && best != Verdict::Loss {
                total += 1;
                kept += usize::from(verdict == best);
            }
        }
        (kept, total)
    }

    /// The index of the last proved blunder, or `None` if there is none.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(|judged| judged.proved_quality() == Some(Quality::Blunder))
    }
}
