//! Reads a position that is pasted onto a board.

use core_board::{Variant, VariantGame, forms};
use play::link4::board_for_paste;
use play::text::Styled;

/// What has come of a pasted text.
pub struct Pasted {
    /// The game, if the text could be read.
    pub game: Option<VariantGame>,
    /// Why it could not be read, or a note on how it was.
    pub notice: Option<Styled>,
}

/// Reads `text`, which is on a board of this `variant` unless it says otherwise.
pub fn read(text: &str, variant: Variant) -> Pasted {
    match forms::read(text, forms::Options::expecting(board_for_paste(text, variant))) {
        Ok(reading) => {
            Pasted { notice: reading.notes.first().map(Styled::warning), game: Some(reading.game) }
        }
        Err(error) => Pasted { game: None, notice: Some(Styled::warning(error)) },
    }
}
