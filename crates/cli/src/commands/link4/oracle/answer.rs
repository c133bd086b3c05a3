//! One answer of `link4 solve` or `link4 analyze`, in each of its formats.

use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{Score, SolveError, Solver, Value};
use core_board::forms::Reading;
use core_board::{Board, Column};
use play::link4::{Seats, words};
use play::text::{Styled, Tone};

use crate::commands::link4::claim;
use crate::commands::link4::item::Refused;
use crate::formats::json;
use crate::system::failure::{Result, check_signals};
use crate::system::signals;

pub enum Answer {
    /// For a program, with its line end.
    Line(String),
    Words(Vec<Styled>),
}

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
    pub fn error(self, refused: &Refused) -> Answer {
        match self {
            Self::Fields => Answer::Line("error\n".into()),
            Self::Json => Answer::Line(refused.to_json()),
            Self::Words => Answer::Words(Vec::new()),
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
    /// The answer, and a note if it is not what the text claims.
    pub fn answer(self, solver: &Solver, reading: &Reading) -> Result<(Answer, Option<String>)> {
        let mut limits = signals::limits();
        limits.deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let (answer, value) = match self.subject {
            Subject::Position => self.for_position(solver, reading, &limits),
            Subject::Columns => self.for_columns(solver, reading, &limits),
        }?;
        Ok((answer, value.and_then(|value| claim::doubt(reading, value, solver, &limits))))
    }

    fn for_position(
        self,
        solver: &Solver,
        reading: &Reading,
        limits: &Limits,
    ) -> Result<(Answer, Option<Value>)> {
        let (position, name) = (reading.game.position(), &reading.name());
        let value = in_time(if self.is_weak {
            solver.query(limits).verdict(position).map(Value::Weak)
        } else {
            solver.query(limits).score(position).map(Value::Exact)
        })?;
        let score = value.and_then(Value::score);
        let line = match (self.format, value) {
            (Format::Fields, None) => format!("{name} unknown\n"),
            (Format::Fields, Some(value)) => format!("{name} {}\n", number(value)),
            (Format::Json, _) => json::line_with_id(
                &json::Solved {
                    position: name,
                    score: value.map(number),
                    result: value.map(|value| value.leaning().to_string()),
                    moves_to_win: (!self.is_weak).then(|| score?.moves_to_win_on(position)),
                },
                reading.id.as_deref(),
            ),
            (Format::Words, _) => {
                let line =
                    score.map(|_| in_time(solver.query(limits).best_line(position))).transpose()?;
                let line = line.flatten().map(|line| {
                    let symbols = line.into_iter().map(|column| position.variant().symbol(column));
                    format!("Best line: {}", symbols.collect::<String>())
                });
                return Ok((in_words(position, value, score, line.map(Styled::from)), value));
            }
        };
        Ok((Answer::Line(line), value))
    }

    fn for_columns(
        self,
        solver: &Solver,
        reading: &Reading,
        limits: &Limits,
    ) -> Result<(Answer, Option<Value>)> {
        let (position, name) = (reading.game.position(), &reading.name());
        let values = in_time(if self.is_weak {
            solver.query(limits).verdicts(position).map(|row| by_column(&row, Value::Weak))
        } else {
            solver.query(limits).scores(position).map(|row| by_column(&row, Value::Exact))
        })?;
        let value = values.iter().flatten().flatten().max().copied();
        let numbers = values.as_ref().map(|values| by_column(values, number));
        let line = match (self.format, &numbers) {
            (Format::Fields, None) => format!("{name} unknown\n"),
            (Format::Fields, Some(numbers)) => {
                let fields =
                    numbers.iter().map(|number| number.map_or("-".into(), |n| n.to_string()));
                format!("{name} {}\n", fields.collect::<Vec<_>>().join(" "))
            }
            (Format::Json, _) => {
                let best = numbers.as_ref().map(|numbers| {
                    let is_best =
                        |column: &Column| Some(&numbers[column.index()]) == numbers.iter().max();
                    position
                        .variant()
                        .columns()
                        .filter(is_best)
                        .map(Column::number)
                        .collect::<Vec<_>>()
                });
                let analyzed = json::Analyzed { position: name, scores: numbers, best };
                json::line_with_id(&analyzed, reading.id.as_deref())
            }
            (Format::Words, _) => {
                let details = values.into_iter().flat_map(|values| words::hint(position, &values));
                return Ok((in_words(position, value, None, details), value));
            }
        };
        Ok((Answer::Line(line), value))
    }
}

fn by_column<T: Copy, U>(row: &[Option<T>], convert: fn(T) -> U) -> Vec<Option<U>> {
    row.iter().map(|each| each.map(convert)).collect()
}

/// The score of a proved `value`, or else 1, 0 or -1.
fn number(value: Value) -> i32 {
    value.score().map_or(value.leaning() as i32, Score::value)
}

/// The answer, or `None` if the time limit came first.
fn in_time<T>(answer: std::result::Result<T, SolveError>) -> Result<Option<T>> {
    match answer {
        Err(SolveError::Stopped) => check_signals().map(|()| None),
        answer => Ok(Some(answer?)),
    }
}

/// The board, a sentence about `value` that quotes any `score`, and the `details`.
fn in_words(
    position: Board,
    value: Option<Value>,
    score: Option<Score>,
    details: impl IntoIterator<Item = Styled>,
) -> Answer {
    let mover = words::name(position.mover(), Seats::Neutral);
    let score = score.map(|score| format!(" (score {score})")).unwrap_or_default();
    let headline = match value {
        Some(value) => Styled::from(format_args!("With perfect play, {mover} is to move and "))
            .with(words::tone(value), words::prospect(value, position) + &score)
            .plain("."),
        None => Styled::new(Tone::Fair, "Unknown: the time limit came before a proof."),
    };
    let board = words::board(position, Seats::Neutral, None).into_iter();
    Answer::Words(board.chain(["".into(), headline]).chain(details).chain(["".into()]).collect())
}
