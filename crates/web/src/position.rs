//! Reads a Link 4 position that comes from a link or from a form.

use core_board::forms::{self, Options};
use core_board::{Variant, VariantGame};
use play::text::Styled;

/// The game in `text`, and any note for the player on how it was read. The game is on the board
/// `variant`, unless the text names another.
///
/// # Errors
/// If `text` is no position. The error is a phrase for the player.
pub fn read(text: &str, variant: Variant) -> Result<(VariantGame, Option<Styled>), String> {
    let mut options = Options::expecting(variant);
    // The text is one position, so `445 5` is four moves, and not three moves and a score.
    options.joins_numbers = true;

    let reading = forms::read(text, options).map_err(|error| error.to_string())?;
    let note = reading.notes.first().map(Styled::warning);
    Ok((reading.game, note))
}
