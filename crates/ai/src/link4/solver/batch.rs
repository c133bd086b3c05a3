//! Solves many positions at once, spread over the solver's threads.

use std::ops::ControlFlow;
use std::sync::Arc;

use core_board::Position;

use super::error::SolveError;
use super::interface::Solver;
use crate::Limits;
use crate::link4::Score;
use crate::parallel::{self, IdleThreads};

impl Solver {
    /// Returns the result of [`Solver::solve`] for each of `positions`, in order. The threads share
    /// the work as in [`Solver::stream`]. The node limit of `limits` applies to each position
    /// alone.
    pub fn solve_all(
        &self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<Score, SolveError>> {
        self.collect(positions, |solver, position| solver.solve(position, limits))
    }

    /// Returns the result of [`Solver::analyze`] for each of `positions`, in order. Threads and
    /// limits work as in [`Solver::solve_all`].
    pub fn analyze_all(
        &self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<[Option<Score>; 7], SolveError>> {
        self.collect(positions, |solver, position| solver.analyze(position, limits))
    }

    /// Calls `job` for each of `items` with a solver to ask, and hands the results to `emit` in
    /// order, each as soon as it is known. Both run on any of this solver's threads.
    ///
    /// An item takes one thread, and threads without an item join the long searches of the others.
    /// So a lone position gets them all. The items may be endless or slow to come: at most 1,024
    /// results are held. It returns when the items end. If `emit` returns `Break`, it returns as
    /// soon as the running jobs, and any wait for the next item, have ended.
    pub fn stream<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        job: impl Fn(&Self, T) -> R + Sync,
        emit: impl FnMut(R) -> ControlFlow<()> + Send,
    ) {
        let idle_threads = Arc::new(IdleThreads::all_idle(self.threads));
        let solver_for_thread = || {
            let mut solver = self.clone();
            solver.batch_idle_threads = Some(Arc::clone(&idle_threads));
            solver
        };
        let run_job = |solver: &mut Self, item| idle_threads.occupy(|| job(solver, item));
        parallel::stream(items, self.threads, solver_for_thread, run_job, emit);
    }

    /// Runs `job` on each of `positions` by [`Solver::stream`], and returns all results.
    fn collect<R: Send>(
        &self,
        positions: &[Position],
        job: impl Fn(&Self, Position) -> R + Sync,
    ) -> Vec<R> {
        let mut results = Vec::with_capacity(positions.len());
        self.stream(positions.iter().copied(), job, |result| {
            results.push(result);
            ControlFlow::Continue(())
        });
        results
    }
}
