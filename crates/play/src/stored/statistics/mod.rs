//! The player's results, from their stored games.

mod session;
mod totals;
pub mod words;

pub use self::session::StatisticsSession;
pub(crate) use self::totals::own_games;
pub use self::totals::{Codebreaking, Results, Streak, Totals};
