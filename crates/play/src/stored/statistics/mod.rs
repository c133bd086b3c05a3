//! The player's results against the computer, counted from their stored games.
//!
//! A front end opens a [`StatisticsSession`] on
//! [`Memory::records`](crate::stored::Memory::records). It can show the [`Totals`] at once, and the
//! trend of the player's accuracy once the session's job has finished. [`words::report`] has both
//! as text.

pub(crate) mod session;
mod totals;
pub mod words;

pub use self::session::StatisticsSession;
pub use self::totals::{Codebreaking, Results, Streak, Totals};
