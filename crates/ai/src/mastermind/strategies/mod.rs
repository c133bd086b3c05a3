//! The built-in strategies, and the two ways to play a strategy against every secret.
//!
//! - `heuristic` chooses the guess whose partition looks best, as Knuth's strategy and three others
//!   do.
//! - `opening_book` stores the first optimal guesses of Bulls and Cows.
//! - `optimal` chooses an optimal guess, from that book or with the solver.
//! - `built_in` sends each `Codebreaker` to its implementation.
//! - `play_out` records the decision tree of any strategy.
//! - `evaluate` counts the guesses of a built-in strategy, faster and on several threads.

mod built_in;
mod evaluate;
mod heuristic;
mod opening_book;
pub(super) mod optimal;
mod play_out;

pub use self::evaluate::evaluate;
#[cfg(feature = "generators")]
pub use self::opening_book::opening_text;
pub use self::play_out::{PlayOutError, play_out};
