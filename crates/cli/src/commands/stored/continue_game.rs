//! `pegdrop continue` opens a stored game.

use std::num::NonZeroUsize;

use crate::commands::interface::Interface;
use crate::line::{self, history};
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

/// Opens the game that has `number` in the history, or else the latest unfinished one.
pub fn continue_game(
    console: &mut Console,
    interface: Interface,
    number: Option<NonZeroUsize>,
) -> Result {
    let mut memory = memory::load_and_print_warnings();
    let record = history::find(&memory, number).map_err(Failure::data)?.clone();
    if !line::ask_to_run_program(console, &record)? {
        return Ok(());
    }

    // A script may open the player's games, but its moves are stored only if it sets
    // `PEGDROP_HOME`.
    if !memory::should_store(console.is_interactive()) {
        memory = memory::unstored();
    }
    interface.open(console, memory, Some(record.into()))
}
