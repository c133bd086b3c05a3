//! Runs jobs on a second thread, so that the screen stays live during a search.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use play::{Finished, Job, JobHandle, Worker};

/// A finished job, or the panic of one. A panic is passed on to the event loop's thread, so that
/// the program can give the terminal back before it ends.
pub struct JobResult(thread::Result<Box<Finished>>);

/// A job, and the handle that stops it and tells its progress.
#[derive(Clone)]
struct RunningJob {
    job: Job,
    handle: JobHandle,
}

/// Runs one job at a time. Dropping it stops that job and waits for the thread, so that no outside
/// engine is left behind.
pub struct BackgroundRunner {
    /// The queue of jobs for the thread. Like `thread`, it is `None` only while the runner is
    /// dropped.
    queue: Option<Sender<RunningJob>>,
    thread: Option<JoinHandle<()>>,
    current: Option<RunningJob>,
}

impl BackgroundRunner {
    /// Starts the thread, on which `deliver` is called with each result.
    pub fn new(mut worker: Worker, deliver: impl Fn(JobResult) + Send + 'static) -> Self {
        let (queue, jobs) = mpsc::channel();
        let thread = thread::spawn(move || {
            for RunningJob { job, handle } in jobs {
                if handle.stop.is_raised() {
                    continue;
                }
                match catch_unwind(AssertUnwindSafe(|| worker.run(job, &handle))) {
                    Ok(Some(finished)) => deliver(JobResult(Ok(Box::new(finished)))),
                    // The job was stopped, so nobody waits for it.
                    Ok(None) => {}
                    Err(panic) => deliver(JobResult(Err(panic))),
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread), current: None }
    }

    /// Starts the `wanted` job unless it is running already, and stops any other.
    pub fn run_only(&mut self, wanted: Option<Job>) {
        if wanted.as_ref() == self.current_job() {
            return;
        }
        if let Some(unwanted) = self.current.take() {
            unwanted.handle.stop.raise();
        }
        if let (Some(job), Some(queue)) = (wanted, &self.queue) {
            let next = RunningJob { job, handle: JobHandle::default() };
            // The thread catches panics, so it is there for as long as the queue is.
            let _ = queue.send(next.clone());
            self.current = Some(next);
        }
    }

    /// Notes that a job has come back, and returns it. If the job panicked, this resumes the panic.
    pub fn collect(&mut self, JobResult(result): JobResult) -> Finished {
        let finished = result.unwrap_or_else(|panic| resume_unwind(panic));
        if self.current_job() == Some(finished.job()) {
            self.run_only(None);
        }
        *finished
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// How much of the current job is done, from 0 to 1, if the job can tell.
    pub fn progress(&self) -> Option<f64> {
        self.current.as_ref()?.handle.progress.share()
    }

    fn current_job(&self) -> Option<&Job> {
        Some(&self.current.as_ref()?.job)
    }
}

impl Drop for BackgroundRunner {
    fn drop(&mut self) {
        self.run_only(None);
        // Closing the queue ends the thread's loop.
        self.queue = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
