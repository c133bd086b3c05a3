//! Searches on worker threads, so that the screen stays live.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::{self, JoinHandle};

use ai::StopFlag;

type Waker = Arc<dyn Fn() + Send + Sync>;

/// Starts jobs, and wakes the event loop when one ends.
#[derive(Clone)]
pub struct Workshop(Waker);

impl Workshop {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let stop = StopFlag::default();
        let (watched, wake) = (stop.clone(), Arc::clone(&self.0));
        let thread = thread::spawn(move || {
            // A panic is passed on too, so that the event loop can end tidily.
            let _ = sender
                .send(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&watched))));
            wake();
        });
        Task::Running(Job { stop, result, thread: Some(thread) })
    }
}

/// Dropping a job stops it, so an answer that is outdated never arrives.
pub struct Job<T> {
    stop: StopFlag,
    result: Receiver<thread::Result<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A result that may not have been asked for, or not have arrived.
#[derive(Default)]
pub enum Task<T> {
    #[default]
    Idle,
    Running(Job<T>),
    Done(T),
}

impl<T> Task<T> {
    /// Takes in the result if it has arrived.
    pub fn poll(&mut self) {
        if let Self::Running(job) = self {
            match job.result.try_recv() {
                Ok(result) => {
                    *self =
                        Self::Done(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                }
                Err(TryRecvError::Empty | TryRecvError::Disconnected) => {}
            }
        }
    }

    /// Hands over the result if it has arrived, and is then idle.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        match std::mem::take(self) {
            Self::Done(result) => Some(result),
            other => {
                *self = other;
                None
            }
        }
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }
}
