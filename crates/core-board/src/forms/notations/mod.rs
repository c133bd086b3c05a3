//! The notations of one position or game, and the order in which they are tried.
//!
//! A notation first *recognises* a text by its looks alone, and then reads it. If reading fails, no
//! other notation is tried, so the error is about the form that the writer most likely meant.
//!
//! Three notations are not in the list here. The module `position` sends objects to [`json`], which
//! passes episodes on to `episode`. A [`grid`] takes several lines, so only a document finds one.

mod cells;
mod episode;
mod fen;
pub(super) mod grid;
pub(super) mod json;
mod link;
mod marked_board;
mod moves;
pub(super) mod numbered_moves;
mod squares;
mod uci;

use super::error::ReadError;
use super::form::Form;
use super::options::Options;
use super::reading::Reading;
use super::remark::Remark;

/// A form, with the functions that recognise and read it.
struct Notation {
    form: Form,
    recognizes: fn(&str, Options) -> bool,
    read: fn(&str, Options) -> Result<Reading, Remark>,
}

/// The notations in the order in which they are tried. A text that none recognises is plain moves.
const NOTATIONS: [Notation; 6] = [
    Notation { form: Form::Cells, recognizes: cells::recognizes, read: cells::read },
    Notation { form: Form::Link, recognizes: link::recognizes, read: link::read },
    Notation { form: Form::Fen, recognizes: fen::recognizes, read: fen::read },
    Notation { form: Form::Uci, recognizes: uci::recognizes, read: uci::read },
    Notation {
        form: Form::NumberedMoves,
        recognizes: numbered_moves::recognizes,
        read: numbered_moves::read,
    },
    Notation { form: Form::Squares, recognizes: squares::recognizes, read: squares::read },
];

/// Reads all of the trimmed `text` in the first notation that recognises it.
pub(super) fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    // Most lines of a large file are only such digits, which no other notation recognises.
    let is_plain_moves = text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    if !is_plain_moves {
        for notation in &NOTATIONS {
            if (notation.recognizes)(text, options) {
                let result = (notation.read)(text, options);
                return result.map_err(|remark| ReadError::new(notation.form, remark));
            }
        }
    }
    moves::read(text, options).map_err(|remark| ReadError::new(Form::Moves, remark))
}
