//! Running long work on a thread of its own, while the calling thread serves Python.
//!
//! Only Python's main thread receives Ctrl-C, and many agents must be called on the thread that
//! made them. So the calling thread waits without the interpreter's lock, and takes the lock only to
//! check for signals, to report progress, and to make the Python calls that the work asks for.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ai::StopFlag;
use pyo3::prelude::*;

/// The time between two checks for signals, and between two reports of progress.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A Python function that takes the count of the work done, if the user wants progress.
pub type ProgressCallback = Option<Py<PyAny>>;

/// Something that the work asks the calling thread to do with the interpreter.
type PythonCall = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// The work's handle on the thread that called from Python.
#[derive(Clone)]
pub struct CallingThread {
    /// This flag is set after any Python exception, and the work's result is then dropped.
    pub stop: StopFlag,
    calls: Sender<PythonCall>,
}

impl CallingThread {
    /// Runs `call` on the calling thread, and waits for its result. Returns `None` if it, or
    /// anything before it, has raised an exception.
    pub fn run<T: Send + 'static>(
        &self,
        call: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (result_sender, result) = mpsc::channel();
        let call_and_reply: PythonCall = Box::new(move |py| {
            // The receiver waits below until this closure is dropped, so sending cannot fail.
            let _ = result_sender.send(call(py)?);
            Ok(())
        });
        self.calls.send(call_and_reply).ok()?;
        result.recv().ok()
    }
}

/// A count of finished items, which the work adds to while the calling thread reads it.
#[derive(Default)]
pub struct WorkCounter(AtomicU64);

impl WorkCounter {
    pub fn add_one(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    pub fn set(&self, count: usize) {
        self.0.store(count as u64, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// Runs `work` on another thread, and meanwhile passes what `work_done` counts to `progress`.
///
/// The first exception, whether from Ctrl-C, `progress` or a call that the work asks for, raises the
/// work's stop flag, and is returned once the work has ended.
pub fn run_in_background<T: Send>(
    py: Python<'_>,
    progress: &ProgressCallback,
    work_done: impl Fn() -> u64 + Sync,
    work: impl FnOnce(&CallingThread) -> T + Send,
) -> PyResult<T> {
    let poll = |py: Python<'_>| {
        py.check_signals()?;
        if let Some(progress) = progress {
            progress.call1(py, (work_done(),))?;
        }
        Ok(())
    };
    let stop = StopFlag::default();
    let (calls, call_queue) = mpsc::channel();
    let calling_thread = CallingThread { stop: stop.clone(), calls };

    let result = py.detach(|| {
        thread::scope(|scope| -> PyResult<T> {
            let worker =
                thread::Builder::new().spawn_scoped(scope, move || work(&calling_thread))?;
            let served = serve_calls(call_queue, poll);
            // After an exception this stops the work. Otherwise the work has ended already.
            stop.raise();
            let result = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            served?;
            Ok(result)
        })
    })?;

    // This reports the final count.
    poll(py)?;
    Ok(result)
}

/// Makes the calls in `call_queue`, and calls `poll` at intervals. It returns when the work has
/// dropped every [`CallingThread`], or with the first exception.
fn serve_calls(
    call_queue: Receiver<PythonCall>,
    poll: impl Fn(Python<'_>) -> PyResult<()>,
) -> PyResult<()> {
    let mut last_poll = Instant::now();
    loop {
        match call_queue.recv_timeout(POLL_INTERVAL) {
            Ok(call) => Python::attach(call)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if last_poll.elapsed() >= POLL_INTERVAL {
            Python::attach(&poll)?;
            last_poll = Instant::now();
        }
    }
}
