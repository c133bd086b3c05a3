//! Finds the exact cost of a set of candidates, by branch and bound.
//!
//! | File | Its job |
//! |---|---|
//! | `lower_bound` | Bounds the cost of a set by counting, without any search. |
//! | `worker` | Holds what the threads share, and counts each thread's work. |
//! | `guess_bounds` | Bounds the cost of every guess at a node in one scan, and lists the promising ones. |
//! | `branch_and_bound` | Searches those guesses recursively. It implements the methods of a worker that the rest of the solver calls. |

mod branch_and_bound;
mod guess_bounds;
mod lower_bound;
mod worker;

pub(super) use self::lower_bound::{EXACT, small_set_limit};
pub(super) use self::worker::{SolverTables, SolverWorker};
