//! Opens the player's [`Memory`], which holds their games and settings, and decides whether it is
//! backed by the folder on disk.

use play::stored::{Memory, Storage};

use super::failure::print_diagnostic;
use super::storage::{self, FolderStorage};
use super::{clock, machine};

/// Whether games are to be stored. A person's games are, and a script's only if it names a folder.
pub fn should_store(is_interactive: bool) -> bool {
    is_interactive || storage::folder_from_environment().is_some()
}

/// Opens the memory for playing: the stored one if [`should_store`] says so, or else an empty one.
pub fn for_play(is_interactive: bool) -> Memory {
    if should_store(is_interactive) { load() } else { unstored() }
}

/// Reads the stored games and settings. Whatever cannot be read becomes a warning in the memory.
pub fn load() -> Memory {
    let storage = FolderStorage::open().map(|storage| Box::new(storage) as Box<dyn Storage>);
    Memory::from_storage(storage, clock::now, machine::random_seed)
}

/// Does [`load`] and then [`print_warnings`].
pub fn load_and_print_warnings() -> Memory {
    let mut memory = load();
    print_warnings(&mut memory);
    memory
}

/// Makes an empty memory that writes nothing to the disk.
pub fn unstored() -> Memory {
    Memory::unstored(clock::now)
}

/// Takes the warnings that `memory` has collected, and prints them on standard error.
pub fn print_warnings(memory: &mut Memory) {
    for warning in memory.take_warnings() {
        print_diagnostic("note", &warning);
    }
}
