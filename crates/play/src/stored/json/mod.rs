//! The JSON in which everything is stored and exported. `docs/storage.md` describes it.

mod contents;
pub mod entry;
pub mod envelope;
pub mod export;
mod mastermind;
pub mod screen;
pub mod tree;
