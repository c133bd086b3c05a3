//! The larger parts that screens are put together from.

pub mod coach;
pub mod link4_board;
pub mod mastermind_board;
pub mod pictures;
pub mod settings;
