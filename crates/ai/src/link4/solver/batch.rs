//! Many positions on all threads.

use std::ops::ControlFlow;
use std::sync::Arc;

use core_board::Position;

use super::{SolveError, Solver};
use crate::Limits;
use crate::link4::Score;
use crate::parallel::{self, Crew};

impl Solver {
    /// What [`Solver::solve`] gives for each of `positions`, in order, by [`Solver::stream`]. Each
    /// position has the nodes of `limits` to itself.
    pub fn solve_all(
        &self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<Score, SolveError>> {
        self.collect(positions, |solver, position| solver.solve(position, limits))
    }

    /// What [`Solver::analyze`] gives for each of `positions`, in the way of
    /// [`Solver::solve_all`].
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
    /// results are held. It returns when the items end, or when `emit` has broken and the jobs and
    /// the wait for an item that were under way have ended.
    pub fn stream<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        job: impl Fn(&Self, T) -> R + Sync,
        emit: impl FnMut(R) -> ControlFlow<()> + Send,
    ) {
        let crew = Arc::new(Crew::idle(self.threads));
        let member = || Self { batch_crew: Some(Arc::clone(&crew)), ..self.clone() };
        let job = |solver: &mut Self, item| crew.occupy(|| job(solver, item));
        parallel::stream(items, self.threads, member, job, emit);
    }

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
