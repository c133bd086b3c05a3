//! A Link 4 position from a link or a form.

use core_board::forms::{self, Options};
use core_board::{Variant, VariantGame};
use play::text::Styled;

/// The game in `text`, on `variant` unless it tells its own, and any note on how it was read.
pub fn read(text: &str, variant: Variant) -> Result<(VariantGame, Option<Styled>), String> {
    let mut options = Options::expecting(variant);
    options.joins_numbers = true;
    let reading = forms::read(text, options).map_err(|error| error.to_string())?;
    Ok((reading.game, reading.notes.first().map(Styled::warning)))
}
