//! The thread that runs jobs, so that the screen stays live.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use play::{Finished, Job, Watch, Worker};

/// A finished job, or the panic of one, which is passed on so that the event loop can end tidily.
pub struct Outcome(thread::Result<Box<Finished>>);

/// Dropping it stops the job and waits for the thread, so that no engine is left behind.
pub struct Runner {
    queue: Option<Sender<(Job, Watch)>>,
    current: Option<(Job, Watch)>,
    thread: Option<JoinHandle<()>>,
}

impl Runner {
    /// `deliver` is called on the other thread.
    pub fn new(mut worker: Worker, deliver: impl Fn(Outcome) + Send + 'static) -> Self {
        let (queue, jobs) = mpsc::channel::<(Job, Watch)>();
        let thread = thread::spawn(move || {
            for (job, watch) in jobs.iter().filter(|(_, watch)| !watch.stop.is_raised()) {
                let outcome =
                    catch_unwind(AssertUnwindSafe(|| worker.run(job, &watch).map(Box::new)));
                outcome.transpose().into_iter().map(Outcome).for_each(&deliver);
            }
        });
        Self { queue: Some(queue), current: None, thread: Some(thread) }
    }

    /// Has `wanted` run, and stops any other job.
    pub fn run_only(&mut self, wanted: Option<Job>) {
        if wanted.as_ref() == self.current.as_ref().map(|(job, _)| job) {
            return;
        }
        if let Some((_, watch)) = self.current.take() {
            watch.stop.raise();
        }
        self.current = wanted.map(|job| (job, Watch::default()));
        if let (Some(queue), Some(current)) = (&self.queue, &self.current) {
            let _ = queue.send(current.clone());
        }
    }

    /// Notes that a job has come back, and gives its result.
    pub fn collect(&mut self, Outcome(outcome): Outcome) -> Finished {
        let finished = outcome.unwrap_or_else(|panic| resume_unwind(panic));
        if self.current.as_ref().is_some_and(|(job, _)| job == finished.job()) {
            self.run_only(None);
        }
        *finished
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// How much of the current job is done, if it can tell.
    pub fn share(&self) -> Option<f64> {
        self.current.as_ref()?.1.progress.share()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.run_only(None);
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
