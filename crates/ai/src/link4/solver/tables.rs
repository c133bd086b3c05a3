//! The two transposition tables as one thread's search uses them.

use super::key::Key;
use super::node::Node;
use super::table::{GrowingTable, PositionHash, TranspositionTable};
use crate::link4::bits::{BoardShape, Word};

/// A node with at most this many empty cells is *late*, and uses the thread's own table.
const LATE_EMPTY_CELLS: i32 = 22;
/// A node whose [`Node::depth`] is at most this is late too.
const LATE_DEPTH: i32 = 14;
/// This is added to the number of discs in the hash of an estimate. No board has so many cells, so
/// an estimate is never taken for a proof.
const ESTIMATE_MARK: i32 = 256;

/// Whether the children of `node`, which has this `depth`, belong in the thread's own table.
#[inline(always)]
pub(super) fn is_late<W: Word>(shape: &BoardShape<W>, node: &Node<W>, depth: i32) -> bool {
    (shape.cells - node.discs <= LATE_EMPTY_CELLS) | (depth <= LATE_DEPTH)
}

/// One thread's access to the tables.
pub(super) struct Tables<'a> {
    /// This thread's small table, which stays in the processor's cache. It serves the late nodes,
    /// which are too many and too cheap to be worth a trip to main memory.
    late: TranspositionTable<'a>,
    /// The large table that all threads share, as it was when this thread last let it grow.
    shared: TranspositionTable<'a>,
    growing: &'a GrowingTable,
    /// The number of entries that this thread has stored in it since then.
    new_stores: usize,
    /// Whether a position and its mirror image share an entry of the large table. That costs time,
    /// and most roots never lead to both.
    pub merges_mirror_images: bool,
    /// Whether the search only estimates scores. Its entries are then kept apart from the proofs.
    pub holds_estimates: bool,
}

impl<'a> Tables<'a> {
    pub fn new(late: &'a GrowingTable, shared: &'a GrowingTable) -> Self {
        Self {
            late: late.view(),
            shared: shared.view(),
            growing: shared,
            new_stores: 0,
            merges_mirror_images: true,
            holds_estimates: false,
        }
    }

    /// The thread's own table if `is_late`, and else the shared one.
    #[inline(always)]
    pub fn get(&self, is_late: bool) -> TranspositionTable<'a> {
        if is_late { self.late } else { self.shared }
    }

    /// The hash in that table of the position with the [`Key::words`] and so many `discs`.
    #[inline(always)]
    pub fn hash<W: Word>(
        &self,
        is_late: bool,
        shape: &BoardShape<W>,
        mut words: [W; 2],
        discs: i32,
    ) -> PositionHash {
        if !is_late && self.merges_mirror_images {
            words = words.min([shape.mirrored(words[0]), shape.mirrored(words[1])]);
        }
        PositionHash::of(words, discs + ESTIMATE_MARK * i32::from(self.holds_estimates))
    }

    /// The hash of `node` in the shared table.
    pub fn shared_hash<W: Word>(&self, shape: &BoardShape<W>, node: &Node<W>) -> PositionHash {
        self.hash(false, shape, Key::of_node(shape, node).words, node.discs)
    }

    /// Stores that a null-window search for `target` returned `result` after `nodes` nodes.
    #[inline(always)]
    pub fn store(
        &mut self,
        is_late: bool,
        hash: PositionHash,
        result: i32,
        target: i32,
        nodes: u64,
    ) {
        if is_late {
            self.late.store_over_oldest(hash, result, target);
        } else {
            self.shared.store(hash, result, target, nodes);
            self.new_stores += 1;
        }
    }

    /// Lets the shared table grow by what this thread has stored, and takes a new view of it.
    pub fn grow(&mut self) {
        self.growing.grow(std::mem::take(&mut self.new_stores));
        self.shared = self.growing.view();
    }
}
