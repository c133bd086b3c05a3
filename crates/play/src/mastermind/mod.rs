//! Mastermind, in which the player breaks the code.

pub(crate) mod coach;
mod coach_words;
mod draft;
mod hue;
pub(crate) mod record;
mod score;
mod session;
pub mod words;

pub use self::coach::{Advice, Ask, Coach, Step};
pub use self::draft::{Draft, Hole};
pub use self::hue::Hue;
pub use self::record::{MastermindRecord, Origin};
pub use self::score::Score;
pub use self::session::{Command, Event, MastermindSession};
