//! The player's results against the computer, and their progress, counted from what is stored.
//!
//! A front end opens a [`StatisticsSession`] on the [`Memory`](crate::stored::Memory). It can show
//! the [`Totals`] and the [`Progress`] at once, and the player's accuracy, blunders and skill once
//! the session's jobs have finished. [`words::report`] has all of it as text.

pub(crate) mod daily;
mod progress;
pub mod progress_words;
mod rating;
pub(crate) mod session;
mod skill;
mod totals;
pub mod words;

pub use self::progress::Progress;
pub use self::rating::Rating;
pub use self::session::StatisticsSession;
pub use self::totals::{Codebreaking, Results, Streak, Totals};
