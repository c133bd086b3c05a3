//! What all Mastermind searches take, and how they fail.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Codebreaker;
use crate::{Kernel, StopFlag};

/// A count that grows during a search, for a progress display. Clones share the one count.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// The steps done so far. Each search says what its steps are.
    pub fn steps(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub(super) fn advance(&self, steps: usize) {
        self.0.fetch_add(steps as u64, Relaxed);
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
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            kernel: Kernel::default(),
            stop: StopFlag::default(),
            progress: Progress::default(),
        }
    }
}

impl SearchOptions {
    pub(super) fn check_stop(&self) -> Result<(), SearchError> {
        if self.stop.is_raised() { Err(SearchError::Stopped) } else { Ok(()) }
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

fn advice(instead: Option<Codebreaker>) -> String {
    match instead {
        Some(codebreaker) => format!("the strategy {codebreaker} works at this size"),
        None => "choose fewer pegs or colours, or crack single codes with the strategy consistent"
            .into(),
    }
}
