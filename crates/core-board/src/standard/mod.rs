//! Adapters for the standard game. Each wraps a general type that is known to be on the standard
//! board.

mod game;
mod position;

pub use self::game::Game;
pub use self::position::Position;
use crate::{Cell, Variant};

impl Cell {
    /// All 42 standard cells in reading order: top row first, left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::STANDARD.cells()
    }
}
