//! All that the coach can say about one move of a review: both lines of play, and their plans.

use std::time::Duration;

use core_board::Column;

use super::parity_proof::ParityProver;
use super::plan::{Plan, after};
use super::planning::first_proved;
use super::review::{JudgedMove, Quality};
use crate::Limits;
use crate::link4::{SolveError, Solver, Verdict};

/// The lines and the plans of one move. Whatever is not proved is empty or `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveCoaching {
    /// The best play after the move.
    pub line: Vec<Column>,
    /// The best play from before the move, which starts with [`JudgedMove::best`].
    pub best_line: Vec<Column>,
    /// For a blunder that loses, how the opponent now wins.
    pub plan: Option<Plan>,
    /// For a blunder that gives away a win, how the mover would have won.
    pub missed_plan: Option<Plan>,
    /// For a blunder that gives away a draw: after this many moves of `best_line`, the rules of
    /// `parity` are proved not to lose against any play.
    pub draw_from: Option<usize>,
}

impl Solver {
    /// Finds the lines and the plans of the `judged` move. On a board other than the standard one,
    /// each of its searches gets at most `time`.
    ///
    /// # Errors
    /// If `limits` end a search, or there is no memory for a table.
    pub fn coach(
        &self,
        judged: &JudgedMove,
        time: Duration,
        limits: &Limits,
    ) -> Result<MoveCoaching, SolveError> {
        let board = judged.position;
        let after_move = after(board, &[judged.column]);
        let mut coaching = MoveCoaching::default();

        // If the review found no exact score in time, a search for the line would not either.
        if judged.value.score().is_some() {
            coaching.line = self.line(after_move, time, limits)?;
        }
        if judged.proved_best_score().is_some() {
            let after_best = after(board, &[judged.best]);
            let rest = if judged.best == judged.column {
                coaching.line.clone()
            } else {
                self.line(after_best, time, limits)?
            };
            if !rest.is_empty() || after_best.outcome().is_some() {
                coaching.best_line = [&[judged.best], rest.as_slice()].concat();
            }
        }
        if judged.proved_quality() != Some(Quality::Blunder) {
            return Ok(coaching);
        }

        if judged.value.verdict() == Some(Verdict::Loss) {
            coaching.plan = self.plan(after_move, time, limits)?;
        }
        if judged.best_value.verdict() == Some(Verdict::Win) {
            coaching.missed_plan = self.plan(board, time, limits)?;
        } else {
            let mut prover = ParityProver::new(board.variant(), Verdict::Draw);
            coaching.draw_from = first_proved(&mut prover, board, &coaching.best_line);
        }
        Ok(coaching)
    }
}
