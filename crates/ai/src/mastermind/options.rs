//! What all Mastermind searches take, and how they fail.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use core_scoring::Rules;
use web_time::Instant;

use super::Codebreaker;
use super::cost::{LOSS, Total};
use crate::{Kernel, Limits, StopFlag};

/// How far a search has come, for a progress display. Clones share the one count.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    steps: AtomicU64,
    /// In units of the search's own choice. 0 if it cannot tell.
    work_planned: AtomicU64,
    work_done: AtomicU64,
    /// 0 while there is none.
    best_total: AtomicU64,
}

impl Progress {
    /// The steps done so far. Each search says what its steps are.
    pub fn steps(&self) -> u64 {
        self.0.steps.load(Relaxed)
    }

    /// An estimate of the share of the work that is done, from 0 to 1, or `None` if the search
    /// cannot tell.
    pub fn share(&self) -> Option<f64> {
        let (done, planned) = (self.0.work_done.load(Relaxed), self.0.work_planned.load(Relaxed));
        (planned > 0).then(|| (done as f64 / planned as f64).min(1.0))
    }

    /// The total of the best strategy so far, if the search keeps one and has found one.
    pub fn best_total(&self) -> Option<u64> {
        Some(self.0.best_total.load(Relaxed)).filter(|total| (1..LOSS).contains(total))
    }

    pub(super) fn set_best(&self, total: Total) {
        self.0.best_total.store(total, Relaxed);
    }

    pub(super) fn advance(&self, steps: usize) {
        self.0.steps.fetch_add(steps as u64, Relaxed);
    }

    pub(super) fn found_secret(&self) {
        self.advance(1);
        self.finish_work(1);
    }

    pub(super) fn plan_work(&self, units: u64) {
        self.0.work_planned.fetch_add(units, Relaxed);
    }

    pub(super) fn finish_work(&self, units: u64) {
        self.0.work_done.fetch_add(units, Relaxed);
    }
}

/// How a search runs. No option changes its result. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The threads that share the work. The default is one.
    pub threads: NonZeroUsize,
    /// The code path. The default is the fastest one here.
    pub kernel: Kernel,
    /// Ends the search early.
    pub stop: StopFlag,
    /// Counts the work done.
    pub progress: Progress,
    /// The further limits of a strategy's context, and the guesses tried under them.
    budget: Option<Arc<(Limits, AtomicU64)>>,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            kernel: Kernel::default(),
            stop: StopFlag::default(),
            progress: Progress::default(),
            budget: None,
        }
    }
}

impl SearchOptions {
    /// The default, ended by any of `limits`. Each guess that is tried counts as a node.
    pub(super) fn within(limits: &Limits) -> Self {
        let has_budget = limits.deadline.is_some() || limits.nodes.is_some();
        let budget = has_budget.then(|| Arc::new((limits.clone(), AtomicU64::new(0))));
        Self { stop: limits.stop.clone(), budget, ..Self::default() }
    }

    /// These options, ended after `time` too.
    pub(super) fn lasting(&self, time: Duration) -> Self {
        let limits = Limits { deadline: Instant::now().checked_add(time), ..Limits::default() };
        Self { budget: Self::within(&limits).budget, ..self.clone() }
    }

    /// Counts `guesses` more as tried, and checks that the search may go on.
    #[inline]
    pub(super) fn spend(&self, guesses: usize) -> Result<(), SearchError> {
        let is_used_up = |(limits, tried): &(Limits, AtomicU64)| {
            limits.reached(tried.fetch_add(guesses as u64, Relaxed) + guesses as u64)
        };
        let ends = self.stop.is_raised() || self.budget.as_deref().is_some_and(is_used_up);
        if ends { Err(SearchError::Stopped) } else { Ok(()) }
    }

    pub(super) fn check_stop(&self) -> Result<(), SearchError> {
        self.spend(0)
    }
}

/// Why a search gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The rules have more codes than the work allows.
    #[error("these rules have {codes} codes, and {work} handles at most {limit}; {}", advice(*.instead))]
    #[non_exhaustive]
    TooLarge {
        /// The name of the strategy or search that refused.
        work: &'static str,
        /// The number of codes under the rules.
        codes: usize,
        /// The most codes that it takes.
        limit: usize,
        /// A strategy that does the same job under these rules, if any does.
        instead: Option<Codebreaker>,
    },
    /// No code fits the clues.
    #[error("no code fits the clues")]
    NothingFits,
    /// The stop flag was raised.
    #[error("the search was stopped")]
    Stopped,
}

impl SearchError {
    /// Refuses `work`, and names a strategy to use `instead`, if `rules` have over `limit` codes.
    pub(super) fn check_size(
        work: &'static str,
        rules: Rules,
        limit: usize,
        instead: Option<Codebreaker>,
    ) -> Result<(), Self> {
        let codes = rules.code_count();
        if codes <= limit { Ok(()) } else { Err(Self::TooLarge { work, codes, limit, instead }) }
    }
}

fn advice(instead: Option<Codebreaker>) -> String {
    match instead {
        Some(codebreaker) => format!("the strategy {codebreaker} works at this size"),
        None => "choose fewer pegs or colours, or crack single codes with the strategy consistent"
            .into(),
    }
}
