//! Adds up the ratings of a node's moves, and learns from how its search went.

use super::cells::CellTable;
use super::features::Features;
use super::heuristics;
use super::history::{FAILURE, History, SUCCESS};
use super::network::Network;
use super::queue::MoveQueue;
use crate::link4::bits::{BoardShape, Word};
use crate::link4::solver::children::{Children, members};
use crate::link4::solver::node::Node;
use crate::link4::solver::simd::SimdBackend;

/// The network is not used at a node whose [`Node::depth`] is at most this.
const SHALLOW_DEPTH: i32 = 6;
/// The same in the search for a quick win, which is easy to find or to refute.
const SHALLOW_DEPTH_OF_QUICK_WIN: i32 = 10;
/// A target asks about a quick win if it is at least this far from zero.
const QUICK_WIN_SCORE: i32 = 8;
/// The network is not used at a node with at most this many empty cells.
const FEW_EMPTY_CELLS: i32 = 14;
/// The factor on the rating of the heuristics, when the network's rating is added to it.
const HEURISTIC_WEIGHT: i32 = 6;
/// The same when it is not.
const LONE_HEURISTIC_WEIGHT: i32 = 16;

/// Whether the search of `node` is likely to be large enough to repay the time of the network.
#[inline(always)]
pub(crate) fn uses_network<W: Word>(shape: &BoardShape<W>, node: &Node<W>, target: i32) -> bool {
    let is_quick_win = target.abs() >= QUICK_WIN_SCORE;
    let shallow = if is_quick_win { SHALLOW_DEPTH_OF_QUICK_WIN } else { SHALLOW_DEPTH };
    (node.depth(shape, target) > shallow) & (shape.cells - node.discs > FEW_EMPTY_CELLS)
}

/// All that one thread's search orders its moves by.
pub(crate) struct MoveOrder<'a, W: Word> {
    network: &'a Network,
    cells: &'a CellTable<W>,
    history: History,
    /// The working memory of [`Features`].
    buffer: W::Buffer,
}

impl<'a, W: Word> MoveOrder<'a, W> {
    pub fn new(network: &'a Network, cells: &'a CellTable<W>) -> Self {
        Self { network, cells, history: History::EMPTY, buffer: W::Buffer::default() }
    }

    /// Rates the `open` moves of `node` and returns them as a queue.
    #[inline(always)]
    pub fn queue(
        &mut self,
        backend: impl SimdBackend,
        shape: &BoardShape<W>,
        node: &Node<W>,
        target: i32,
        children: &Children<W>,
        open: u32,
    ) -> MoveQueue {
        let mut queue = MoveQueue::EMPTY;
        if !uses_network(shape, node, target) {
            for child in members(open) {
                let rating = LONE_HEURISTIC_WEIGHT * heuristics::rate(shape, node, children, child)
                    + self.history.rate(node, children.cell(child));
                queue.push(child, rating);
            }
            return queue;
        }

        let lanes = W::vector(backend.empty_boards());
        let features = Features::new(lanes, shape, self.cells, node, children, &mut self.buffer);
        let weights = self.network.weights(shape.cells - node.discs);
        let (node_rows, output_row) = features.of_node(target);
        let node_sum = weights.add_rows(backend.zero_activations(), node_rows);
        for child in members(open) {
            let hidden = weights.add_rows(node_sum, features.of_move(child));
            let rating = weights.rate(hidden, output_row)
                + HEURISTIC_WEIGHT * heuristics::rate(shape, node, children, child)
                + self.history.rate(node, children.cell(child));
            queue.push(child, rating);
        }
        queue
    }

    /// Notes that `winner`, one of the `open` moves of `node`, reached the target after the moves
    /// in `failed` did not.
    #[inline(always)]
    pub fn learn(
        &mut self,
        node: &Node<W>,
        children: &Children<W>,
        open: u32,
        failed: u32,
        winner: usize,
    ) {
        for child in members(open) {
            let reward =
                SUCCESS * i16::from(child == winner) + FAILURE * (failed >> child & 1) as i16;
            self.history.update(node, children.cell(child), reward);
        }
    }
}
