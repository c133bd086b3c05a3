//! One position or game of a command's input, with the place where it stood.
//!
//! A bad item does not end a command. It becomes a [`Rejection`], which is reported with its place,
//! and the command goes on with the next item.

use std::fmt::Display;

use core_board::forms::{ReadError, Reading};

use crate::formats::{json, position};
use crate::system::failure::{Failure, print_diagnostic};

/// A position or a game as it was read, or the reason why its text is none.
pub struct InputItem {
    pub place: InputPlace,
    pub reading: Result<Reading, Rejection>,
}

impl InputItem {
    /// Makes the item for what the reader of positions has made of the text at `place`.
    pub fn new(place: InputPlace, reading: Result<Reading, ReadError>) -> Self {
        let reading = reading.map_err(|error| Rejection {
            cause: place.prepend_to(position::describe_error(&error)),
            id: error.id,
            is_repeat: error.is_repeat,
        });
        Self { place, reading }
    }

    /// Returns the notes on how the text was read, each with the item's place.
    pub fn notes(&self) -> Vec<String> {
        let Ok(reading) = &self.reading else { return Vec::new() };
        reading
            .notes
            .iter()
            .map(|note| self.place.prepend_to(position::describe_note(note)))
            .collect()
    }

    /// Prints the item's notes on standard error.
    pub fn print_notes(&self) {
        for note in self.notes() {
            print_diagnostic("note", &note);
        }
    }

    /// Returns the reading, but rejects a game that is over.
    pub fn into_unfinished(self) -> Result<Reading, Rejection> {
        let reading = self.reading?;
        let Some(outcome) = reading.game.position().outcome() else { return Ok(reading) };
        Err(self.place.reject(format_args!("the game is over: {outcome}"), reading.id))
    }

    /// Splits a Kaggle episode, which records a whole game, into an item for each of its unfinished
    /// positions. Any other item stays as it is.
    pub fn into_positions(self) -> Vec<Self> {
        let Ok(reading) = self.reading else { return vec![self] };
        let positions = reading.into_positions().into_iter();
        positions.map(|position| Self { place: self.place, reading: Ok(position) }).collect()
    }
}

/// Where an item stood in the input. Both numbers count from 1, and are `None` where they would not
/// help to find it.
#[derive(Clone, Copy)]
pub struct InputPlace {
    pub argument: Option<usize>,
    pub line: Option<usize>,
}

impl InputPlace {
    /// Makes the place of a line in a file or in standard input.
    pub fn line(number: usize) -> Self {
        Self { argument: None, line: Some(number) }
    }

    /// Returns `message` with this place in front of it, as in `line 3: ...`.
    pub fn prepend_to(self, message: impl Display) -> String {
        match (self.argument, self.line) {
            (None, None) => message.to_string(),
            (None, Some(line)) => format!("line {line}: {message}"),
            (Some(argument), None) => format!("position {argument}: {message}"),
            (Some(argument), Some(line)) => format!("position {argument}, line {line}: {message}"),
        }
    }

    /// Makes the rejection of the item at this place, which had `id` in a JSON input.
    pub fn reject(self, cause: impl Display, id: Option<String>) -> Rejection {
        Rejection { cause: self.prepend_to(cause), id, is_repeat: false }
    }
}

/// The reason why an item gets no answer.
pub struct Rejection {
    /// The message, which begins with the item's place.
    pub cause: String,
    /// The `id` that the item had in a JSON input, which a JSON answer repeats.
    id: Option<String>,
    /// Whether an earlier item had the same error, so that it need not be printed again.
    is_repeat: bool,
}

impl Rejection {
    /// Prints the cause on standard error, and returns the failure that the command must end with.
    pub fn report(&self) -> Failure {
        if !self.is_repeat {
            print_diagnostic("error", &self.cause);
        }
        Failure::BadDataReported
    }

    /// Returns the line of JSON that takes the place of the item's answer.
    pub fn to_json_line(&self) -> String {
        json::to_line_with_id(&json::ErrorOutput { error: &self.cause }, self.id.as_deref())
    }
}
