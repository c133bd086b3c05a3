//! A column or a whole position, typed at a Link 4 prompt.

use core_board::{Column, Variant, VariantGame, forms};
use play::link4::words::numbered_column;
use play::text::Styled;

use crate::system::console::Console;
use crate::system::failure::Result;

pub fn column(variant: Variant, text: &str) -> std::result::Result<Column, String> {
    let advice =
        || format!("that is not a column; type a number from 1 to {}, or help", variant.width());
    numbered_column(variant, text).ok_or_else(advice)
}

/// The position in `text`, or else that on the next lines. Says how it was read, or why not.
pub fn ask(console: &mut Console, text: &str, variant: Variant) -> Result<Option<VariantGame>> {
    let text = match text {
        "" => console.ask_for_lines("Paste the position, and end it with an empty line:")?,
        _ => text.into(),
    };
    match forms::read(&text, forms::Options::expecting(variant)) {
        Ok(reading) => {
            console.say_all(reading.notes.iter().map(Styled::warning)).map(|()| Some(reading.game))
        }
        Err(error) => console.refuse(error).map(|()| None),
    }
}
