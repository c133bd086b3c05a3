//! Runs jobs from an iterator of any length on several threads, and emits their results in order.
//!
//! Jobs finish in any order, so a result waits in a reorder buffer until all earlier ones are out.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::threads::on_threads;

/// The most jobs that may have started, counting from the oldest unfinished one. This bounds the
/// buffer's memory.
const MAX_AHEAD: usize = 1024;

/// Applies `job` to every item, and passes the results to `emit` in the order of the items.
///
/// The items may be endless or slow to come. A result is emitted as soon as all earlier ones are,
/// and no more jobs start once `emit` breaks. Each thread passes its own `new_state()` to its jobs.
pub(crate) fn stream<T, S, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: NonZeroUsize,
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, T) -> R + Sync,
    emit: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let max_items = items.size_hint().1.unwrap_or(usize::MAX);
    let input = Mutex::new(StreamInput { items: items.fuse(), next_index: 0 });
    let output = StreamOutput::new(emit);

    let take_item = || {
        let mut input = input.lock().ok()?;
        let index = input.next_index;
        if !output.wait_for_room(index) {
            return None;
        }
        let item = input.items.next()?;
        input.next_index += 1;
        Some((index, item))
    };
    on_threads(threads.get().min(max_items), || {
        let _guard = CloseOnPanic(&output);
        let mut state = new_state();
        while let Some((index, item)) = take_item() {
            let result = job(&mut state, item);
            output.submit(index, result);
        }
    });
}

/// The items that no thread has taken yet.
struct StreamInput<I> {
    items: I,
    next_index: usize,
}

/// The results that wait for an earlier one, and the function that they then go to.
struct ReorderBuffer<R, E> {
    emit: E,
    /// How many results have been emitted, which is also the index of the front of `pending`.
    emitted: usize,
    /// The results from that index on, with `None` for a job that is still running.
    pending: VecDeque<Option<R>>,
    /// Whether the stream has ended, because `emit` wants no more results or a job has panicked.
    is_closed: bool,
    /// Whether a thread sleeps until there is room in the buffer.
    has_waiter: bool,
}

impl<R, E: FnMut(R) -> ControlFlow<()>> ReorderBuffer<R, E> {
    /// Adds the result of the job with `index`, and emits every result whose turn has come.
    fn add(&mut self, index: usize, result: R) {
        let offset = index - self.emitted;
        if offset >= self.pending.len() {
            self.pending.resize_with(offset + 1, || None);
        }
        self.pending[offset] = Some(result);

        while !self.is_closed
            && let Some(result) = self.pending.front_mut().and_then(Option::take)
        {
            self.pending.pop_front();
            self.emitted += 1;
            self.is_closed = (self.emit)(result).is_break();
        }
    }
}

/// The reorder buffer as the threads share it.
struct StreamOutput<R, E> {
    buffer: Mutex<ReorderBuffer<R, E>>,
    has_room: Condvar,
}

impl<R, E> StreamOutput<R, E> {
    fn new(emit: E) -> Self {
        let buffer = ReorderBuffer {
            emit,
            emitted: 0,
            pending: VecDeque::new(),
            is_closed: false,
            has_waiter: false,
        };
        Self { buffer: Mutex::new(buffer), has_room: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, ReorderBuffer<R, E>> {
        self.buffer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the job with `index` may start. Returns false if the stream has ended instead.
    fn wait_for_room(&self, index: usize) -> bool {
        let mut buffer = self.lock();
        while !buffer.is_closed && index >= buffer.emitted + MAX_AHEAD {
            buffer.has_waiter = true;
            buffer = self.has_room.wait(buffer).unwrap_or_else(PoisonError::into_inner);
        }
        // A poisoned lock means that `emit` has panicked, which also ends the stream.
        !buffer.is_closed && !self.buffer.is_poisoned()
    }

    /// Adds the result of the job with `index` to the buffer, and wakes a thread that waits for
    /// room.
    fn submit(&self, index: usize, result: R)
    where
        E: FnMut(R) -> ControlFlow<()>,
    {
        let mut buffer = self.lock();
        buffer.add(index, result);
        let has_waiter = std::mem::take(&mut buffer.has_waiter);
        drop(buffer);

        // Waking is a system call, which costs more than a quick job, so it is done only if needed.
        if has_waiter {
            self.has_room.notify_all();
        }
    }
}

/// Ends the stream if its thread panics. The others would otherwise wait for ever for its result.
struct CloseOnPanic<'a, R, E>(&'a StreamOutput<R, E>);

impl<R, E> Drop for CloseOnPanic<'_, R, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().is_closed = true;
            self.0.has_room.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    const THREADS: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    #[test]
    fn an_endless_stream_keeps_its_order_and_stays_near_a_slow_job() {
        let started = AtomicUsize::new(0);
        // The first job waits until the others are as far ahead as they may be.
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
        let mut results = Vec::new();
        let emit = |result| {
            results.push(result);
            if result == 4999 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };

        stream(0.., THREADS, || (), job, emit);
        assert_eq!(results, (0..5000).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic = "the job failed"]
    fn a_panic_ends_an_endless_stream() {
        let job = |(): &mut (), item: usize| assert!(item != 7, "the job failed");
        stream(0.., THREADS, || (), job, ControlFlow::Continue);
    }
}
