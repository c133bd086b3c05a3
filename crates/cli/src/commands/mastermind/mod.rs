//! The commands under `pegdrop mastermind`.

pub mod evaluate;
pub mod optimize;
pub mod score;
pub mod study;
pub mod tree;
