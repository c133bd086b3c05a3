//! A text that is at hand as a whole.

use super::document::{Document, Entry};
use super::line;
use super::options::Options;
use super::reading::{Form, Reading};
use super::remark::{ReadError, Remark};
use crate::VariantGame;
use crate::moves::{has_only_numbers, words};

/// The positions and games in `text`, as a [`Document`] gives them: at least one entry. Its lines
/// may end in LF, CRLF or CR.
pub fn read_all(text: &str, options: Options) -> impl Iterator<Item = Entry> {
    let text = text.trim_start_matches('\u{feff}');
    let joined = joined(text, options).map(|reading| Entry { line: 1, reading: Ok(reading) });
    // Several lines are a table, whose rows have scores.
    let joins_numbers = options.joins_numbers && !text.trim().contains(['\n', '\r']);
    let lines = text.lines().flat_map(|line| line.split('\r')).map(String::from);
    let document =
        || Document::new(lines, Options { joins_numbers, ..options }).of_size(text.len());
    let entries = joined.is_none().then(document);
    joined.into_iter().chain(entries.into_iter().flatten())
}

/// The one position or game in `text`.
///
/// # Errors
/// If `text` has none or several, or any part of it cannot be read. The error of a text of several
/// lines names the line.
pub fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let mut entries =
        read_all(text, options).take(2).map(|Entry { line, reading }| match reading {
            Err(error) if text.trim().contains(['\n', '\r']) => {
                Err(ReadError { remark: error.remark.at(format_args!("line {line}")), ..error })
            }
            reading => reading,
        });
    match (entries.next().transpose()?, entries.next().transpose()?) {
        (Some(reading), None) => Ok(reading),
        _ => Err(Remark::new("the text has several positions; give one").against(None)),
    }
}

/// All of `text` as one list of moves, if `options` ask for that and it is one.
fn joined(text: &str, options: Options) -> Option<Reading> {
    match words(text).next() {
        _ if !options.joins_numbers || !has_only_numbers(text) => None,
        None => Some(Reading::new(Form::Moves, VariantGame::new(options.variant))),
        Some(_) => {
            line::read_field(text, options).ok().filter(|reading| reading.form == Form::Moves)
        }
    }
}
