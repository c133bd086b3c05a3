//! Link 4: the opponents, the exact solver, game reviews and matches.

pub mod arena;
mod bits;
mod book;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub mod generate;
mod minimax;
mod opponent;
mod perfect;
mod review;
mod score;
mod solver;
mod tactics;

use core_board::Column;

pub use self::book::part::{BookError, BookPart};
pub use self::opponent::{Depth, Opponent, ParseOpponentError};
pub use self::review::{Quality, Review, ReviewedMove};
pub use self::score::{Score, ScoreError, Verdict};
pub use self::solver::{SolveError, Solver, SolverOptions, TableError};
use crate::{Game, Rng};

/// Link 4 as a [`Game`]: a strategy sees the moves so far and names a column.
#[derive(Clone, Copy, Debug)]
pub struct Link4;

impl Game for Link4 {
    type View = core_board::Game;
    type Move = Column;

    fn random_move(game: &core_board::Game, rng: &mut Rng) -> Option<Column> {
        rng.pick(&game.position().legal_moves().collect::<Vec<_>>())
    }
}

const CENTRE_FIRST: [Column; 7] = {
    let [a, b, c, d, e, f, g] = Column::ALL;
    [d, c, e, b, f, a, g]
};
