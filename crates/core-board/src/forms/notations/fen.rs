//! `7/7/7/7/7/rry4 y 2`, and perhaps `moves 45`.

use super::moves;
use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
use crate::forms::remark::Remark;
use crate::moves::split_at_fen;
use crate::{Board, fen};

pub(super) fn claims(text: &str, _: Options) -> bool {
    text.split_whitespace().next().and_then(split_at_fen).is_some()
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let (fen, moves) = split_at_fen(text).unwrap_or((text, None));
    if moves.is_some_and(str::is_empty) {
        return Err(Remark::new("no move follows the word moves"));
    }
    let variant = options.for_size(fen::size_of(fen).unwrap_or(options.variant.size()))?;
    let start = Board::from_fen(variant, fen).map_err(Remark::new)?;
    Ok(moves::read_from(start, moves.unwrap_or_default(), Form::Fen, options)?
        .sized_by_shape(options))
}
