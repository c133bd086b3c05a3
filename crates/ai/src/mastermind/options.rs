//! The options that every Mastermind search takes, and the check of whether it must stop.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::error::SearchError;
use super::progress::Progress;
use crate::{Kernel, Limits, StopFlag};

/// How a search runs. No option changes the result of a search that runs to its end.
///
/// Start from the default and change its fields:
///
/// ```
/// use ai::mastermind::{Codebreaker, SearchOptions, evaluate};
/// use core_scoring::Rules;
///
/// let mut options = SearchOptions::default();
/// options.threads = 2.try_into()?;
/// evaluate(Codebreaker::Knuth, Rules::default(), &options)?;
/// assert_eq!(options.progress.share(), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The number of threads that share the work. The default is one.
    pub threads: NonZeroUsize,
    /// The version of the inner loops to run. The default is the fastest on this processor.
    pub kernel: Kernel,
    /// The flag that ends the search early when it is raised.
    pub stop: StopFlag,
    /// The counters in which the search reports its progress.
    pub progress: Progress,
    /// A deadline or a limit on nodes, if the search has one.
    budget: Option<Arc<NodeBudget>>,
}

/// The limits of a search, and the number of nodes that all its threads have counted against them.
#[derive(Debug)]
struct NodeBudget {
    limits: Limits,
    nodes: AtomicU64,
}

impl NodeBudget {
    /// Returns a budget for `limits`, or `None` if they have neither a deadline nor a limit on
    /// nodes.
    fn new(limits: &Limits) -> Option<Arc<Self>> {
        if limits.deadline.is_none() && limits.nodes.is_none() {
            return None;
        }
        Some(Arc::new(Self { limits: limits.clone(), nodes: AtomicU64::new(0) }))
    }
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
    /// Returns the default options, with which a search ends at any of `limits`.
    pub(super) fn from_limits(limits: &Limits) -> Self {
        Self { stop: limits.stop.clone(), budget: NodeBudget::new(limits), ..Self::default() }
    }

    /// Returns these options with a deadline that is `time` from now, in place of any other budget.
    pub(super) fn with_time_limit(&self, time: Duration) -> Self {
        let limits = Limits { deadline: Instant::now().checked_add(time), ..Limits::default() };
        Self { budget: NodeBudget::new(&limits), ..self.clone() }
    }

    /// Counts `nodes` more nodes, and fails if the search must stop. A node is one guess that is
    /// tried, or one prefix of a code in the search for the first candidate.
    #[inline]
    pub(super) fn count_nodes(&self, nodes: usize) -> Result<(), SearchError> {
        if self.stop.is_raised() {
            return Err(SearchError::Stopped);
        }
        if let Some(budget) = &self.budget {
            let nodes_before = budget.nodes.fetch_add(nodes as u64, Relaxed);
            if budget.limits.reached(nodes_before + nodes as u64) {
                return Err(SearchError::Stopped);
            }
        }
        Ok(())
    }

    /// Fails if the search must stop.
    pub(super) fn check_stop(&self) -> Result<(), SearchError> {
        self.count_nodes(0)
    }
}
