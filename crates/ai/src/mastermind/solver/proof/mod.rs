//! Finds the exact cost of a set of candidates, by branch and bound.
//!
//! The search keeps the cost of the best guess so far, and skips every guess whose lower bound is
//! no better. Its speed therefore comes from bounds that are tight and cheap. Read the files in
//! this order:
//!
//! - `lower_bound` bounds the cost of a set by counting, without any search.
//! - `worker` holds what the threads share, and counts each thread's work.
//! - `guess_bounds` bounds the cost of every guess at a node in one scan, and lists the promising
//!   ones.
//! - `branch_and_bound` searches those guesses recursively. It implements the methods of a worker
//!   that the rest of the solver calls.

mod branch_and_bound;
mod guess_bounds;
mod lower_bound;
mod worker;

pub(super) use self::lower_bound::{Depth, EXACT, small_set_limit};
pub(super) use self::worker::{SolverTables, SolverWorker};
