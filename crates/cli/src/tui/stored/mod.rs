//! The views that are about the stored games.

mod consent;
mod history;
mod statistics;

pub use self::consent::ConsentView;
pub use self::history::HistoryView;
pub use self::statistics::StatisticsView;
