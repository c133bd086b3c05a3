//! The standard game alone. Each type is the general one, known to be on the standard board.

mod game;
mod position;

pub use self::game::Game;
pub use self::position::Position;
