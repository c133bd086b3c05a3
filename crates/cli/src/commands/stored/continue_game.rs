//! `pegdrop continue` opens a stored game.

use play::app::Screen;

use crate::commands::interface::Interface;
use crate::formats::game_reference::GameReference;
use crate::line;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

/// Opens the game or the analysis that `reference` names, or else goes on with the latest game.
pub fn continue_game(
    console: &mut Console,
    interface: Interface,
    reference: Option<GameReference>,
) -> Result {
    let mut memory = memory::load_and_print_warnings();
    let item = match reference {
        Some(reference) => reference.find(&memory),
        None => memory.to_continue().ok_or("there is no unfinished game to continue".into()),
    };
    let item = item.map_err(Failure::data)?;
    if let Some(record) = item.contents.record()
        && !line::ask_to_run_program(console, record)?
    {
        return Ok(());
    }
    let slot = item.slot;
    let screen = if reference.is_some() { slot.into() } else { Screen::continuing(&item) };

    // A script may open the player's games, but its moves are stored only if it sets
    // `PEGDROP_HOME`.
    if !memory::should_store(console.is_interactive()) {
        memory.stop_storing_after_reading(slot);
    }
    interface.open(console, memory, Some(screen))
}
