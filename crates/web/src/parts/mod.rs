//! What several screens share.

pub mod coach;
pub mod grid;
pub mod pegs;
pub mod position;
