//! The solvers of games and matches.

use std::num::NonZeroUsize;

use ai::link4::{Solver, SolverOptions};
use core_board::Variant;

use crate::system::failure::{Failure, Result};
use crate::system::machine;

/// Each thread adds a small table, and a game must stay small.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// Each thread of a match asks it for one move at a time.
pub fn for_matches(variant: Variant) -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.variant = variant;
    Solver::new(&options).map_err(Failure::data)
}

pub fn for_games() -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.threads = machine::cores().min(MAX_THREADS);
    Solver::new(&options).map_err(Failure::data)
}
