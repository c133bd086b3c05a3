//! Runs jobs on this thread while the player waits, and shows their progress.

use ai::link4::Solver;
use play::{Finished, Job, JobHandle, Session, Worker};

use crate::system::failure::{Failure, Result};
use crate::system::progress::{self, ProgressReport};
use crate::system::signals;

/// Runs one job at a time, and blocks until it is done.
pub struct ForegroundRunner {
    pub worker: Worker,
    /// The worker's solver, whose count of searched positions is shown as the progress.
    pub solver: Solver,
}

impl ForegroundRunner {
    /// Runs `job` to its end. A signal stops it, with [`Failure::Interrupted`].
    pub fn run(&mut self, job: Job) -> Result<Finished> {
        let mut handle = JobHandle::default();
        handle.stop = signals::stop_flag();
        let nodes_before = self.solver.nodes();
        let read_progress = || ProgressReport {
            share: handle.progress.share(),
            ..ProgressReport::nodes_searched(&self.solver, nodes_before)
        };
        let finished = progress::show_during(read_progress, || self.worker.run(job, &handle));
        finished.ok_or(Failure::Interrupted)
    }

    /// Runs the jobs of `session` until it waits for none, and returns it.
    pub fn finish_jobs<S: Session>(&mut self, mut session: S) -> Result<S> {
        while let Some(job) = session.job() {
            session.accept(self.run(job)?).map_err(Failure::data)?;
        }
        Ok(session)
    }
}
