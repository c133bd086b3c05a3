//! The searches of a review. They go backwards, so that each proof finds the later ones in the table.

use std::time::Duration;

use core_board::{Variant, VariantGame};

use super::judged::{JudgedMove, VariantReview};
use crate::Limits;
use crate::link4::order::centre_first;
use crate::link4::solver::window::Window;
use crate::link4::timed::{self, Goal, Weighing};
use crate::link4::{SolveError, Solver, Value};

/// Where one position is too hard, those before it are harder. So the time is halved after each
/// failed proof, up to this many times.
const HALVINGS: u32 = 3;

impl Solver {
    /// Judges every move of `game`, which need not be finished.
    ///
    /// On the standard board all is exact. On others, each move gets at most `move_time`, and what
    /// is not proved by then is estimated.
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

    fn judge_exactly(
        &self,
        game: &VariantGame,
        limits: &Limits,
    ) -> Result<Vec<JudgedMove>, SolveError> {
        let (mut query, mut moves) = (self.query(limits), Vec::new());
        let mut score = -query.score_within(game.position(), Window::EXACT)?;
        for (position, column) in game.turns().rev() {
            let best_score = query.score(position)?;
            let best = if score == best_score {
                column
            } else {
                query.first_reaching(position, best_score, centre_first(game.variant()))?.0
            };
            let [value, best_value] = [score, best_score].map(Value::Exact);
            moves.push(JudgedMove {
                position,
                column,
                value,
                best,
                best_value,
                is_best_proved: true,
            });
            score = -best_score;
        }
        Ok(moves)
    }

    fn judge_in_time(
        &self,
        game: &VariantGame,
        move_time: Duration,
        limits: &Limits,
    ) -> Result<Vec<JudgedMove>, SolveError> {
        let (mut moves, mut later, mut failures, mut nodes) = (Vec::new(), Window::EXACT, 0, 0);
        for (position, column) in game.turns().rev() {
            let mut order = centre_first(game.variant());
            order.sort_by_key(|&other| other != column);
            let mut weighing = Weighing::new(position, &order)?;
            weighing.assume(column, -later);
            let time = move_time / (1 << failures);
            weighing.run(self, Goal::Judgement, &timed::within(limits, time))?;
            nodes += weighing.nodes();
            if limits.reached(nodes) {
                return Err(SolveError::Stopped);
            }
            let ((best, best_value), is_best_proved) =
                (weighing.best(), weighing.is_proved(Goal::Best));
            let value = weighing.value(column).unwrap_or(best_value);
            moves.push(JudgedMove { position, column, value, best, best_value, is_best_proved });
            later = weighing.bounds();
            failures =
                if weighing.is_proved(Goal::Judgement) { 0 } else { HALVINGS.min(failures + 1) };
        }
        Ok(moves)
    }
}
