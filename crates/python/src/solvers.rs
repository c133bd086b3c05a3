//! The Link 4 solvers of this module, and running a search on all cores.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use ai::Limits;
use ai::link4::{SolveError, Solver, SolverOptions};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, run_in_background};
use crate::errors::search_error;

/// A solver with an empty table of its own, or a `MemoryError`.
pub fn new_solver() -> PyResult<Solver> {
    Solver::new(&SolverOptions::default())
        .map_err(|error| PyMemoryError::new_err(error.to_string()))
}

/// The solver that all calls share, so that each finds the proofs of the earlier ones.
pub fn shared_solver() -> PyResult<&'static Solver> {
    static SOLVER: OnceLock<Solver> = OnceLock::new();
    if let Some(solver) = SOLVER.get() {
        return Ok(solver);
    }
    let solver = new_solver()?;
    Ok(SOLVER.get_or_init(|| solver))
}

/// The number of `threads` if it is given, and otherwise one for each core.
pub fn threads_or_all_cores(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}

/// Runs `search` in the background with the shared solver on all cores, within `limits` and until
/// any exception. Progress counts the positions searched.
pub fn search_on_all_cores<T: Send>(
    py: Python<'_>,
    progress: &ProgressCallback,
    mut limits: Limits,
    search: impl FnOnce(&Solver, &Limits) -> Result<T, SolveError> + Send,
) -> PyResult<T> {
    let solver = shared_solver()?.with_threads(threads_or_all_cores(None));
    let nodes_before = solver.nodes();
    let nodes_searched = || solver.nodes() - nodes_before;
    let work = |calling_thread: &CallingThread| {
        limits.stop = calling_thread.stop.clone();
        search(&solver, &limits)
    };
    run_in_background(py, progress, nodes_searched, work)?.map_err(search_error)
}
