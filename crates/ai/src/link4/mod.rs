//! Link 4: the opponents, the exact solver, game reviews, puzzles, samples and matches.
//!
//! What takes a `Position` or a `Game` is for the standard board. For any other, see
//! [`Solver::query`], [`Solver::hint`], [`Solver::review_variant`], [`Opponent::variant_strategy`]
//! and [`arena::stream`].

pub mod arena;
mod bits;
mod book;
mod explanation;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub mod generate;
mod lesson;
mod level;
mod minimax;
mod opponent;
mod order;
mod perfect;
mod puzzle;
mod review;
mod sample;
mod score;
mod solver;
mod standard;
mod tactics;
mod timed;
mod value;

use core_board::{Column, VariantGame};

pub use self::book::part::{BookError, BookPart};
pub use self::explanation::{Explanation, Rule};
pub use self::lesson::{Direction, Lesson, Reason};
pub use self::level::Level;
pub use self::opponent::{Depth, Opponent, ParseOpponentError};
pub use self::puzzle::{Difficulty, Goal, Puzzle};
pub use self::review::{JudgedMove, Quality, Review, ReviewedMove, VariantReview};
pub use self::sample::{Sample, SampleError};
pub use self::score::{Score, ScoreError, Verdict};
pub use self::solver::query::Query;
pub use self::solver::{SolveError, Solver, SolverOptions, TableError};
pub use self::timed::share_of_clock;
pub use self::value::Value;
use crate::{Game, Rng};

/// Standard Link 4 as a [`Game`]: a strategy sees the moves so far and names a column.
#[derive(Clone, Copy, Debug)]
pub struct Link4;

impl Game for Link4 {
    type View = core_board::Game;
    type Move = Column;

    fn random_move(game: &core_board::Game, rng: &mut Rng) -> Option<Column> {
        VariantLink4::random_move(game.as_variant_game(), rng)
    }
}

/// [`Link4`] on a board of any variant.
#[derive(Clone, Copy, Debug)]
pub struct VariantLink4;

impl Game for VariantLink4 {
    type View = VariantGame;
    type Move = Column;

    fn random_move(game: &VariantGame, rng: &mut Rng) -> Option<Column> {
        rng.pick(&game.position().legal_moves().collect::<Vec<_>>())
    }
}
