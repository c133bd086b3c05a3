//! The signatures of `play::stored`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::vec::IntoIter;

use ai::link4::{Difficulty, Opponent};
use core_board::Variant;
use core_scoring::Rules;
use play::Record;
use play::stored::{ImportError, Imported, Memory, Settings, Slot, Store, StoredError, StoredGame};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    StoredError::Newer: fn(u64) -> StoredError;
    StoredError::Damaged: fn(String) -> StoredError;
    StoredGame::to_json: fn(&StoredGame) -> String;
    StoredGame::from_json: fn(&str) -> Result<StoredGame, StoredError>;
    Memory::unstored: fn(fn() -> u64) -> Memory;
    Memory::load: fn(Result<Box<dyn Store>, String>, fn() -> u64) -> Memory;
    Memory::reload: fn(&mut Memory) -> Vec<String>;
    Memory::take_troubles: fn(&mut Memory) -> Vec<String>;
    Memory::settings: fn(&Memory) -> &Settings;
    Memory::set_settings: fn(&mut Memory, Settings);
    Memory::history: fn(&Memory) -> Vec<&StoredGame>;
    Memory::records: fn(&Memory) -> IntoIter<&Record>;
    Memory::latest_unfinished: fn(&Memory) -> Option<&Record>;
    Memory::records_of_this_run: fn(&Memory) -> Vec<&Record>;
    Memory::open: fn(&mut Memory, Record) -> Slot;
    Memory::visit: fn(&mut Memory, Record) -> Slot;
    Memory::add: fn(&mut Memory, Record) -> Slot;
    Memory::record: fn(&Memory, Slot) -> &Record;
    Memory::keep: fn(&mut Memory, Slot, Record);
    Memory::latest_of: fn(&Memory, Record) -> Record;
    Memory::export: fn(&Memory) -> String;
    Memory::export_refused: fn(&Memory) -> Option<String>;
    Memory::import: fn(&mut Memory, &str) -> Result<Imported, ImportError>;
    Settings::to_json: fn(&Settings) -> String;
    Settings::from_json: fn(&str) -> Result<Settings, StoredError>;
    Settings::link4: fn(&Settings, u64) -> Record;
    Settings::mastermind: fn(&Settings, u64) -> Record;
    Settings::for_two: fn(&Settings) -> Record;
    Settings::crack: fn(&Settings, u64) -> Record;
    ImportError::Record: fn(usize, StoredError) -> ImportError;
}

values! {
    Memory::MAX_IMPORT_BYTES: usize;
}

unit_variants! {
    ImportError { Empty }
}

fields! {
    StoredGame { record: Record, updated: u64 }
    Settings { opponent: Option<Opponent>, computer_starts: bool, board: Variant, rules: Rules,
        difficulty: Difficulty }
    Imported { added: usize, known: usize, has_settings: bool }
}

exhaustive_structs! {
    StoredGame { record, updated }
}

traits! {
    StoredError: [Send + Sync + Clone + Eq + Error];
    StoredGame: [Send + Sync + Clone + Debug + PartialEq];
    Slot: [Send + Sync + Copy + Debug + Eq];
    Settings: [Send + Sync + Clone + Debug + Eq + Default + Serialize + DeserializeOwned];
    ImportError: [Send + Sync + Clone + Eq + Error];
    Imported: [Send + Sync + Copy + Debug + Eq + Display];
}
