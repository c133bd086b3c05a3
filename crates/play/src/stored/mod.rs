//! The player's games and settings, and the JSON in which they are stored.
//!
//! A front end implements [`Store`] for the place where it keeps data, and loads a [`Memory`] from
//! it. The memory decides what is written and when. It also gives the history of games, the
//! [`Settings`], and export and import.
//!
//! `docs/storage.md` describes the JSON. The results that are counted from the stored games are in
//! [`statistics`](crate::statistics).

// The folder `statistics` is declared as a module in `lib.rs`.
mod envelope;
mod game;
mod mastermind;
mod memory;
mod settings;
mod store;
mod transfer;

pub use self::envelope::StoredError;
pub use self::game::StoredGame;
pub use self::memory::{Memory, Slot};
pub use self::settings::Settings;
pub use self::store::Store;
pub use self::transfer::{ImportError, Imported};
