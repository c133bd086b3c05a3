//! The commands that work on the stored games.

mod continue_game;
mod export_import;
mod forget;
mod history;
mod open_link;
mod stats;

pub use self::continue_game::continue_game;
pub use self::export_import::{export, import};
pub use self::forget::forget;
pub use self::history::print_history;
pub use self::open_link::open_link;
pub use self::stats::print_stats;
