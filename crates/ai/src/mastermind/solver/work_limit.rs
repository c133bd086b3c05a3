//! How long a search may take while a player waits for it.

use std::num::NonZeroUsize;

/// The [quota](super::proof::SolverWorker::quota) for each step of a quick answer. Using it up
/// usually takes under a second.
pub(super) const QUICK_QUOTA: u64 = 6_000_000_000;

/// How much work a search for one guess may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WorkLimit {
    /// A player is waiting, so the search settles for an estimate if the proof would take long.
    Quick,
    /// The search runs until it has a proof.
    Unlimited,
}

impl WorkLimit {
    /// The quota of a search with this limit, and how many of the `threads` it may use. A search
    /// that has a quota runs on one thread, so that its answer never varies.
    pub(super) fn quota_and_threads(self, threads: NonZeroUsize) -> (u64, NonZeroUsize) {
        match self {
            Self::Quick => (QUICK_QUOTA, NonZeroUsize::MIN),
            Self::Unlimited => (u64::MAX, threads),
        }
    }
}
