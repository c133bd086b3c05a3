//! Reads the positions in a text that is in memory as a whole.

use super::document::{Document, Entry};
use crate::VariantGame;
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::position;
use crate::forms::reading::Reading;
use crate::words::{has_only_numbers, words};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads the positions and games in `text`, as a [`Document`] does, so there is at least one entry.
/// Its lines may end in LF, CRLF or CR.
///
/// ```
/// use core_board::forms::{self, Claim, Options};
///
/// let table = "moves,score\n4453,-2\n49,0";
/// let entries: Vec<_> = forms::read_all(table, Options::default()).collect();
/// assert_eq!(entries[0].reading.as_ref().unwrap().claim, Some(Claim::Score(-2)));
/// assert_eq!(entries[1].line, 3);
/// assert!(entries[1].reading.is_err());
/// ```
pub fn read_all(text: &str, options: Options) -> impl Iterator<Item = Entry> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);

    // Exactly one of the two sources is used. Chaining them gives both cases one iterator type.
    let (single_game, document) = match read_as_one_move_list(text, options) {
        Some(reading) => (Some(Entry { line: 1, reading: Ok(reading) }), None),
        None => (None, Some(document_of(text, options))),
    };
    single_game.into_iter().chain(document.into_iter().flatten())
}

/// Reads the one position or game in `text`.
///
/// # Errors
/// If `text` has none or several, or any part of it cannot be read. The error of a text of several
/// lines names the line.
pub fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let mut readings = Vec::new();
    for entry in read_all(text, options).take(2) {
        match entry.reading {
            Ok(reading) => readings.push(reading),
            Err(error) if has_several_lines(text) => {
                let remark = error.remark.with_location(format!("line {}", entry.line));
                return Err(ReadError { remark, ..error });
            }
            Err(error) => return Err(error),
        }
    }
    match <[Reading; 1]>::try_from(readings) {
        Ok([reading]) => Ok(reading),
        Err(_) => Err(ReadError::without_form("the text has several positions; give one")),
    }
}

/// Reads all of `text` as one list of moves, if `options` ask for that and it is one.
fn read_as_one_move_list(text: &str, options: Options) -> Option<Reading> {
    if !options.joins_numbers || !has_only_numbers(text) {
        return None;
    }
    if words(text).next().is_none() {
        return Some(Reading::new(Form::Moves, VariantGame::new(options.variant)));
    }
    let reading = position::read_field(text, options).ok()?;
    (reading.form == Form::Moves).then_some(reading)
}

fn document_of(text: &str, mut options: Options) -> Document<impl Iterator<Item = String>> {
    // Several lines that are not one game are a table, whose rows may have scores.
    if options.joins_numbers && has_several_lines(text) {
        options.joins_numbers = false;
    }
    let lines = text.lines().flat_map(|line| line.split('\r')).map(String::from);
    Document::new(lines, options).of_size(text.len())
}

fn has_several_lines(text: &str) -> bool {
    text.trim().contains(['\n', '\r'])
}
