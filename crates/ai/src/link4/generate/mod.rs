//! What `cargo xtask` needs to make the data that the solver embeds.
//!
//! `book/` fills the opening book. `training.rs` trains the move-ordering network of `model.rs`
//! on the examples that `training_data.rs` collects.

pub mod book;
mod model;
pub mod training;
mod training_data;
