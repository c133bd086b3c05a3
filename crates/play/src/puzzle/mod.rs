//! Link 4 puzzles: made for a seed or a day, or from the player's own blunders.

mod session;
pub mod words;

pub use self::session::{Command, Day, PuzzleSession, Source, State};
