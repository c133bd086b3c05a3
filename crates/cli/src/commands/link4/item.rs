//! A position or a game of the input, or why there is none, and where it stood.

use std::fmt::Display;

use core_board::forms::{ReadError, Reading};

use crate::formats::{json, position};
use crate::system::failure::{Failure, warn};

pub struct Item {
    pub place: Place,
    pub reading: Result<Reading, Refused>,
}

/// Where an item stood. Both count from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub argument: Option<usize>,
    pub line: Option<usize>,
}

/// Why an item gets no answer.
pub struct Refused {
    /// With the place.
    pub cause: String,
    id: Option<String>,
    is_repeat: bool,
}

impl Place {
    pub fn line(number: usize) -> Self {
        Self { argument: None, line: Some(number) }
    }

    pub fn before(self, remark: impl Display) -> String {
        match (self.argument, self.line) {
            (None, None) => remark.to_string(),
            (None, Some(line)) => format!("line {line}: {remark}"),
            (Some(argument), None) => format!("position {argument}: {remark}"),
            (Some(argument), Some(line)) => format!("position {argument}, line {line}: {remark}"),
        }
    }

    pub fn refuse(self, cause: impl Display, id: Option<String>) -> Refused {
        Refused { cause: self.before(cause), id, is_repeat: false }
    }

    pub fn holding(self, reading: Result<Reading, ReadError>) -> Item {
        let refuse = |error: ReadError| Refused {
            is_repeat: error.is_repeat,
            ..self.refuse(position::error(&error), error.id)
        };
        Item { place: self, reading: reading.map_err(refuse) }
    }
}

impl Item {
    /// How the text was read, with its place.
    pub fn notes(&self) -> Vec<String> {
        let notes = self.reading.iter().flat_map(|reading| &reading.notes);
        notes.map(|note| self.place.before(position::note(note))).collect()
    }

    pub fn print_notes(&self) {
        self.notes().iter().for_each(|note| warn("note", note));
    }

    pub fn unfinished(self) -> Result<Reading, Refused> {
        let reading = self.reading?;
        let Some(outcome) = reading.game.position().outcome() else { return Ok(reading) };
        Err(self.place.refuse(format_args!("the game is over: {outcome}"), reading.id))
    }

    pub fn into_positions(self) -> Vec<Self> {
        let place = self.place;
        match self.reading {
            Ok(reading) => {
                reading.into_positions().into_iter().map(|one| place.holding(Ok(one))).collect()
            }
            Err(_) => vec![self],
        }
    }
}

impl Refused {
    /// Prints the cause, and gives what the command must end with.
    pub fn report(&self) -> Failure {
        if !self.is_repeat {
            warn("error", &self.cause);
        }
        Failure::BadDataReported
    }

    pub fn to_json(&self) -> String {
        json::line_with_id(&json::BadLine { error: &self.cause }, self.id.as_deref())
    }
}
