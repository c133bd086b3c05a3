//! The methods of [`Solver`] that answer within a time.

use std::time::Duration;

use core_board::{Board, Column, Variant};

use super::analysis::{ProofGoal, TimedAnalysis};
use super::time::with_time_limit;
use crate::Limits;
use crate::link4::column_order::centre_first;
use crate::link4::{SolveError, Solver, Value};

impl Solver {
    /// The moves of a perfect game from `board` to its end, as
    /// [`Query::best_line`](crate::link4::Query::best_line) has them. There are none if the game is
    /// over or, on a board other than the standard one, if no proof comes within `time`.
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
        match self.query(&with_time_limit(limits, time)).best_line(board) {
            Err(SolveError::GameOver(_)) => Ok(Vec::new()),
            // Running out of `time` is no error, but reaching the caller's own limits is.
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

        let mut analysis = TimedAnalysis::new(board, &centre_first(board.variant()))?;
        analysis.run(self, ProofGoal::AllScores, &with_time_limit(limits, time))?;
        if limits.reached(analysis.nodes()) && !analysis.is_proved(ProofGoal::AllScores) {
            return Err(SolveError::Stopped);
        }
        Ok(board.variant().columns().map(|column| analysis.value(column)).collect())
    }
}
