//! Adds up the ratings of a node's moves, and learns from how its search went.

use super::cells::CellTable;
use super::features::Features;
use super::heuristics;
use super::history::{self, FAILURE, History, SUCCESS};
use super::network::Network;
use super::queue::MoveQueue;
use crate::link4::bits::{BoardShape, Word};
use crate::link4::solver::children::{Children, members};
use crate::link4::solver::node::Node;
use crate::link4::solver::simd::SimdBackend;

/// The smallest nodes at which the network saves more time than it takes.
struct NetworkThreshold {
    /// The least [`Node::depth`].
    depth: i32,
    empty_cells: i32,
}

/// The mover defends if it is enough not to lose. Some move nearly always achieves that, so it pays
/// to find it first.
const DEFENCE: NetworkThreshold = NetworkThreshold { depth: 8, empty_cells: 15 };
/// A quick win is easy to refute without the network.
const DEFENCE_AGAINST_QUICK_WIN: NetworkThreshold = NetworkThreshold { depth: 12, empty_cells: 15 };
/// The mover attacks if a win is needed. Most attacks fail, and then every move is searched, in
/// whatever order.
const ATTACK: NetworkThreshold = NetworkThreshold { depth: 13, empty_cells: 19 };
/// A target asks about a quick win if it is at least this far from zero.
const QUICK_WIN_SCORE: i32 = 8;
/// The factor on the rating of the heuristics, when the network's rating is added to it.
const HEURISTIC_WEIGHT: i32 = 6;
/// The same when it is not.
const LONE_HEURISTIC_WEIGHT: i32 = 16;

/// Whether the search of `node` is likely to be large enough to repay the time of the network.
#[inline(always)]
pub(crate) fn uses_network<W: Word>(shape: &BoardShape<W>, node: &Node<W>, target: i32) -> bool {
    let least = if target > 0 {
        ATTACK
    } else if target <= -QUICK_WIN_SCORE {
        DEFENCE_AGAINST_QUICK_WIN
    } else {
        DEFENCE
    };
    (node.depth(shape, target) >= least.depth) & (shape.cells - node.discs >= least.empty_cells)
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
                let rating = LONE_HEURISTIC_WEIGHT
                    * heuristics::rate(shape, self.cells, node, children, child)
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
        let history_weight = i32::from(history::is_heeded_at(node.depth(shape, target)));
        for child in members(open) {
            let hidden = weights.add_rows(node_sum, features.of_move(child));
            let rating = weights.rate(hidden, output_row)
                + HEURISTIC_WEIGHT * heuristics::rate(shape, self.cells, node, children, child)
                + history_weight * self.history.rate(node, children.cell(child));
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
