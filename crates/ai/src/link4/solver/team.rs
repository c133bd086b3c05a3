//! Several threads on one position.
//!
//! Every thread runs the same search. Near the root, all take a node's first move together, since
//! it usually ends the node. After that, each puts off the moves that another is busy with, and
//! leaves any subtree whose result another has found.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::node::{Children, Node};
use super::queue::Queue;
use super::search::{Frames, Search, Stopped};
use super::table::{Hash, Table};
use crate::link4::bits::{Geometry, SLOTS, Shape, Word};

/// Nodes are shared while more than this many cells are empty, within these limits on the moves
/// from the root.
const SHARED_EMPTY: i32 = 26;
const FEWEST_SHARED_MOVES: i32 = 8;
const MOST_SHARED_MOVES: i32 = 16;

/// Marks, by hash, the positions that some thread is searching. The length is a prime.
pub(super) type BusyMarks = [AtomicU64; 4093];

/// One thread's view of the shared search.
pub(super) struct Team<'a> {
    busy: &'a BusyMarks,
    root_discs: i32,
    /// The hash and the target of each node from the root to here.
    path: Vec<(Hash, i32)>,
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
    pub fn shares<W: Word>(&self, shape: &Shape<W>, node: &Node<W>) -> bool {
        let moves = shape.cells - SHARED_EMPTY - self.root_discs;
        node.discs < self.root_discs + moves.clamp(FEWEST_SHARED_MOVES, MOST_SHARED_MOVES)
    }

    fn first_settled<W: Word>(&self, table: Table<'_, W>) -> Option<(usize, i32)> {
        self.path
            .iter()
            .enumerate()
            .find_map(|(depth, &(hash, target))| Some((depth, table.bounds(hash).result(target)?)))
    }
}

impl<'a, G: Geometry> Search<'a, G> {
    fn team(&mut self) -> &mut Team<'a> {
        self.team.as_mut().expect("only a search with a team comes here")
    }

    /// Searches `node`, unless or until another thread settles it or a node above it.
    pub(super) fn visit_in_team(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        let (table, hash, before) =
            (self.shared_table, self.hash(node.own, node.other), self.nodes);
        let team = self.team();
        if team.path.is_empty() {
            team.root_discs = node.discs;
        }
        team.path.push((hash, target));
        team.settled = team.first_settled(table);
        let result = if team.settled.is_some() {
            Err(Stopped)
        } else {
            self.visit_on_kernel(node, target, frames)
        };
        if let Ok(result) = result {
            table.record(hash, result, target, self.nodes - before);
        }
        let Team { path, settled, .. } = self.team();
        path.pop();
        settled.take_if(|(depth, _)| *depth == path.len()).map_or(result, |(_, result)| Ok(result))
    }

    /// The move loop of [`Search::visit`], for a team.
    pub(super) fn share_moves(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        children: &Children<G::Word>,
        mut queue: Queue,
        mut best: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        let busy = self.team().busy;
        // The moves in order, then those that were put off.
        let (mut turns, mut count) = ([0; 2 * SLOTS], 0);
        while let Some(child) = queue.peek() {
            turns[count] = child;
            count += 1;
            queue.advance();
        }
        let (mut turn, mut end) = (0, count);
        while turn < end && best < target {
            let child = children.node(node, turns[turn]);
            let hash = self.hash(child.own, child.other).low;
            let mark = &busy[hash as usize % busy.len()];
            if (1..count).contains(&turn) && mark.load(Relaxed) == hash {
                turns[end] = turns[turn];
                end += 1;
            } else {
                mark.store(hash, Relaxed);
                let result = self.visit_in_team(&child, 1 - target, frames);
                mark.store(0, Relaxed);
                best = best.max(-result?);
            }
            turn += 1;
        }
        Ok(best)
    }
}
