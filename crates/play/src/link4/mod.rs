//! Link 4, against the computer or between two people.

pub(crate) mod coaching;
mod command;
pub mod explain_words;
pub mod graph;
pub(crate) mod players;
pub(crate) mod record;
pub mod review_words;
mod session;
pub(crate) mod walk;
pub mod words;

pub use self::command::{Command, Event};
pub use self::players::{Computer, Opponent, Program, Seats, StartEngine, Tally};
pub use self::record::Link4Record;
pub use self::session::{Link4Session, Turn};
pub use self::walk::ShownMove;
