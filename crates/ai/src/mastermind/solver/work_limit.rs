//! How long a search may take while a player waits for it.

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
