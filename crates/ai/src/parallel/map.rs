//! A parallel map over a slice.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::threads::on_threads;

/// Applies `job` to every item and returns the results in the items' order.
///
/// Items are started in order, each by the next free thread, and each thread passes its own
/// `new_state()` to its jobs. The searches rely on both, which a work-stealing pool does not give.
pub(crate) fn map<T: Sync, S, R: Send>(
    items: &[T],
    threads: NonZeroUsize,
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, &T) -> R + Sync,
) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    let run_jobs = || {
        let mut state = new_state();
        let mut results = Vec::new();
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return results };
            results.push((index, job(&mut state, item)));
        }
    };
    let results_by_thread = on_threads(threads.get().min(items.len()), run_jobs);

    let mut results: Vec<_> = results_by_thread.into_iter().flatten().collect();
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
