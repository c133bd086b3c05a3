//! Link 4, against the computer or between two people.
//!
//! A front end makes a [`Link4Record`], opens a [`Link4Session`] on it, and sends that
//! [`Command`]s. It draws the game from the session's getters, with the help of these modules:
//!
//! - [`words`] has the board, the result and hints as text.
//! - [`review_words`] and [`graph`] have the review, which compares each move with the best one.
//! - [`teaching_words`] and [`plan_words`] say why a blunder is one, and how a position is won.
//! - [`threat_words`] has the threats on the board.
//! - [`explain_words`] has the reasons for a strategy's move.
//!
//! The analysis board is in [`explore`](crate::explore), the puzzles are in
//! [`puzzle`](crate::puzzle), and the lessons are in [`course`](crate::course).

// The folders `course`, `explore` and `puzzle` are declared as modules in `lib.rs`.
mod by_link;
pub(crate) mod coaching;
mod command;
pub mod explain_words;
pub mod graph;
mod mistake;
pub(crate) mod moves;
pub(crate) mod past_games;
mod pasting;
pub mod plan_words;
pub(crate) mod players;
pub(crate) mod record;
mod review_cursor;
pub mod review_words;
mod screen_state;
mod session;
pub mod teaching_words;
pub mod threat_words;
pub mod words;

pub use self::command::{Command, Event};
pub use self::mistake::Mistake;
pub use self::pasting::board_for_paste;
pub use self::players::{Computer, Opponent, Program, Seats, StartEngine, Tally};
pub use self::record::Link4Record;
pub use self::review_cursor::ShownMove;
pub use self::session::{Link4Session, Turn};
