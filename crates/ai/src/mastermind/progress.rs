//! Counters through which a running search tells another thread how far it has come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How far a search has come, for a progress display. All clones share the same counters.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<ProgressCounters>);

#[derive(Debug, Default)]
struct ProgressCounters {
    steps: AtomicU64,
    /// The work that the search expects, in units of its own choice. It is 0 if the search cannot
    /// tell.
    work_planned: AtomicU64,
    /// The work that is done, in the same units.
    work_done: AtomicU64,
    /// The best strategy's number of guesses over all secrets, or 0 while there is no strategy.
    best_total: AtomicU64,
}

impl Progress {
    /// Returns the number of steps done so far. Each search documents what its steps are.
    pub fn steps(&self) -> u64 {
        self.0.steps.load(Relaxed)
    }

    /// Returns an estimate of the share of the work that is done, from 0 to 1, or `None` if the
    /// search cannot tell.
    pub fn share(&self) -> Option<f64> {
        let done = self.0.work_done.load(Relaxed);
        let planned = self.0.work_planned.load(Relaxed);
        (planned > 0).then(|| (done as f64 / planned as f64).min(1.0))
    }

    /// Returns how many guesses the best strategy so far needs, summed over all secrets. It is
    /// `None` unless the search reports this and has a strategy that finds every secret.
    pub fn best_total(&self) -> Option<u64> {
        match self.0.best_total.load(Relaxed) {
            0 => None,
            total => Some(total),
        }
    }

    pub(super) fn set_best_total(&self, total: Option<u64>) {
        self.0.best_total.store(total.unwrap_or(0), Relaxed);
    }

    pub(super) fn add_steps(&self, steps: usize) {
        self.0.steps.fetch_add(steps as u64, Relaxed);
    }

    /// Counts one secret as found, for a search in which each is a step and a unit of work.
    pub(super) fn add_found_secret(&self) {
        self.add_steps(1);
        self.add_finished_work(1);
    }

    pub(super) fn add_planned_work(&self, units: u64) {
        self.0.work_planned.fetch_add(units, Relaxed);
    }

    pub(super) fn add_finished_work(&self, units: u64) {
        self.0.work_done.fetch_add(units, Relaxed);
    }
}
