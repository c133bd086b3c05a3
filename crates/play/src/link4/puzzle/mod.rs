//! Link 4 puzzles: made for a seed or a day, or from the player's own blunders.

mod session;
mod source;
pub mod words;

pub use self::session::{Command, PuzzleSession, State};
pub use self::source::Source;
