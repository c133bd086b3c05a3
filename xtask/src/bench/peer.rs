//! Runs the crate connect-four-ai, which is the peer that the Link 4 solver is measured against.

use anyhow::{Result, anyhow};
pub use connect_four_ai::{Position, Solver};
use core_board::VariantGame;

use super::position_set::PositionSet;
use super::timing::timed;

pub const NAME: &str = "connect-four-ai";

/// Returns the position after `game` in the peer's own type.
pub fn to_position(game: &VariantGame) -> Result<Position> {
    if game.moves().is_empty() {
        return Ok(Position::new());
    }
    Position::from_moves(&game.to_string())
        .map_err(|error| anyhow!("{NAME} refuses {game}: {error:?}"))
}

/// Solves `set` with a new peer solver without its book, checks the scores, and returns the
/// seconds.
pub fn solve(set: &mut PositionSet) -> Result<f64> {
    let positions: Vec<_> = set.games.iter().map(to_position).collect::<Result<_>>()?;
    let mut solver = Solver::empty();
    let (scores, seconds) =
        timed(|| positions.iter().map(|position| solver.solve(position).into()).collect());
    set.check_scores(NAME, scores)?;
    Ok(seconds)
}
