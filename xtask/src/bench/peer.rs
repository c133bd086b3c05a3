//! The connect-four-ai crate, which the Link 4 solver is measured against.

use anyhow::{Result, anyhow};
pub use connect_four_ai::{Position, Solver};
use core_board::Game;

pub const NAME: &str = "connect-four-ai";

pub fn position(game: &Game) -> Result<Position> {
    if game.moves().is_empty() {
        return Ok(Position::new());
    }
    Position::from_moves(&game.to_string())
        .map_err(|error| anyhow!("{NAME} refuses {game}: {error:?}"))
}
