//! Mastermind: the codebreakers, their evaluation, the proved optimum, and coaching.

mod coach;
mod codebreaker;
mod evaluate;
mod fitting;
mod guesses;
mod heuristic;
mod optimal;
mod options;
mod scoring;
mod space;
mod symmetry;
mod tree;

use core_scoring::{Code, History};

pub use self::coach::{Hint, ReviewedGuess, hint, review};
pub use self::codebreaker::{Codebreaker, ParseCodebreakerError};
pub use self::evaluate::evaluate;
pub use self::fitting::conflicting_clues;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub use self::optimal::opening::opening_text;
pub use self::optimal::optimize;
pub use self::options::{Progress, SearchError, SearchOptions};
pub use self::tree::{Distribution, Tree};
use crate::{Game, Rng};

/// Mastermind as a [`Game`]: a strategy sees the rules and the clues, never the secret.
#[derive(Clone, Copy, Debug)]
pub struct Mastermind;

impl Game for Mastermind {
    type View = History;
    type Move = Code;

    fn random_move(history: &History, rng: &mut Rng) -> Option<Code> {
        let rules = history.rules();
        rules.code_at(rng.below(rules.code_count())).filter(|_| !history.is_solved())
    }
}
