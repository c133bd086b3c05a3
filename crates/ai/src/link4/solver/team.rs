//! Several threads on one position.
//!
//! Every thread runs the same search. Near the root, all take a node's first move together, since
//! it usually ends the node. After that, each puts off the moves that another is busy with, and
//! leaves any subtree whose result another has found.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::node::{CHILD_SLOTS, Children, Node};
use super::queue::Queue;
use super::search::{Search, Stopped};
use super::table::{Bounds, Slot};

/// Nodes are shared up to this many discs, and in any case for this many moves from the root.
const SHARED_DISCS: i32 = 16;
const SHARED_MOVES: i32 = 8;

/// Marks, by key, the positions that some thread is searching. The length is a prime.
pub(super) type BusyMarks = [AtomicU64; 4093];

/// One thread's view of the shared search.
pub(super) struct Team<'a> {
    busy: &'a BusyMarks,
    root_discs: i32,
    /// The table slot and the target of each node from the root to here.
    path: Vec<(Slot<'a>, i32)>,
    /// While the search unwinds to a node that another thread has settled: its place on the path,
    /// and its result.
    settled: Option<(usize, i32)>,
}

impl<'a> Team<'a> {
    pub fn new(busy: &'a BusyMarks) -> Self {
        Self { busy, root_discs: 0, path: Vec::new(), settled: None }
    }

    /// Whether the subtrees of `node`'s moves are large enough to be worth dividing.
    #[inline(always)]
    pub fn shares(&self, node: &Node) -> bool {
        node.discs < SHARED_DISCS.max(self.root_discs + SHARED_MOVES)
    }

    fn first_settled(&self) -> Option<(usize, i32)> {
        self.path
            .iter()
            .enumerate()
            .find_map(|(depth, (slot, target))| Some((depth, slot.bounds().result(*target)?)))
    }
}

impl<'a> Search<'a> {
    fn team(&mut self) -> &mut Team<'a> {
        self.team.as_mut().expect("only a search with a team comes here")
    }

    /// Searches `node`, unless or until another thread settles it or a node above it.
    pub(super) fn visit_in_team(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        let (slot, before) = (Slot::find(self.shared_table, node.key()), self.nodes);
        let team = self.team();
        if team.path.is_empty() {
            team.root_discs = node.discs;
        }
        team.path.push((slot, target));
        team.settled = team.first_settled();
        let result =
            if team.settled.is_some() { Err(Stopped) } else { self.visit_on_kernel(node, target) };
        if let Ok(result) = result {
            slot.record(Bounds::proved(result, target), self.nodes - before);
        }
        let Team { path, settled, .. } = self.team();
        path.pop();
        settled.take_if(|(depth, _)| *depth == path.len()).map_or(result, |(_, result)| Ok(result))
    }

    /// The move loop of [`Search::visit`], for a team.
    pub(super) fn share_moves(
        &mut self,
        node: &Node,
        target: i32,
        children: &Children,
        mut queue: Queue,
        mut best: i32,
    ) -> Result<i32, Stopped> {
        let busy = self.team().busy;
        // The moves in order, then those that were put off.
        let (mut turns, mut count) = ([0; 2 * CHILD_SLOTS], 0);
        while let Some(child) = queue.peek() {
            turns[count] = child;
            count += 1;
            queue.advance();
        }
        let (mut turn, mut end) = (0, count);
        while turn < end && best < target {
            let child = children.node(node, turns[turn]);
            let mark = &busy[child.key() as usize % busy.len()];
            if (1..count).contains(&turn) && mark.load(Relaxed) == child.key() {
                turns[end] = turns[turn];
                end += 1;
            } else {
                mark.store(child.key(), Relaxed);
                let result = self.visit_in_team(&child, 1 - target);
                mark.store(0, Relaxed);
                best = best.max(-result?);
            }
            turn += 1;
        }
        Ok(best)
    }
}
