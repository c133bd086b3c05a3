//! Jobs from an iterator of any length, on several threads, with their results in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::on_threads;

/// How far the jobs may run ahead of the oldest unfinished one, which bounds the memory.
const MAX_AHEAD: usize = 1024;

/// The results that wait for an earlier one.
struct Backlog<R, E> {
    emit: E,
    emitted: usize,
    waiting: VecDeque<Option<R>>,
    /// No more results are wanted, or one will never come.
    is_closed: bool,
    is_awaited: bool,
}

impl<R, E: FnMut(R) -> ControlFlow<()>> Backlog<R, E> {
    /// Returns whether a job waits for room. Waking is a system call, which would cost more than a
    /// quick job.
    fn add(&mut self, index: usize, result: R) -> bool {
        let place = index - self.emitted;
        self.waiting.resize_with(self.waiting.len().max(place + 1), || None);
        self.waiting[place] = Some(result);
        while !self.is_closed
            && let Some(result) = self.waiting.front_mut().and_then(Option::take)
        {
            self.waiting.pop_front();
            self.emitted += 1;
            self.is_closed = (self.emit)(result).is_break();
        }
        std::mem::take(&mut self.is_awaited)
    }
}

struct Outlet<R, E> {
    backlog: Mutex<Backlog<R, E>>,
    has_room: Condvar,
}

impl<R, E> Outlet<R, E> {
    fn lock(&self) -> MutexGuard<'_, Backlog<R, E>> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the job with `index` may start, and tells whether it is still wanted.
    fn admits(&self, index: usize) -> bool {
        let is_full = |backlog: &mut Backlog<R, E>| {
            backlog.is_awaited = !backlog.is_closed && index >= backlog.emitted + MAX_AHEAD;
            backlog.is_awaited
        };
        self.has_room.wait_while(self.lock(), is_full).is_ok_and(|backlog| !backlog.is_closed)
    }
}

/// Closes the outlet if its thread panics, or the others would wait for ever for that result.
struct CloseOnPanic<'a, R, E>(&'a Outlet<R, E>);

impl<R, E> Drop for CloseOnPanic<'_, R, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().is_closed = true;
            self.0.has_room.notify_all();
        }
    }
}

/// [`map`](super::map) for items that may be endless or slow to come. It hands each result to
/// `emit` as soon as the earlier ones are out, and starts no more jobs once that breaks.
pub(crate) fn stream<T, S, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: NonZeroUsize,
    state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, T) -> R + Sync,
    emit: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let most_items = items.size_hint().1.unwrap_or(usize::MAX);
    let inlet = Mutex::new((0_usize, items.fuse()));
    let backlog =
        Backlog { emit, emitted: 0, waiting: VecDeque::new(), is_closed: false, is_awaited: false };
    let outlet = Outlet { backlog: Mutex::new(backlog), has_room: Condvar::new() };
    let next = || {
        let (taken, items) = &mut *inlet.lock().ok()?;
        let item = outlet.admits(*taken).then(|| items.next())??;
        *taken += 1;
        Some((*taken - 1, item))
    };
    on_threads(threads.get().min(most_items), || {
        let _guard = CloseOnPanic(&outlet);
        let mut state = state();
        while let Some((index, item)) = next() {
            let result = job(&mut state, item);
            if outlet.lock().add(index, result) {
                outlet.has_room.notify_all();
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    const THREADS: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    #[test]
    fn an_endless_stream_keeps_its_order_and_stays_near_a_slow_job() {
        let (started, mut results) = (AtomicUsize::new(0), Vec::new());
        let job = |(): &mut (), item: usize| {
            started.fetch_add(1, SeqCst);
            if item == 0 {
                while started.load(SeqCst) < MAX_AHEAD {
                    std::thread::yield_now();
                }
                std::thread::sleep(std::time::Duration::from_millis(20));
                assert_eq!(started.load(SeqCst), MAX_AHEAD);
            }
            item
        };
        stream(
            0..,
            THREADS,
            || (),
            job,
            |result| {
                results.push(result);
                if result == 4999 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        assert_eq!(results, (0..5000).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic = "the job failed"]
    fn a_panic_ends_an_endless_stream() {
        let job = |(): &mut (), item: usize| assert!(item != 7, "the job failed");
        stream(0.., THREADS, || (), job, ControlFlow::Continue);
    }
}
