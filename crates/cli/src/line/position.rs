//! Reads a column or a whole position at a Link 4 prompt.

use core_board::{Column, Variant, VariantGame, forms};
use play::link4::words::numbered_column;
use play::text::Styled;

use crate::system::console::Console;
use crate::system::failure::Result;

/// The column of `variant` that `text` is the number of. The error says what to type instead.
pub fn parse_column(variant: Variant, text: &str) -> std::result::Result<Column, String> {
    numbered_column(variant, text).ok_or_else(|| {
        format!("that is not a column; type a number from 1 to {}, or help", variant.width())
    })
}

/// Reads the position in `text`, or asks for it on the next lines if `text` is empty. It prints any
/// notes on how the position was read. If it cannot be read, it prints why and returns `None`.
pub fn read_game(
    console: &mut Console,
    text: &str,
    variant: Variant,
) -> Result<Option<VariantGame>> {
    let text = match text {
        "" => console.ask_for_lines("Paste the position, and end it with an empty line:")?,
        _ => text.into(),
    };
    match forms::read(&text, forms::Options::expecting(variant)) {
        Ok(reading) => {
            console.print_lines(reading.notes.iter().map(Styled::warning))?;
            Ok(Some(reading.game))
        }
        Err(error) => {
            console.print_warning(error)?;
            Ok(None)
        }
    }
}
