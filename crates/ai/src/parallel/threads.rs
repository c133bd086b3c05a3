//! Starts scoped threads and collects their results.

use std::thread::{self, ScopedJoinHandle};

/// Waits for a thread and returns its result. If it panicked, the panic continues on this thread.
pub(super) fn join<T>(handle: ScopedJoinHandle<'_, T>) -> T {
    handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs `own_work` on this thread while `helper_count` more threads each run `helper_work`. Returns
/// all their results, with this thread's first.
pub(crate) fn with_helpers<T: Send>(
    helper_count: usize,
    helper_work: impl Fn() -> T + Sync,
    own_work: impl FnOnce() -> T,
) -> Vec<T> {
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for _ in 0..helper_count {
            // If the system refuses a thread, the others do its share.
            if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, &helper_work) {
                helpers.push(helper);
            }
        }

        let mut results = vec![own_work()];
        for helper in helpers {
            results.push(join(helper));
        }
        results
    })
}

/// Runs `work` on `threads` threads, of which this thread is always one, and returns their results.
pub(super) fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    with_helpers(threads.saturating_sub(1), &work, &work)
}
