//! The connect-four-ai crate, which the Link 4 solver is measured against.

use anyhow::{Result, anyhow};
pub use connect_four_ai::{Position, Solver};
use core_board::VariantGame;

use super::positions::Set;
use super::timed;

pub const NAME: &str = "connect-four-ai";

pub fn position(game: &VariantGame) -> Result<Position> {
    if game.moves().is_empty() {
        return Ok(Position::new());
    }
    Position::from_moves(&game.to_string())
        .map_err(|error| anyhow!("{NAME} refuses {game}: {error:?}"))
}

/// The seconds that a new solver without the book takes for `set`.
pub fn solve(set: &mut Set) -> Result<f64> {
    let positions: Vec<_> = set.games.iter().map(position).collect::<Result<_>>()?;
    let mut solver = Solver::empty();
    let (scores, seconds) =
        timed(|| positions.iter().map(|position| solver.solve(position).into()).collect());
    set.check(NAME, scores)?;
    Ok(seconds)
}
