//! The rules of Link 4 (Connect Four), on the standard board and on others.
//!
//! A [`Position`] is a cheap, copyable bitboard of seven columns and six rows that is always valid.
//! A [`Game`] adds the moves that led to it. [`Board`] and [`VariantGame`] are the same for any
//! [`Variant`]. Nothing in this crate does I/O or has any side effect beyond its arguments.
//!
//! The feature `forms` adds the module `forms`, which reads positions and games as people keep them.
//!
//! With the feature `serde`, the value types are `Serialize` and `Deserialize`: a column or a row
//! as its number from 1, a variant or a position as it is shown, and a game as it is shown with
//! `{:#}`. A board and a variant game have their variant in front, as in `9x6 connect 5: 4453`.
//!
//! ```
//! use core_board::{Column, Game, Outcome, Player, VariantGame};
//!
//! let mut game: Game = "1 1 2 2 3 3".parse()?;
//! game.play("4".parse::<Column>()?)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::First)));
//! assert_eq!(game.to_string(), "1122334");
//!
//! let wide = VariantGame::parse("10x7 connect 5".parse()?, "4,10,3")?;
//! assert_eq!(wide.to_string(), "djc");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bitboard;
mod board;
mod coordinates;
mod fen;
#[cfg(feature = "forms")]
pub mod forms;
mod game;
mod move_order;
mod moves;
mod player;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod standard;
mod variant;
mod write;

pub use board::{Board, PlayError};
pub use coordinates::{Cell, Column, ParseColumnError, Row};
pub use fen::FenError;
pub use game::VariantGame;
pub use move_order::MoveOrderError;
pub use moves::ParseMovesError;
pub use player::{Outcome, Player};
pub use setup::SetupError;
pub use standard::{Game, Position};
pub use variant::{Variant, VariantError};
