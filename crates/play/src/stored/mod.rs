//! The player's games, analyses, puzzles, lessons and settings, and how they are stored.
//!
//! A front end implements [`Storage`] for the place where it keeps data, and loads a [`Memory`]
//! from it. The memory decides what is written and when. It also gives the history, the
//! [`Settings`], and export and import.
//!
//! Three rules make every game count exactly once:
//!
//! - A game gets a [`GameId`] when it starts, and keeps it wherever it is taken.
//! - A finished game never changes. Going back into one starts a *practice game*, which counts for
//!   nothing.
//! - Of two copies of a game, the one that went on from the other is kept. If they went different
//!   ways, both are kept, and only the first to finish counts.
//!
//! `docs/storage.md` describes the JSON. The results that are counted from the stored games are in
//! [`statistics`](crate::statistics).

// The folder `statistics` is declared as a module in `lib.rs`.
mod assistance;
mod backend;
mod contents;
mod dated_settings;
mod edit_log;
mod entry;
mod game;
pub(crate) mod id;
mod json;
mod memory;
mod settings;
mod storage;
mod store;

pub use self::assistance::Assistance;
pub use self::contents::Contents;
pub use self::game::StoredGame;
pub use self::id::{GameId, ParseGameIdError};
pub use self::json::envelope::StoredError;
pub use self::json::export::ImportError;
pub use self::memory::{HistoryItem, Imported, Memory, Slot};
pub use self::settings::Settings;
pub use self::storage::Storage;
pub use self::store::Store;
