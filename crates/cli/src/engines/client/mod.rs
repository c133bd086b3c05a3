//! Asking an outside program for moves.
//!
//! An [`ExternalPlayer`] starts the program, restarts it after a fault, and keeps its time. What is
//! said to the program is up to a `Protocol`, of which there is one for engines and one for Kaggle
//! agents.

mod kaggle;
mod player;
mod protocol;
mod ugi;

pub use self::player::{ExternalPlayer, check, start};
pub use self::ugi::seems_zero_based;
