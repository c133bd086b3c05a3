//! What `cargo xtask` needs to make the embedded book and move-ordering network.

pub mod book;
mod lessons;
pub mod training;
