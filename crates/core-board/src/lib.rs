//! The rules of Link 4 (Connect Four) on a board of seven columns and six rows.
//!
//! A [`Position`] is a cheap, copyable bitboard that is always valid. A [`Game`] adds the moves
//! that led to it. Nothing in this crate does I/O or has any side effect beyond its arguments.
//!
//! With the feature `serde`, the value types are `Serialize` and `Deserialize`: a column or a row
//! as its number from 1, a position as its FEN, and a game as it is shown with `{:#}`.
//!
//! ```
//! use core_board::{Column, Game, Outcome, Player};
//!
//! let mut game: Game = "1 1 2 2 3 3".parse()?;
//! game.play("4".parse::<Column>()?)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::First)));
//! assert_eq!(game.to_string(), "1122334");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bitboard;
mod coordinates;
mod fen;
mod game;
mod player;
mod position;
#[cfg(feature = "serde")]
mod serde;
mod setup;

pub use coordinates::{Cell, Column, ParseColumnError, Row};
pub use fen::FenError;
pub use game::{Game, ParseMovesError};
pub use player::{Outcome, Player};
pub use position::{PlayError, Position};
pub use setup::SetupError;
