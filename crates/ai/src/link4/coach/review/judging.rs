//! The searches of a review. They go from the last move to the first, so that each proof finds
//! those of the later positions in the solver's table.

use std::time::Duration;

use core_board::{Variant, VariantGame};

use super::variant::{JudgedMove, VariantReview};
use crate::Limits;
use crate::link4::column_order::{centre_first, sort_columns};
use crate::link4::solver::timed::{ProofGoal, TimedAnalysis, with_time_limit};
use crate::link4::solver::window::Window;
use crate::link4::{SolveError, Solver, Value};

/// Where one position is too hard to prove, those before it are harder. So the time for a move is
/// halved after each failed proof, up to this many times.
const MAX_HALVINGS: u32 = 3;

impl Solver {
    /// Judges every move of `game`, which need not be finished.
    ///
    /// On the standard board every value is exact. On others, each move gets at most `move_time`,
    /// and what is not proved by then is estimated.
    ///
    /// # Errors
    /// If `limits` end a search, or there is no memory for a table.
    pub fn review_variant(
        &self,
        game: &VariantGame,
        move_time: Duration,
        limits: &Limits,
    ) -> Result<VariantReview, SolveError> {
        let mut moves = if game.variant() == Variant::STANDARD {
            self.judge_exactly(game, limits)?
        } else {
            self.judge_in_time(game, move_time, limits)?
        };
        moves.reverse();
        Ok(VariantReview { moves })
    }

    /// Judges the moves of `game` by their exact scores, and returns them last move first.
    fn judge_exactly(
        &self,
        game: &VariantGame,
        limits: &Limits,
    ) -> Result<Vec<JudgedMove>, SolveError> {
        let mut query = self.query(limits);
        let mut moves = Vec::new();
        // The score of a move is the negative of the score of the position after it.
        let mut move_score = -query.score_within(game.position(), Window::EXACT)?;
        for (position, column) in game.turns().rev() {
            let best_score = query.score(position)?;
            let best = if move_score == best_score {
                column
            } else {
                query.first_best_move(position, best_score, centre_first(game.variant()))?.0
            };
            moves.push(JudgedMove {
                position,
                column,
                value: Value::Exact(move_score),
                best,
                best_value: Value::Exact(best_score),
                is_best_proved: true,
            });
            move_score = -best_score;
        }
        Ok(moves)
    }

    /// Judges each move of `game` within `move_time`, and returns them last move first.
    fn judge_in_time(
        &self,
        game: &VariantGame,
        move_time: Duration,
        limits: &Limits,
    ) -> Result<Vec<JudgedMove>, SolveError> {
        let mut moves = Vec::new();
        let mut next_position_bounds = Window::EXACT;
        let mut halvings = 0;
        let mut nodes = 0;
        for (position, column) in game.turns().rev() {
            // The move that was played comes first, so that it is preferred to equal ones.
            let mut order = centre_first(game.variant());
            sort_columns(&mut order, &|other| (other != column).into());
            let mut analysis = TimedAnalysis::new(position, &order)?;
            analysis.assume(column, -next_position_bounds);

            let time = move_time / (1 << halvings);
            analysis.run(self, ProofGoal::BestAndFirstScores, &with_time_limit(limits, time))?;
            nodes += analysis.nodes();
            if limits.reached(nodes) {
                return Err(SolveError::Stopped);
            }

            let (best, best_value) = analysis.best_move();
            let is_best_proved = analysis.is_proved(ProofGoal::BestMove);
            let value = analysis.value(column).unwrap_or(best_value);
            moves.push(JudgedMove { position, column, value, best, best_value, is_best_proved });

            next_position_bounds = analysis.bounds();
            halvings = if analysis.is_proved(ProofGoal::BestAndFirstScores) {
                0
            } else {
                MAX_HALVINGS.min(halvings + 1)
            };
        }
        Ok(moves)
    }
}
