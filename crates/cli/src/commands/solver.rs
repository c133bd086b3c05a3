//! The solver behind a game's opponent, hints and review.

use std::num::NonZeroUsize;

use ai::link4::{Solver, SolverOptions};

use crate::system::failure::{Failure, Result};
use crate::system::machine;

/// Each thread adds a small table, and a game must stay small.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

pub fn for_games() -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.threads = machine::cores().min(MAX_THREADS);
    Solver::new(&options).map_err(Failure::data)
}
