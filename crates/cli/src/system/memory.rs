//! The player's games and settings, from their folder.

use play::stored::Memory;

use super::failure::warn;
use super::machine;
use super::store::{self, Folder};

/// A script's games are stored only where it asks for that.
pub fn is_wanted(is_on_a_terminal: bool) -> bool {
    is_on_a_terminal || store::named_folder().is_some()
}

pub fn for_play(is_on_a_terminal: bool) -> Memory {
    if is_wanted(is_on_a_terminal) { load() } else { unstored() }
}

pub fn load() -> Memory {
    Memory::load(Folder::find().map(|folder| Box::new(folder) as _), machine::now)
}

pub fn unstored() -> Memory {
    Memory::unstored(machine::now)
}

pub fn print_troubles(memory: &mut Memory) {
    memory.take_troubles().iter().for_each(|trouble| warn("note", trouble));
}
