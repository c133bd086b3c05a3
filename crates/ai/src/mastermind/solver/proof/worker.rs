//! The threads of a search: the tables that they share, and how each one counts its work.

use std::num::NonZeroUsize;

use super::lower_bound::LowerBound;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::{CodeSpace, GuessLists};
use crate::mastermind::solver::memo::Memo;
use crate::parallel::IdleThreads;

/// Progress is reported once in this many scans, so that threads do not contend for its counter.
const SCANS_PER_REPORT: usize = 256;
/// The fixed work of a scan is about as much as scoring each guess against this many more
/// candidates.
const SCAN_OVERHEAD: usize = 10;
/// The work of putting one candidate into its part and bounding that part, in units of the quota.
const PARTITION_WORK: usize = 500;

/// The data that all threads of one search share.
pub(crate) struct SolverTables<'a> {
    pub space: &'a CodeSpace,
    pub guess_lists: GuessLists<'a>,
    /// The best lower bound that has been proved for each set of candidates.
    pub(super) memo: Memo<LowerBound>,
    idle_threads: IdleThreads,
}

impl<'a> SolverTables<'a> {
    /// Creates empty tables for a search on at most `threads` threads, including the calling one.
    pub fn new(space: &'a CodeSpace, threads: NonZeroUsize) -> Self {
        Self {
            space,
            guess_lists: GuessLists::new(space),
            memo: Memo::new(space.ids().len()),
            idle_threads: IdleThreads::new(threads),
        }
    }
}

/// One thread's handle on a search. `branch_and_bound.rs` has the methods that do the searching.
///
/// Those methods fail with [`SearchError::Stopped`] if the options stop the search or the quota
/// runs out. The memo keeps what they have proved by then.
pub(crate) struct SolverWorker<'t, 'a> {
    pub tables: &'t SolverTables<'a>,
    pub options: &'t SearchOptions,
    /// The work that this thread may still do. One unit is one guess scored against one candidate.
    /// Unlike a deadline, a quota ends a search at the same point on every machine.
    pub quota: u64,
    /// How many scans of a guess list this thread has made, which is its measure of progress.
    scans: usize,
}

impl<'t, 'a> SolverWorker<'t, 'a> {
    /// Creates a worker whose quota is unlimited.
    pub fn new(tables: &'t SolverTables<'a>, options: &'t SearchOptions) -> Self {
        Self { tables, options, quota: u64::MAX, scans: 0 }
    }

    /// Counts a scan of so many guesses against so many candidates, and takes it from the quota.
    pub fn charge_scan(&mut self, guesses: usize, candidates: usize) -> Result<(), SearchError> {
        self.scans += 1;
        if self.scans.is_multiple_of(SCANS_PER_REPORT) {
            self.options.progress.add_steps(SCANS_PER_REPORT);
        }
        self.use_quota(guesses as u64 * (candidates + SCAN_OVERHEAD) as u64)
    }

    /// Takes the work of partitioning so many candidates from the quota.
    pub(super) fn charge_partition(&mut self, candidates: usize) -> Result<(), SearchError> {
        self.use_quota((candidates * PARTITION_WORK) as u64)
    }

    fn use_quota(&mut self, work: u64) -> Result<(), SearchError> {
        self.quota = self.quota.checked_sub(work).ok_or(SearchError::Stopped)?;
        Ok(())
    }

    /// Repeats `step` until it returns false. While `is_help_wanted()`, idle threads join in, each
    /// with a worker of its own.
    pub fn repeat_with_helpers(
        &mut self,
        step: impl Fn(&mut SolverWorker<'_, '_>) -> Result<bool, SearchError> + Sync,
        is_help_wanted: impl Fn() -> bool,
    ) -> Result<(), SearchError> {
        let Self { tables, options, .. } = *self;
        let new_worker = || Self::new(tables, options);
        tables.idle_threads.repeat_with_helpers(
            self,
            new_worker,
            |worker| step(worker),
            is_help_wanted,
        )
    }
}

impl Drop for SolverWorker<'_, '_> {
    /// Reports the scans since the last report.
    fn drop(&mut self) {
        self.options.progress.add_steps(self.scans % SCANS_PER_REPORT);
    }
}
