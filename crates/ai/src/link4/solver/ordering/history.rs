//! The history heuristic, which prefers the cells that have lately settled a node.
//!
//! Nodes that follow each other are much alike, so what worked in one often works in the next.
//! Repeating a move also leads to the same positions again, which the table then answers.

use crate::link4::bits::Word;
use crate::link4::solver::node::Node;

/// The reward of the move that reached a node's target. It is on the scale of the network's
/// ratings. A move that was not searched there gets 0.
pub(super) const SUCCESS: i16 = 1536;
/// The reward of a move that was searched before that one, and failed.
pub(super) const FAILURE: i16 = -2 * SUCCESS;
/// A new reward makes up one part in 2 to this power of the average.
const MEMORY: u32 = 3;
/// The least [`Node::depth`] of a node that teaches the history. Shallower ones are so many that
/// they would drown out the others.
const LEAST_TEACHING_DEPTH: i32 = 7;
/// The greatest depth of a node that heeds the history. Deeper ones always order their moves the
/// same way, so a search that starts again from a checkpoint goes back to where it was.
const GREATEST_HEEDING_DEPTH: i32 = 26;

/// Whether the result of a node with this `depth` goes into the history.
#[inline(always)]
pub(crate) fn learns_at(depth: i32) -> bool {
    depth >= LEAST_TEACHING_DEPTH
}

/// Whether the history has a say in the move order of a node with this `depth`.
#[inline(always)]
pub(super) fn is_heeded_at(depth: i32) -> bool {
    depth <= GREATEST_HEEDING_DEPTH
}

/// For each player and cell, a moving average of the rewards of that move.
pub(super) struct History([[i16; u128::BITS as usize]; 2]);

impl History {
    pub const EMPTY: Self = Self([[0; _]; 2]);

    /// The rating of the move of `node` that takes `cell`.
    #[inline(always)]
    pub fn rate<W: Word>(&self, node: &Node<W>, cell: W) -> i32 {
        self.0[node.discs as usize % 2][cell.index()].into()
    }

    /// Moves that rating towards `reward`.
    #[inline(always)]
    pub fn update<W: Word>(&mut self, node: &Node<W>, cell: W, reward: i16) {
        let rating = &mut self.0[node.discs as usize % 2][cell.index()];
        *rating += (reward - *rating) >> MEMORY;
    }
}
