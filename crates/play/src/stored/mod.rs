//! Games and settings as the JSON that a front end stores, and the memory of them. `docs/formats.md` describes it.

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
