//! Threads that go to wherever a recursive search has work to spare.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread;

use crate::parallel::joined;

/// Counts the threads that could be working and are not.
pub(super) struct Crew(AtomicIsize);

impl Crew {
    pub fn new(threads: NonZeroUsize) -> Self {
        Self(AtomicIsize::new((threads.get() - 1).try_into().unwrap_or(isize::MAX)))
    }

    fn hire(&self) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then_some(idle - 1)).is_ok()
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
            self.0.fetch_add(1, Relaxed);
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
            self.0.fetch_add(1, Relaxed);
            let result = helpers.into_iter().try_for_each(joined);
            self.0.fetch_sub(1, Relaxed);
            result
        })
    }
}
