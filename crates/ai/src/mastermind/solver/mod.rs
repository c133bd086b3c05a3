//! Searches for the strategy that needs the fewest guesses.
//!
//! The searches walk a tree. A *node* is a set of candidates, a move is a guess, and the children
//! of that move are the parts of its partition. All children must be solved, so their costs are
//! summed:
//!
//! ```text
//! cost(candidates) = the minimum over all guesses of (number of candidates + sum of cost(part))
//! ```
//!
//! The *cost* of a node is thus the total of guesses over all its candidates. Where the guesses are
//! limited, each secret that is not found in time adds a penalty that outweighs any number of
//! guesses.
//!
//! There are two algorithms. `proof` finds the exact cost by branch and bound. `rollout` finds a
//! good strategy where that would take too long, and calls `proof` for the small nodes. Read the
//! files in this order; each uses only those above it.
//!
//! - `cost` defines the cost, and the number of guesses that are left.
//! - `node_state` holds what a search knows about a node besides its candidates.
//! - `plan` holds a strategy for a node, with its cost.
//! - `memo` memoises results by their set of candidates.
//! - `proof/` proves lower bounds, and finally the exact cost.
//! - `rollout/` finds real strategies, whose costs are upper bounds.
//! - `root` starts either of them at the first guess, which may be given.
//! - `optimize` runs the proof to its end.
//! - `timed` lets the proof and the rollouts take turns until the time is up.
//! - `work_limit` says how long a player may be kept waiting.
//! - `guess_cost` proves the cost of some given guesses.
//! - `guess_limit` chooses one guess in a game whose guesses may run out.
//! - `compare` compares another strategy's total with the optimum or with a short search.

mod compare;
mod cost;
mod guess_cost;
mod guess_limit;
mod memo;
mod node_state;
mod optimize;
mod plan;
mod proof;
mod rollout;
mod root;
mod timed;
mod work_limit;

pub use self::compare::{Comparison, compare};
pub(super) use self::cost::{GuessesLeft, ProvedCost};
pub(super) use self::guess_cost::costs_of_guesses;
pub(super) use self::guess_limit::{
    Recommendation, best_guess_within_limit, replace_guess_if_it_loses,
};
pub(super) use self::optimize::{OptimalGuess, optimal_guess_without_limit, prove_optimum};
pub use self::optimize::{optimize, optimize_opening};
pub use self::timed::{BestFound, optimize_for, optimize_opening_for};
pub(super) use self::work_limit::WorkLimit;
