//! The rules of Link 4 (Connect Four), on the standard board and on others.
//!
//! The general types play on any board. The standard types are thin adapters that know their board,
//! so they parse without being told it, and their bitboards fit 64 bits.
//!
//! | | Any board | The standard board |
//! |---|---|---|
//! | The size, and the length of a winning line | [`Variant`] | [`Variant::STANDARD`]: 7x6, four in a row |
//! | The discs on the board: `Copy`, and always valid | [`Board`] | [`Position`] |
//! | A board with the moves that led to it | [`VariantGame`] | [`Game`] |
//! | A column by its index | [`Variant::column`] | [`Column::from_index`] |
//!
//! # Any board
//!
//! ```
//! use core_board::{Board, Outcome, Player, Variant, VariantGame};
//!
//! let variant: Variant = "5x4 connect 3".parse()?;
//! let mut game = VariantGame::parse(variant, "1122")?;
//! game.play(variant.column_named("3").unwrap())?;
//!
//! let board: Board = game.position();
//! assert_eq!(board.outcome(), Some(Outcome::Win(Player::First)));
//! assert_eq!(game.to_string(), "11223");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The standard board
//!
//! ```
//! use core_board::{Column, Game, Outcome, Player, Position};
//!
//! let mut game: Game = "112233".parse()?;
//! game.play("4".parse::<Column>()?)?;
//!
//! let position: Position = game.position();
//! assert_eq!(position.outcome(), Some(Outcome::Win(Player::First)));
//! assert_eq!(game.to_string(), "1122334");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position::to_board`] and [`Game::as_variant_game`] convert to the general types.
//! [`Position::from_board`] and [`Game::from_variant_game`] convert back.
//!
//! Throughout, the *mover* is the player whose turn it is. Nothing in this crate does I/O or has
//! any side effect beyond its arguments.
//!
//! # Features
//!
//! - `forms` adds the module `forms`, which reads positions and games in the many formats in which
//!   people keep them.
//! - `serde` makes the value types `Serialize` and `Deserialize`. A column or a row is written as
//!   its number from 1, a variant or a position as it is shown, and a game as it is shown with
//!   `{:#}`. A board and a variant game have their variant in front: `9x6 connect 5: 4453`.

pub mod bitboard;
mod board;
mod coordinates;
mod export;
mod fen;
#[cfg(feature = "forms")]
pub mod forms;
mod game;
mod move_list;
mod move_order;
mod player;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod standard;
mod variant;
mod words;

pub use board::{Board, PlayError};
pub use coordinates::{Cell, Column, ParseColumnError, Row};
pub use fen::FenError;
pub use game::VariantGame;
pub use move_list::ParseMovesError;
pub use move_order::MoveOrderError;
pub use player::{Outcome, Player};
pub use setup::SetupError;
pub use standard::{Game, Position};
pub use variant::{Variant, VariantError};
