//! The limits that end a search early: a stop flag, a deadline, a number of nodes and a depth.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// A flag with which another thread can end searches. All clones of a flag share its state.
#[derive(Clone, Debug, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    /// Asks every search that watches this flag to end soon. The flag stays raised.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`StopFlag::raise`] has been called on this flag or a clone.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget of one call, however many searches it makes. The default has no limit.
///
/// ```
/// use ai::{Limits, StopFlag};
///
/// let stop = StopFlag::default();
/// let mut limits = Limits::until(&stop);
/// limits.nodes = Some(1000);
/// assert!(!limits.reached(999));
/// assert!(limits.reached(1000));
///
/// stop.raise();
/// assert!(limits.reached(0));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The search ends soon after this is raised.
    pub stop: StopFlag,
    /// The search ends soon after this moment.
    pub deadline: Option<Instant>,
    /// The search ends soon after a thread has visited this many positions.
    pub nodes: Option<u64>,
    /// A search by iterative deepening looks at most this many moves ahead.
    pub depth: Option<u32>,
}

impl Limits {
    /// Creates limits that end a search only when `stop` is raised.
    pub fn until(stop: &StopFlag) -> Self {
        Self { stop: stop.clone(), ..Self::default() }
    }

    /// Whether a search that has visited `nodes` positions should end. It reads the clock if there
    /// is a deadline.
    pub fn reached(&self, nodes: u64) -> bool {
        self.stop.is_raised()
            || self.nodes.is_some_and(|limit| nodes >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
