//! Answers within a time: proved as far as it reaches, and estimated beyond.
//!
//! The standard board is always solved, so no clock can change a seeded game there.

mod evaluation;
mod lookahead;
mod weighing;

use std::time::Duration;

use core_board::{Board, Column, Variant};
use web_time::Instant;

pub(super) use self::weighing::{Goal, Weighing};
use super::order::centre_first;
use super::{SolveError, Solver, Value};
use crate::{Clock, Limits};

/// `limits`, with a deadline no later than `time` from now.
pub(super) fn within(limits: &Limits, time: Duration) -> Limits {
    let deadline = Instant::now().checked_add(time).into_iter().chain(limits.deadline).min();
    Limits { deadline, ..limits.clone() }
}

/// How much of `clock` the mover on `board` should think for. It is never over half.
pub fn share_of_clock(clock: Clock, board: Board) -> Duration {
    // On the standard board only the first few moves after the book take long, so each may have a
    // large share. On others, any move may.
    let shares = match board.variant() {
        Variant::STANDARD => 5,
        variant => 5.max((variant.cell_count() - board.disc_count()) / 4),
    };
    (clock.time / shares).saturating_add(clock.increment).min(clock.time / 2)
}

impl Solver {
    /// The moves of a perfect game from `board` to its end, as [`Query::best_line`](super::Query::best_line)
    /// has them. There are none if the game is over or, on a board other than the standard one, if no
    /// proof comes within `time`.
    ///
    /// # Errors
    /// If `limits` end the search, or there is no memory for a table.
    pub fn line(
        &self,
        board: Board,
        time: Duration,
        limits: &Limits,
    ) -> Result<Vec<Column>, SolveError> {
        let time = if board.variant() == Variant::STANDARD { Duration::MAX } else { time };
        match self.query(&within(limits, time)).best_line(board) {
            Err(SolveError::GameOver(_)) => Ok(Vec::new()),
            Err(SolveError::Stopped) if time != Duration::MAX && !limits.reached(0) => {
                Ok(Vec::new())
            }
            line => line,
        }
    }

    /// The value of each column of `board` for the player to move, from left to right. A full
    /// column has `None`.
    ///
    /// On the standard board all are exact. On others, what is not proved within `time` is
    /// estimated.
    ///
    /// # Errors
    /// If the game is over, `limits` end the search, or there is no memory for a table.
    pub fn hint(
        &self,
        board: Board,
        time: Duration,
        limits: &Limits,
    ) -> Result<Vec<Option<Value>>, SolveError> {
        if board.variant() == Variant::STANDARD {
            let scores = self.query(limits).scores(board)?;
            return Ok(scores.into_iter().map(|score| score.map(Value::Exact)).collect());
        }
        let mut weighing = Weighing::new(board, &centre_first(board.variant()))?;
        weighing.run(self, Goal::Every, &within(limits, time))?;
        if limits.reached(weighing.nodes()) && !weighing.is_proved(Goal::Every) {
            return Err(SolveError::Stopped);
        }
        Ok(board.variant().columns().map(|column| weighing.value(column)).collect())
    }
}
