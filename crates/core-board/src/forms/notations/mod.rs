//! The notations of one position or game, and the order in which they are tried.

mod cells;
mod episode;
mod fen;
mod json;
mod link;
mod moves;
mod squares;
mod uci;

pub(super) use json::objects_in_list;
pub(super) use squares::move_number;

use super::options::Options;
use super::reading::{Form, Reading};
use super::remark::{ReadError, Remark};

type Claims = fn(&str, Options) -> bool;
type Read = fn(&str, Options) -> Result<Reading, Remark>;

/// The first notation that claims a text reads it, or else is the one that it came nearest to.
const NOTATIONS: [(Form, Claims, Read); 6] = [
    (Form::Cells, cells::claims, cells::read),
    (Form::Link, link::claims, link::read),
    (Form::Fen, fen::claims, fen::read),
    (Form::Uci, uci::claims, uci::read),
    (Form::NumberedMoves, squares::claims_numbered, squares::read_numbered),
    (Form::Squares, squares::claims, squares::read),
];

/// The position or game that is all of `text`. JSON comes before the others, as its fields can
/// hold any of them, and plain moves come last.
pub(super) fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let text = text.trim();
    if text.starts_with('{') {
        return json::read(text, options);
    }
    // Most lines of a large file are such digits, which no other notation claims.
    let is_plain = text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let claimed = NOTATIONS.iter().find(|(_, claims, _)| !is_plain && claims(text, options));
    let (form, read) =
        claimed.map_or((Form::Moves, moves::read as Read), |&(form, _, read)| (form, read));
    read(text, options).map_err(|remark| remark.against(form))
}
