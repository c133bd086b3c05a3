//! The built-in strategies, and the two ways to play a strategy against every secret.
//!
//! - `heuristic` chooses the guess whose partition looks best, as Knuth's strategy and three others
//!   do.
//! - `top_guesses` lists the best few guesses of those four.
//! - `sampled` tries some candidates on a sample, and so plays under rules of any size.
//! - `opening_book` stores the first optimal guesses of Bulls and Cows.
//! - `optimal` chooses an optimal guess, from that book or with the solver.
//! - `built_in` sends each `Codebreaker` to its implementation.
//! - `play_out` records the decision tree of any strategy.
//! - `tree_walk` only counts a strategy's guesses, which is faster, and uses several threads.
//! - `evaluate` counts the guesses of a built-in strategy.

mod built_in;
mod evaluate;
mod heuristic;
mod opening_book;
pub(super) mod optimal;
mod play_out;
pub(super) mod sampled;
mod top_guesses;
mod tree_walk;

pub(super) use self::built_in::Algorithm;
pub use self::evaluate::{evaluate, evaluate_opening};
pub(super) use self::heuristic::Criterion;
#[cfg(feature = "generators")]
pub use self::opening_book::opening_text;
pub use self::play_out::{PlayOutError, play_out};
pub(super) use self::top_guesses::top_guesses;
