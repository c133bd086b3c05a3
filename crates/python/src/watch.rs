//! Long work on a thread of its own, while the caller's thread stays Python's.
//!
//! Only the main thread hears Ctrl-C, and many agents must be called on the thread that made them.
//! So the caller's thread waits without the interpreter's lock, and takes it for each errand.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ai::StopFlag;
use pyo3::prelude::*;

/// The time between two looks at the signals, and two reports of progress.
const POLL: Duration = Duration::from_millis(50);

type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// A Python function that takes the count of the work done.
pub type Progress = Option<Py<PyAny>>;

/// The work's line to the thread that called.
#[derive(Clone)]
pub struct Caller {
    /// Raised by any exception, after which the work's result is dropped.
    pub stop: StopFlag,
    errands: Sender<Errand>,
}

impl Caller {
    /// What `errand` gives on the caller's thread, or `None` if it or anything before it has raised.
    pub fn run<T: Send + 'static>(
        &self,
        errand: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = mpsc::channel();
        let errand: Errand = Box::new(move |py| errand(py).map(|value| drop(reply.send(value))));
        self.errands.send(errand).ok()?;
        result.recv().ok()
    }
}

/// Runs `work`, and meanwhile shows `count` to `progress`.
pub fn watch<T: Send>(
    py: Python<'_>,
    progress: &Progress,
    count: impl Fn() -> u64 + Sync,
    work: impl FnOnce(&Caller) -> T + Send,
) -> PyResult<T> {
    let poll = |py: Python<'_>| {
        py.check_signals()?;
        progress.iter().try_for_each(|progress| progress.call1(py, (count(),)).map(drop))
    };
    let (stop, (errands, inbox)) = (StopFlag::default(), mpsc::channel());
    let caller = Caller { stop: stop.clone(), errands };
    let result = py.detach(|| {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || work(&caller))?;
            let served = serve(inbox, poll);
            stop.raise();
            let result = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            served.map(|()| result)
        })
    })?;
    poll(py).map(|()| result)
}

/// Returns when the work has dropped its [`Caller`], or with the first exception.
fn serve(inbox: Receiver<Errand>, poll: impl Fn(Python<'_>) -> PyResult<()>) -> PyResult<()> {
    let mut polled = Instant::now();
    loop {
        match inbox.recv_timeout(POLL) {
            Ok(errand) => Python::attach(errand)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if polled.elapsed() >= POLL {
            Python::attach(&poll)?;
            polled = Instant::now();
        }
    }
}
