//! The larger parts that screens are put together from.

pub mod bars;
pub mod coach;
pub mod disc_names;
pub mod draft;
pub mod layout;
pub mod link4_board;
pub mod mastermind_board;
pub mod pictures;
pub mod settings;
pub mod sharing;
