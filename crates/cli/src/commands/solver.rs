//! Makes the solvers for the commands that have no flags to configure one.

use std::num::NonZeroUsize;

use ai::link4::{Solver, SolverOptions};
use core_board::Variant;

use crate::system::failure::{Failure, Result};
use crate::system::machine;

/// Each thread adds a small table of its own, and a game should not take much memory.
const MAX_GAME_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// Makes a solver whose searches take one thread each. A match runs many games at once, and the
/// threads of those games all ask this solver.
pub fn for_matches(variant: Variant) -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.variant = variant;
    Solver::new(&options).map_err(Failure::data)
}

/// Makes a solver that puts several threads on each search, because a person waits for the answer.
pub fn for_games() -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.threads = machine::cores().min(MAX_GAME_THREADS);
    Solver::new(&options).map_err(Failure::data)
}
