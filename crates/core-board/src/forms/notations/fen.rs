//! Reads a FEN of any size, and any moves after it: `7/7/7/7/7/rry4 y 2 moves 45`.

use super::moves;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::Remark;
use crate::move_list::{FenAndMoves, split_fen_and_moves};
use crate::{Board, fen};

pub(super) fn recognizes(text: &str, _: Options) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    split_fen_and_moves(first_word).is_some()
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let FenAndMoves { fen, moves } =
        split_fen_and_moves(text).unwrap_or(FenAndMoves { fen: text, moves: None });
    if moves == Some("") {
        return Err(Remark::new("no move follows the word moves"));
    }

    // A FEN that shows no valid size is read at the expected one, to find the row that is wrong.
    let size = fen::board_size(fen).unwrap_or(options.variant.size());
    let variant = options.variant_of_size(size)?;
    let start = Board::from_fen(variant, fen).map_err(Remark::new)?;

    let mut reading = moves::read_from(start, moves.unwrap_or_default(), Form::Fen, options)?;
    reading.note_unexpected_size(options);
    Ok(reading)
}
