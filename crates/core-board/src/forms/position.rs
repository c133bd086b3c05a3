//! Reads a text that is exactly one position or game, with no score after it.

use super::error::ReadError;
use super::form::Form;
use super::notations::{self, json};
use super::options::Options;
use super::reading::Reading;
use super::remark::{Remark, excerpt};
use super::syntax::quotes::unquote;
use crate::words::{is_digits, words};

/// Reads all of `text` in the notation that it looks like.
pub(super) fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let text = text.trim();
    // JSON is checked first, because its fields can hold any other notation.
    if text.starts_with('{') {
        return json::read(text, options, read_field);
    }
    notations::read(text, options)
}

/// Reads a field of a line, a row or an object. Unlike [`read`], it accepts CSV quotes around the
/// position, and adds a note if it joined groups of moves such as `44 53` into one game.
pub(super) fn read_field(text: &str, options: Options) -> Result<Reading, ReadError> {
    let text = text.trim();
    if let Some(inside) = unquote(text) {
        return read_field(&inside, options);
    }

    let mut reading = read(text, options)?;
    if has_groups_of_moves(text, &reading) {
        reading.notes.push(joined_moves_note(text, &reading));
    }
    Ok(reading)
}

/// Whether `text` is a list of moves with several words, of which some hold several moves.
fn has_groups_of_moves(text: &str, reading: &Reading) -> bool {
    // An object takes the form of its field of moves, but its other words are not groups of moves.
    let is_move_list = reading.form == Form::Moves && !text.starts_with('{');
    if !is_move_list || is_digits(text) {
        return false;
    }
    let word_count = words(text).count();
    word_count > 1 && word_count < reading.game.moves().len()
}

/// Returns the note that all the words of `text` were joined into the one game of `reading`.
pub(super) fn joined_moves_note(text: &str, reading: &Reading) -> Remark {
    Remark::new(format!(
        "{} was read as one game, {}; for a part of it, give that alone",
        excerpt(text),
        reading.game
    ))
}
