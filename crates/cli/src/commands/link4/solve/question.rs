//! Asks the solver about one position, for `link4 solve` or `link4 analyze`.

use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{SolveError, Solver, Value};
use core_board::forms::Reading;
use core_board::{Board, Column};

use super::answer::{Answer, AnswerFormat};
use crate::commands::link4::stated_score;
use crate::system::failure::{Result, check_signals};
use crate::system::signals;

/// What is to be scored.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The position itself, as `solve` does.
    Position,
    /// Each of its moves, as `analyze` does.
    Columns,
}

/// What a command asks about every position, and how it wants the answer.
#[derive(Clone, Copy)]
pub struct Question {
    pub subject: Subject,
    /// Whether a weak solution is enough: who wins, but not how soon.
    pub is_weak: bool,
    pub format: AnswerFormat,
    /// The time for each position, after which its answer is "unknown".
    pub time_limit: Option<Duration>,
}

impl Question {
    /// Solves the position of `reading`. Returns the answer, and a note if the input has stated
    /// another score.
    pub fn ask(self, solver: &Solver, reading: &Reading) -> Result<(Answer, Option<String>)> {
        let position = reading.game.position();
        let mut limits = signals::limits();
        limits.deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));

        let (answer, value) = match self.subject {
            Subject::Position => {
                let value = self.solve_position(solver, position, &limits)?;
                let line = self.find_best_line(solver, position, value, &limits)?;
                (Answer::for_position(self.format, reading, value, self.is_weak, line), value)
            }
            Subject::Columns => {
                let values = self.solve_columns(solver, position, &limits)?;
                let best = values.as_deref().and_then(best_value);
                (Answer::for_columns(self.format, reading, values.as_deref(), best), best)
            }
        };
        let note = match value {
            Some(value) => stated_score::mismatch_note(reading, value, solver, &limits),
            None => None,
        };
        Ok((answer, note))
    }

    /// Returns the value of `position`, or `None` if the time limit comes first.
    fn solve_position(
        self,
        solver: &Solver,
        position: Board,
        limits: &Limits,
    ) -> Result<Option<Value>> {
        let mut query = solver.query(limits);
        let value = if self.is_weak {
            query.verdict(position).map(Value::Weak)
        } else {
            query.score(position).map(Value::Exact)
        };
        unless_timed_out(value)
    }

    /// Returns the value of each column, or `None` if the time limit comes first. A full column has
    /// no value.
    fn solve_columns(
        self,
        solver: &Solver,
        position: Board,
        limits: &Limits,
    ) -> Result<Option<Vec<Option<Value>>>> {
        let mut query = solver.query(limits);
        let values = if self.is_weak {
            query.verdicts(position).map(|verdicts| to_values(&verdicts, Value::Weak))
        } else {
            query.scores(position).map(|scores| to_values(&scores, Value::Exact))
        };
        unless_timed_out(values)
    }

    /// Returns the moves of perfect play if the answer shows them, which only prose with an exact
    /// score does.
    fn find_best_line(
        self,
        solver: &Solver,
        position: Board,
        value: Option<Value>,
        limits: &Limits,
    ) -> Result<Option<Vec<Column>>> {
        match (self.format, value) {
            (AnswerFormat::Prose, Some(Value::Exact(_))) => {
                unless_timed_out(solver.query(limits).best_line(position))
            }
            _ => Ok(None),
        }
    }
}

fn to_values<T: Copy>(columns: &[Option<T>], to_value: fn(T) -> Value) -> Vec<Option<Value>> {
    columns.iter().map(|column| column.map(to_value)).collect()
}

/// Returns the value of the best column, which is also the value of the position.
fn best_value(values: &[Option<Value>]) -> Option<Value> {
    values.iter().flatten().max().copied()
}

/// Turns a search that the time limit has stopped into `None`. If a signal stopped it, it fails.
fn unless_timed_out<T>(searched: std::result::Result<T, SolveError>) -> Result<Option<T>> {
    match searched {
        Ok(found) => Ok(Some(found)),
        Err(SolveError::Stopped) => {
            check_signals()?;
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}
