//! `pegdrop forget` deletes a stored game.

use crate::formats::game_reference::GameReference;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

/// Deletes the game or the analysis that `reference` names, and says which that was.
pub fn forget(console: &mut Console, reference: GameReference) -> Result {
    let mut memory = memory::load_and_print_warnings();
    let item = reference.find(&memory).map_err(Failure::data)?;
    let title = item.title();

    memory
        .forget(item.slot)
        .map_err(|cause| Failure::data(format_args!("the game cannot be deleted: {cause}")))?;
    console.print_line(format_args!("Deleted: {title}"))
}
