//! The full screen without a terminal.

mod games;
mod input;
mod looks;
mod player;
