//! Writes a Link 4 game as text, and words the errors and notes of the reader of positions.
//!
//! The reader knows no flags. It names a [`Remedy`], which this module turns into advice on a flag.

use core_board::VariantGame;
use core_board::forms::{ReadError, Remark, Remedy};

/// Returns a text that reads back as `game`. The empty board is `start`.
pub fn to_text(game: &VariantGame) -> String {
    if game.position().disc_count() == 0 { "start".into() } else { format!("{game:#}") }
}

/// Says why a position cannot be read, and which flags may help.
pub fn describe_error(error: &ReadError) -> String {
    format!("{error}{}", advice(error.remark.remedies()))
}

/// Says what is notable in how a position was read, and which flags would change that.
pub fn describe_note(note: &Remark) -> String {
    format!("{note}{}", advice(note.remedies()))
}

/// Returns a clause for each of `remedies`, to be appended to a message.
fn advice(remedies: &[Remedy]) -> String {
    let clause = |remedy: &Remedy| match remedy {
        Remedy::CountFromZero => "; for columns counted from 0, give --zero-based",
        Remedy::CountFromOne => "; for columns counted from 1, leave out --zero-based",
        Remedy::GiveSize => "; for another board, give --size",
        Remedy::FreeSize => "; change --size, or leave it out",
        Remedy::FreeConnect => "; change --connect, or leave it out",
        Remedy::ReadAsDocument => "; for a whole document, give --file",
        // A message is also correct without advice.
        _ => "",
    };
    remedies.iter().map(clause).collect()
}
