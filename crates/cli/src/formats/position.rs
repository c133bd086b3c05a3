//! Link 4 positions as text, and what their reader has to say in terms of our flags.

use std::fmt::Display;

use core_board::VariantGame;
use core_board::forms::{ReadError, Remark, Remedy};

/// A text that the reader makes `game` of.
pub fn name(game: &VariantGame) -> String {
    if game.position().disc_count() == 0 { "start".into() } else { format!("{game:#}") }
}

pub fn error(error: &ReadError) -> String {
    with_advice(error, error.remark.remedies())
}

pub fn note(note: &Remark) -> String {
    with_advice(note, note.remedies())
}

fn with_advice(text: impl Display, remedies: &[Remedy]) -> String {
    let advice = remedies.iter().filter_map(|remedy| match remedy {
        Remedy::CountFromZero => Some("; for columns counted from 0, give --zero-based"),
        Remedy::CountFromOne => Some("; for columns counted from 1, leave out --zero-based"),
        Remedy::GiveSize => Some("; for another board, give --size"),
        Remedy::FreeSize => Some("; change --size, or leave it out"),
        Remedy::FreeConnect => Some("; change --connect, or leave it out"),
        Remedy::ReadAsDocument => Some("; for a whole document, give --file"),
        _ => None,
    });
    advice.fold(text.to_string(), |text, advice| text + advice)
}
