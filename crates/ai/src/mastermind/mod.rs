//! Mastermind: the codebreakers, their evaluation, the proved optimum, and coaching.
//!
//! Any [`Strategy`](crate::Strategy) can be played against every secret, and set beside the optimum:
//!
//! ```
//! use ai::mastermind::{Mastermind, SearchOptions, compare, play_out};
//! use ai::{Choice, Context, Rng, Strategy, StrategyError};
//! use core_scoring::{Code, History, Rules};
//!
//! struct LastThatFits;
//!
//! impl Strategy<Mastermind> for LastThatFits {
//!     fn choose(&mut self, clues: &History, _: &mut Context) -> Result<Choice<Code>, StrategyError> {
//!         let last = clues.rules().codes().filter(|code| clues.fits(code)).last();
//!         last.map(Choice::estimated).ok_or(StrategyError::NoMove)
//!     }
//! }
//!
//! let (rules, options) = (Rules::default(), SearchOptions::default());
//! let tree = play_out(&mut LastThatFits, rules, &mut Context::new(Rng::new(0, 0)), &options)?;
//! let comparison = compare(&tree.distribution(), rules, &options)?;
//! assert_eq!(comparison.to_string(), "The total is 723 (29.35%) over the optimum, 2463.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anytime;
mod census;
mod coach;
mod codebreaker;
mod compare;
mod cost;
mod entropy;
mod evaluate;
mod fact;
mod fitting;
mod guesses;
mod heuristic;
mod in_time;
mod lookahead;
mod memo;
mod optimal;
mod options;
mod plan;
mod play_out;
mod problem;
mod scoring;
mod space;
mod symmetry;
mod tree;
#[cfg(feature = "serde")]
mod tree_file;

use core_scoring::{Code, History};

pub use self::anytime::{BestFound, optimize_for};
pub use self::coach::{Hint, ReviewedGuess, hint, review};
pub use self::codebreaker::{Codebreaker, ParseCodebreakerError};
pub use self::compare::{Comparison, compare};
pub use self::evaluate::evaluate;
pub use self::fact::SureFact;
pub use self::fitting::conflicting_clues;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub use self::optimal::opening::opening_text;
pub use self::optimal::optimize;
pub use self::options::{Progress, SearchError, SearchOptions};
pub use self::play_out::{PlayOutError, play_out};
pub use self::tree::{Distribution, Tree, TreeError};
#[cfg(feature = "serde")]
pub use self::tree_file::TreeFile;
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
