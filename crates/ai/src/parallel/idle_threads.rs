//! Shares a fixed number of threads between the nodes of a recursive search.
//!
//! There is no thread pool, only a count of free slots, like a semaphore that never blocks. A node
//! that has work to spare takes a slot and starts a helper thread, which frees the slot when it
//! ends.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread;

use super::threads::join;

/// The number of threads that are allowed to work but are not working. It is negative while more
/// threads work than are allowed.
pub(crate) struct IdleThreads(AtomicIsize);

impl IdleThreads {
    /// Allows `threads` threads, of which the calling thread is one and is already working.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self(AtomicIsize::new((threads.get() - 1).try_into().unwrap_or(isize::MAX)))
    }

    /// Allows `threads` threads, of which none is working yet.
    pub fn all_idle(threads: NonZeroUsize) -> Self {
        Self(AtomicIsize::new(threads.get().try_into().unwrap_or(isize::MAX)))
    }

    /// Whether a slot is free.
    pub fn has_idle(&self) -> bool {
        self.0.load(Relaxed) > 0
    }

    /// Whether too many threads are working. That happens when a thread returns to work of its own
    /// while a helper has its slot.
    pub fn is_oversubscribed(&self) -> bool {
        self.0.load(Relaxed) < 0
    }

    /// Takes a free slot until [`IdleThreads::release`] is called. Returns false if there is none.
    pub fn try_acquire(&self) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then_some(idle - 1)).is_ok()
    }

    /// Takes a slot even if none is free.
    fn force_acquire(&self) {
        self.0.fetch_sub(1, Relaxed);
    }

    /// Frees a slot.
    pub fn release(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Counts this thread as working while it runs `work`, whether or not a slot is free.
    pub fn occupy<T>(&self, work: impl FnOnce() -> T) -> T {
        self.force_acquire();
        let result = work();
        self.release();
        result
    }

    /// Calls `step` on `own_state` until it returns false or an error. After each step, if a slot
    /// is free and `is_help_wanted()`, a helper thread starts doing the same on a `new_state()`.
    ///
    /// The first step is taken alone, because its result usually makes the others cheaper. In
    /// parallel game-tree search, this rule is known as "young brothers wait".
    pub fn repeat_with_helpers<S, E: Send>(
        &self,
        own_state: &mut S,
        new_state: impl Fn() -> S + Sync,
        step: impl Fn(&mut S) -> Result<bool, E> + Sync,
        is_help_wanted: impl Fn() -> bool,
    ) -> Result<(), E> {
        let run_helper = || {
            let mut state = new_state();
            let result = loop {
                match step(&mut state) {
                    Ok(true) => {}
                    Ok(false) => break Ok(()),
                    Err(error) => break Err(error),
                }
            };
            self.release();
            result
        };
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            while step(own_state)? {
                if is_help_wanted() && self.try_acquire() {
                    // If the system refuses a thread, its slot stays taken and is not tried again.
                    if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, run_helper) {
                        helpers.push(helper);
                    }
                }
            }
            if helpers.is_empty() {
                return Ok(());
            }

            // While this thread waits, its helpers may use its slot for a helper of their own.
            self.release();
            let result = helpers.into_iter().try_for_each(join);
            self.force_acquire();
            result
        })
    }
}
