//! Asking an outside program for moves.
//!
//! An [`ExternalPlayer`] starts the program, restarts it after a fault, and keeps its time. What is
//! said to the program is up to a `Protocol`, of which there is one for engines that speak the
//! Universal Game Interface (UGI), and one for agents of Kaggle's ConnectX competition.

mod kaggle;
mod kaggle_runner;
mod player;
mod protocol;
mod ugi;

pub use self::kaggle::{check_submission, print_warnings};
pub use self::player::{ExternalPlayer, check, start};
pub use self::ugi::seems_zero_based;
