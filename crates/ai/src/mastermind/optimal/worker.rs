//! The threads of a search: what they share, and how each counts its work.

use std::num::NonZeroUsize;

use super::bounds::Fact;
use crate::mastermind::guesses::GuessLists;
use crate::mastermind::memo::Memo;
use crate::mastermind::space::Space;
use crate::mastermind::{SearchError, SearchOptions};
use crate::parallel::Crew;

/// Progress is reported in steps of this many sets, so that threads do not fight over the count.
const PROGRESS_STEP: usize = 256;
/// Besides its secrets, a scan costs about as much as this many more.
const SCAN_OVERHEAD: usize = 10;
/// Putting a secret into its cell, and bounding that, costs about as much as scoring it this often.
const PARTITION_COST: usize = 500;

pub(in crate::mastermind) struct Shared<'a> {
    pub space: &'a Space,
    pub lists: GuessLists<'a>,
    pub(super) memo: Memo<Fact>,
    crew: Crew,
}

impl<'a> Shared<'a> {
    pub fn new(space: &'a Space, threads: NonZeroUsize) -> Self {
        Self {
            space,
            lists: GuessLists::new(space),
            memo: Memo::new(space.ids().len()),
            crew: Crew::new(threads),
        }
    }

    pub fn worker<'s>(&'s self, options: &'s SearchOptions) -> Worker<'s, 'a> {
        Worker { shared: self, options, quota: u64::MAX, scans: 0 }
    }
}

pub(in crate::mastermind) struct Worker<'s, 'a> {
    pub shared: &'s Shared<'a>,
    pub options: &'s SearchOptions,
    /// The work that this thread may still do, in guesses scored against secrets. Unlike a
    /// deadline, it ends a search at the same point on every machine.
    pub quota: u64,
    scans: usize,
}

impl Worker<'_, '_> {
    /// Counts a scan of `guesses` against `secrets`, and checks that the quota covers it.
    pub fn charge(&mut self, guesses: usize, secrets: usize) -> Result<(), SearchError> {
        self.scans += 1;
        if self.scans.is_multiple_of(PROGRESS_STEP) {
            self.options.progress.advance(PROGRESS_STEP);
        }
        self.use_quota(guesses as u64 * (secrets + SCAN_OVERHEAD) as u64)
    }

    pub(super) fn charge_partition(&mut self, secrets: usize) -> Result<(), SearchError> {
        self.use_quota((secrets * PARTITION_COST) as u64)
    }

    fn use_quota(&mut self, work: u64) -> Result<(), SearchError> {
        self.quota = self.quota.checked_sub(work).ok_or(SearchError::Stopped)?;
        Ok(())
    }

    /// Repeats `step` until it returns false. Idle threads join in while there is `more` to do.
    pub fn with_idle_threads(
        &mut self,
        step: impl Fn(&mut Worker<'_, '_>) -> Result<bool, SearchError> + Sync,
        more: impl Fn() -> bool,
    ) -> Result<(), SearchError> {
        let (shared, options) = (self.shared, self.options);
        shared.crew.repeat(self, || shared.worker(options), |worker| step(worker), more)
    }
}

impl Drop for Worker<'_, '_> {
    fn drop(&mut self) {
        self.options.progress.advance(self.scans % PROGRESS_STEP);
    }
}
