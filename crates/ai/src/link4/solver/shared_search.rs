//! The state that lets several threads search one position together.
//!
//! Every thread runs the same search from the root, and they meet only in the transposition table
//! and in the [`BusyMarks`]. The nodes near the root are *split points*. All threads take the first
//! move of such a node together, since it usually settles the node. After that, each defers the
//! moves that another is busy with, and leaves any subtree whose result another has found. This is
//! the scheme known as simplified ABDADA. `shared_visit.rs` has the search's side of it.

use std::sync::atomic::AtomicU64;

use super::node::Node;
use super::table::{PositionHash, TranspositionTable};
use crate::link4::bits::{BoardShape, Word};

/// A node is a split point while more than this many cells are empty.
const SPLIT_EMPTY_CELLS: i32 = 26;
/// However few cells are empty, the split points reach at least this many moves from the root.
const MIN_SPLIT_PLIES: i32 = 8;
/// They reach at most this many moves from the root.
const MAX_SPLIT_PLIES: i32 = 16;

/// The hashes of the positions that some thread is searching, with 0 in a free slot. A collision
/// only changes the order of the work. The length is a prime, so that every bit of a hash counts.
pub(crate) type BusyMarks = [AtomicU64; 4093];

/// A node that a thread is in the middle of searching.
pub(super) struct PathEntry {
    pub hash: PositionHash,
    pub target: i32,
}

/// A node on a thread's path whose result the table already has.
#[derive(Clone, Copy)]
pub(super) struct SettledNode {
    /// The node's index in [`SharedSearch::path`].
    pub ply: usize,
    pub result: i32,
}

/// One thread's view of a search that it shares with others.
pub(super) struct SharedSearch<'a> {
    pub busy: &'a BusyMarks,
    /// The number of discs at the root.
    pub root_discs: i32,
    /// The nodes from the root to the current split point.
    pub path: Vec<PathEntry>,
    /// The node to which the search is unwinding, because another thread has settled it.
    pub settled: Option<SettledNode>,
}

impl<'a> SharedSearch<'a> {
    pub fn new(busy: &'a BusyMarks) -> Self {
        Self { busy, root_discs: 0, path: Vec::new(), settled: None }
    }

    /// Whether the subtrees of `node`'s moves are large enough to be worth dividing among threads.
    #[inline(always)]
    pub fn is_split_point<W: Word>(&self, shape: &BoardShape<W>, node: &Node<W>) -> bool {
        let plies = shape.cells - SPLIT_EMPTY_CELLS - self.root_discs;
        node.discs < self.root_discs + plies.clamp(MIN_SPLIT_PLIES, MAX_SPLIT_PLIES)
    }

    /// The node on the path that is nearest the root among those whose result `table` has.
    pub fn first_settled(&self, table: TranspositionTable<'_>) -> Option<SettledNode> {
        for (ply, entry) in self.path.iter().enumerate() {
            if let Some(result) = table.probe(entry.hash).search_result(entry.target) {
                return Some(SettledNode { ply, result });
            }
        }
        None
    }
}
