//! Spreading independent jobs over threads.

mod crew;
mod stream;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};

pub(crate) use self::crew::Crew;
pub(crate) use self::stream::stream;

/// The result of a thread. If it panicked, the panic goes on here.
fn joined<T>(handle: ScopedJoinHandle<'_, T>) -> T {
    handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// What `own` returns on this thread, and then what `help` returns on each of `helpers` more.
pub(crate) fn with_helpers<T: Send>(
    helpers: usize,
    help: impl Fn() -> T + Sync,
    own: impl FnOnce() -> T,
) -> Vec<T> {
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (0..helpers)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, &help).ok())
            .collect();
        std::iter::once(own()).chain(helpers.into_iter().map(joined)).collect()
    })
}

/// What `work` returns on this thread, and on as many more as make `threads`.
fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    with_helpers(threads.saturating_sub(1), &work, &work)
}

/// Applies `job` to every item and returns the results in the items' order.
///
/// Items are started in order, each by the next free thread, and each thread passes its own
/// `state()` to its jobs. The searches rely on both, which a work-stealing pool does not give.
pub(crate) fn map<T: Sync, S, R: Send>(
    items: &[T],
    threads: NonZeroUsize,
    state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, &T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut state = state();
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return results };
            results.push((index, job(&mut state, item)));
        }
    };
    let mut results: Vec<_> =
        on_threads(threads.get().min(items.len()), work).into_iter().flatten().collect();
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
