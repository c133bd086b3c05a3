//! Threads that go to wherever a search has work to spare.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread;

use super::joined;

/// Counts the threads that could be working and are not. Below zero, too many are.
pub(crate) struct Crew(AtomicIsize);

impl Crew {
    /// A crew of which the caller is the one member at work.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self(AtomicIsize::new((threads.get() - 1).try_into().unwrap_or(isize::MAX)))
    }

    /// A crew of which nobody is at work yet.
    pub fn idle(threads: NonZeroUsize) -> Self {
        Self(AtomicIsize::new(threads.get().try_into().unwrap_or(isize::MAX)))
    }

    pub fn has_idle(&self) -> bool {
        self.0.load(Relaxed) > 0
    }

    /// Whether a thread has come back to work of its own while a helper had its place.
    pub fn is_overstaffed(&self) -> bool {
        self.0.load(Relaxed) < 0
    }

    /// Takes the place of an idle thread, if there is one, until [`Crew::release`].
    pub fn hire(&self) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then_some(idle - 1)).is_ok()
    }

    pub fn release(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Counts this thread as working during `work`, whether or not there is a place for it.
    pub fn occupy<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.fetch_sub(1, Relaxed);
        let result = work();
        self.release();
        result
    }

    /// Calls `step` on `own` until it returns false. Whenever a thread is idle and `has_more`, it
    /// joins in with a state from `fresh`.
    ///
    /// The first step is taken alone, because its result usually makes the others cheaper.
    pub fn repeat<S, E: Send>(
        &self,
        own: &mut S,
        fresh: impl Fn() -> S + Sync,
        step: impl Fn(&mut S) -> Result<bool, E> + Sync,
        has_more: impl Fn() -> bool,
    ) -> Result<(), E> {
        let help = || {
            let mut state = fresh();
            let result =
                std::iter::repeat_with(|| step(&mut state)).find(|step| !matches!(step, Ok(true)));
            self.release();
            result.transpose().map(drop)
        };
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            while step(own)? {
                if has_more() && self.hire() {
                    // If the system refuses a thread, the crew is one smaller from now on.
                    helpers.extend(thread::Builder::new().spawn_scoped(scope, help));
                }
            }
            if helpers.is_empty() {
                return Ok(());
            }
            // While this thread waits, its helpers may hire another in its place.
            self.release();
            let result = helpers.into_iter().try_for_each(joined);
            self.0.fetch_sub(1, Relaxed);
            result
        })
    }
}
