//! Mastermind, in which the player breaks the code.

pub(crate) mod coach;
pub(crate) mod record;
mod session;
pub mod words;

pub use self::coach::{Advice, Ask, Coach};
pub use self::record::{MastermindRecord, Origin};
pub use self::session::{Command, Event, MastermindSession};
