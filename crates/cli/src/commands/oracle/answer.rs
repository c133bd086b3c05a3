//! One answer of `link4 solve` or `link4 analyze`, in each of its formats.

use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{Score, SolveError, Solver, Verdict};
use core_board::{Column, Position};
use serde_json::json;

use crate::failure::Result;
use crate::interrupt;
use crate::position_text::NamedPosition;
use crate::session::link4::Seats;
use crate::styled::{Styled, Tone};
use crate::view::link4::{self as view, Value};

#[derive(Clone, Copy)]
pub enum Subject {
    Position,
    Columns,
}

#[derive(Clone, Copy)]
pub enum Format {
    Fields,
    Json,
    /// A board and sentences, for a terminal.
    Words,
}

impl Format {
    /// What stands in place of the answer to a bad line.
    pub fn error(self, cause: &str) -> Vec<Styled> {
        match self {
            Self::Fields => vec!["error".into()],
            Self::Json => vec![json!({ "error": cause }).into()],
            Self::Words => Vec::new(),
        }
    }
}

/// What is asked of every position, and how to answer.
#[derive(Clone, Copy)]
pub struct Question {
    pub subject: Subject,
    pub is_weak: bool,
    pub format: Format,
    pub time_limit: Option<Duration>,
}

impl Question {
    pub fn answer(self, solver: &Solver, named: &NamedPosition) -> Result<Vec<Styled>> {
        let mut limits = interrupt::limits();
        limits.deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        match self.subject {
            Subject::Position => self.for_position(solver, named, &limits),
            Subject::Columns => self.for_columns(solver, named, &limits),
        }
    }

    fn for_position(
        self,
        solver: &Solver,
        &NamedPosition { position, ref name, .. }: &NamedPosition,
        limits: &Limits,
    ) -> Result<Vec<Styled>> {
        let value = in_time(if self.is_weak {
            solver.verdict(position, limits).map(Value::Weak)
        } else {
            solver.solve(position, limits).map(Value::Exact)
        })?;
        let line = match (self.format, value) {
            (Format::Fields, None) => format!("{name} unknown"),
            (Format::Fields, Some(value)) => format!("{name} {}", value.number()),
            (Format::Json, _) => {
                let mut object = json!({
                    "position": name,
                    "score": value.map(Value::number),
                    "result": value.map(|value| noun(value.verdict())),
                });
                if !self.is_weak {
                    object["moves_to_win"] = value
                        .and_then(Value::score)
                        .and_then(|score| score.moves_to_win(position))
                        .into();
                }
                object.to_string()
            }
            (Format::Words, _) => {
                let score = value.and_then(Value::score);
                let line =
                    score.map(|_| in_time(solver.best_line(position, limits))).transpose()?;
                let line = line.flatten().map(|line| {
                    format!("Best line: {}", line.iter().map(Column::to_string).collect::<String>())
                });
                return Ok(in_words(position, value, score, line.map(Styled::from)));
            }
        };
        Ok(vec![line.into()])
    }

    fn for_columns(
        self,
        solver: &Solver,
        &NamedPosition { position, ref name, .. }: &NamedPosition,
        limits: &Limits,
    ) -> Result<Vec<Styled>> {
        let values = in_time(if self.is_weak {
            solver.verdicts(position, limits).map(|row| row.map(|each| each.map(Value::Weak)))
        } else {
            solver.analyze(position, limits).map(|row| row.map(|each| each.map(Value::Exact)))
        })?;
        let numbers = values.map(|values| values.map(|value| value.map(Value::number)));
        let line = match (self.format, numbers) {
            (Format::Fields, None) => format!("{name} unknown"),
            (Format::Fields, Some(numbers)) => {
                let fields = numbers.map(|number| number.map_or("-".into(), |n| n.to_string()));
                format!("{name} {}", fields.join(" "))
            }
            (Format::Json, _) => {
                let best = numbers.map(|numbers| {
                    let is_best =
                        |column: &Column| Some(&numbers[column.index()]) == numbers.iter().max();
                    Column::ALL.into_iter().filter(is_best).map(Column::number).collect::<Vec<_>>()
                });
                json!({ "position": name, "scores": numbers, "best": best }).to_string()
            }
            (Format::Words, _) => {
                let best = values.into_iter().flatten().flatten().max();
                let details = values.into_iter().flat_map(|values| view::hint(position, &values));
                return Ok(in_words(position, best, None, details));
            }
        };
        Ok(vec![line.into()])
    }
}

/// The answer, or `None` if the time limit came first.
fn in_time<T>(answer: std::result::Result<T, SolveError>) -> Result<Option<T>> {
    match answer {
        Err(SolveError::Stopped) => interrupt::check().map(|()| None),
        answer => Ok(Some(answer?)),
    }
}

fn noun(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}

/// The board, a sentence about `value` that quotes any `score`, and the `details`.
fn in_words(
    position: Position,
    value: Option<Value>,
    score: Option<Score>,
    details: impl IntoIterator<Item = Styled>,
) -> Vec<Styled> {
    let mover = Seats::Neutral.name(position.mover());
    let score = score.map(|score| format!(" (score {score})")).unwrap_or_default();
    let headline = match value {
        Some(value) => Styled::from(format_args!("With perfect play, {mover} is to move and "))
            .with(view::tone(value.verdict()), value.prospect(position) + &score)
            .plain("."),
        None => Styled::new(Tone::Fair, "Unknown: the time limit came before a proof."),
    };
    let board = view::board(position, Seats::Neutral, None).into_iter();
    board.chain(["".into(), headline]).chain(details).chain(["".into()]).collect()
}
