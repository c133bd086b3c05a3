//! Formats one answer of `link4 solve` or `link4 analyze`.
//!
//! A value is from the view of the player to move. It is `None` if the time limit came before a
//! proof.

use ai::link4::{Score, Value};
use core_board::forms::Reading;
use core_board::{Board, Column};
use play::link4::{Seats, words};
use play::text::{Styled, Tone};

use crate::commands::link4::input_item::Rejection;
use crate::formats::json;

/// How answers are written.
#[derive(Clone, Copy)]
pub enum AnswerFormat {
    /// A line with the position and its scores, separated by spaces.
    Fields,
    /// A line with a JSON object.
    Json,
    /// A board and some sentences, for a terminal.
    Prose,
}

/// An answer that is ready to print.
pub enum Answer {
    /// A line for a program, with its line end.
    Line(String),
    /// Styled lines for a person.
    Prose(Vec<Styled>),
}

impl Answer {
    /// Formats the answer of `solve`. Only prose shows `best_line`, the moves of perfect play.
    pub fn for_position(
        format: AnswerFormat,
        reading: &Reading,
        value: Option<Value>,
        is_weak: bool,
        best_line: Option<Vec<Column>>,
    ) -> Self {
        let position = reading.game.position();
        let score = value.and_then(Value::score);
        match format {
            AnswerFormat::Fields => {
                Self::fields(reading, value.map(|value| to_number(value).to_string()))
            }
            AnswerFormat::Json => {
                let moves_to_win = score.and_then(|score| score.moves_to_win_on(position));
                let solved = json::SolveOutput {
                    position: &reading.name(),
                    score: value.map(to_number),
                    result: value.map(|value| value.leaning().to_string()),
                    moves_to_win: if is_weak { None } else { Some(moves_to_win) },
                };
                Self::Line(json::to_line_with_id(&solved, reading.id.as_deref()))
            }
            AnswerFormat::Prose => {
                let mut lines = vec![headline(position, value, score)];
                if let Some(columns) = best_line {
                    let variant = position.variant();
                    let moves: String =
                        columns.into_iter().map(|column| variant.symbol(column)).collect();
                    lines.push(format!("Best line: {moves}").into());
                }
                Self::prose(position, lines)
            }
        }
    }

    /// Formats the answer of `analyze`. `values` has an entry for each column, with `None` for a
    /// full one, and `best` is the greatest of them.
    pub fn for_columns(
        format: AnswerFormat,
        reading: &Reading,
        values: Option<&[Option<Value>]>,
        best: Option<Value>,
    ) -> Self {
        let position = reading.game.position();
        let numbers: Option<Vec<Option<i32>>> =
            values.map(|values| values.iter().map(|value| value.map(to_number)).collect());
        match format {
            AnswerFormat::Fields => Self::fields(reading, numbers.as_deref().map(join_numbers)),
            AnswerFormat::Json => {
                let analyzed = json::AnalyzeOutput {
                    position: &reading.name(),
                    best: numbers.as_deref().map(|numbers| best_columns(position, numbers)),
                    scores: numbers,
                };
                Self::Line(json::to_line_with_id(&analyzed, reading.id.as_deref()))
            }
            AnswerFormat::Prose => {
                let mut lines = vec![headline(position, best, None)];
                if let Some(values) = values {
                    lines.extend(words::hint(position, values));
                }
                Self::prose(position, lines)
            }
        }
    }

    /// Formats what takes the place of the answer to a bad item. A program needs a line there, to
    /// keep the answers in step with its questions.
    pub fn for_rejection(format: AnswerFormat, rejection: &Rejection) -> Self {
        match format {
            AnswerFormat::Fields => Self::Line("error\n".into()),
            AnswerFormat::Json => Self::Line(rejection.to_json_line()),
            AnswerFormat::Prose => Self::Prose(Vec::new()),
        }
    }

    /// Makes a line of the position's name and its `scores`.
    fn fields(reading: &Reading, scores: Option<String>) -> Self {
        Self::Line(format!("{} {}\n", reading.name(), scores.as_deref().unwrap_or("unknown")))
    }

    /// Draws the board of `position`, and puts `text` below it.
    fn prose(position: Board, text: Vec<Styled>) -> Self {
        let mut lines = words::board(position, Seats::Neutral, None);
        lines.push("".into());
        lines.extend(text);
        lines.push("".into());
        Self::Prose(lines)
    }
}

/// Returns the exact score in `value`. A weak value becomes 1 for a win, 0 for a draw or -1 for a
/// loss.
fn to_number(value: Value) -> i32 {
    match value.score() {
        Some(score) => score.value(),
        None => value.leaning() as i32,
    }
}

/// Joins the numbers of the columns with spaces, and writes `-` for a full column.
fn join_numbers(numbers: &[Option<i32>]) -> String {
    let to_field = |number: &Option<i32>| match number {
        Some(number) => number.to_string(),
        None => "-".to_owned(),
    };
    numbers.iter().map(to_field).collect::<Vec<_>>().join(" ")
}

/// Returns the columns, counted from 1, whose entry in `numbers` is the greatest.
fn best_columns(position: Board, numbers: &[Option<i32>]) -> Vec<u8> {
    let greatest = numbers.iter().copied().max().flatten();
    let columns = position.variant().columns();
    columns.filter(|column| numbers[column.index()] == greatest).map(Column::number).collect()
}

/// Returns the sentence that says how the game ends with perfect play. It quotes `score`, if given.
fn headline(position: Board, value: Option<Value>, score: Option<Score>) -> Styled {
    let Some(value) = value else {
        return Styled::new(Tone::Fair, "Unknown: the time limit came before a proof.");
    };
    let mover = words::name(position.mover(), Seats::Neutral);
    let mut prospect = words::prospect(value, position);
    if let Some(score) = score {
        prospect += &format!(" (score {score})");
    }
    Styled::from(format_args!("With perfect play, {mover} is to move and "))
        .with(words::tone(value), prospect)
        .plain(".")
}
