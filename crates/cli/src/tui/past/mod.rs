//! The screens about stored games.

mod consent;
mod history;
mod statistics;

pub use self::consent::Consent;
pub use self::history::HistoryScreen;
pub use self::statistics::StatisticsScreen;
