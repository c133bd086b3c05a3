//! The commands that work on the stored games.

pub mod past;
pub mod transfer;
