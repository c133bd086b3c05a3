//! The running program's copy of all that is stored, which decides what is written and when.
//!
//! Each file here adds the methods for one job to [`Memory`].

mod friends;
mod history;
mod loading;
mod playing;
mod records;
mod settings;
mod state;
mod tracked;
mod transfer;
mod version_1;

pub use self::history::HistoryItem;
pub use self::state::Memory;
pub use self::tracked::Slot;
pub use self::transfer::Imported;
