//! Counts the nodes of a query against its limits.

use crate::Limits;

/// The limits of a query, and the nodes that its searches have visited so far.
#[derive(Clone, Copy)]
pub(crate) struct SearchBudget<'a> {
    limits: &'a Limits,
    /// The nodes visited on the caller's thread. Only these count against the limits.
    pub own_nodes: u64,
    /// The nodes visited on helper threads.
    pub helper_nodes: u64,
    /// The current search ends when `own_nodes` reaches this, even if the limits allow more.
    pub pause_at: u64,
}

impl<'a> SearchBudget<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        Self { limits, own_nodes: 0, helper_nodes: 0, pause_at: u64::MAX }
    }

    /// Whether a search that has visited `more_nodes`, which are not counted here yet, must end.
    pub fn is_used_up(self, more_nodes: u64) -> bool {
        let nodes = self.own_nodes + more_nodes;
        nodes >= self.pause_at || self.limits.reached(nodes)
    }
}
