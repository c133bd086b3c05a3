//! Link 4 puzzles, in which the player must win as fast as possible, or find a move that does not
//! lose.
//!
//! A puzzle is generated from a seed or a date, or is taken from a blunder in the player's own
//! games: see [`Source`]. A front end opens a [`PuzzleSession`], sends it [`Command`]s, and draws
//! [`PuzzleSession::game`] with the sentences in [`words`].

mod command;
mod for_player;
mod history;
pub(crate) mod judging;
mod series;
pub(crate) mod session;
mod solving;
pub(crate) mod source;
pub(crate) mod tries;
pub mod words;

pub use self::command::{Command, State};
pub use self::history::PuzzleHistory;
pub use self::session::PuzzleSession;
pub use self::source::Source;
pub use self::tries::PuzzleTry;
