//! The neural network that orders the moves on the standard board.
//!
//! It has one hidden layer, and rates each move by how cheaply it is likely to settle the node. It
//! is built like a chess engine's NNUE. Every input is a yes-or-no feature, such as "the mover has
//! a disc on this cell", with one *row* of weights. The hidden layer is the sum of the rows of the
//! features that hold. The rating is the dot product of its positive units with the output row of
//! the move.
//!
//! The sum is built in three stages, so that little is added twice:
//!
//! 1. The rows of the discs, [`disc_rows`], are carried from a node to its children.
//! 2. The rows of the threats and the target, [`node_rows`], are added once for each node.
//! 3. The rows of a move, [`move_rows`], are added for each move.
//!
//! The sums use wrapping 8-bit arithmetic, so that every SIMD backend gets the same result.
//! `cargo xtask ordering` trains the weights.

use crate::link4::bits::{BoardShape, StandardGeometry, Word, set_bits, without_lowest};
use crate::link4::solver::children::Children;
use crate::link4::solver::node::Node;

/// The network is not used at a node whose [`Node::depth`] is at most this.
const SHALLOW_DEPTH: i32 = 6;
/// The network is not used at a node with at most this many empty cells.
const FEW_EMPTY_CELLS: i32 = 13;

pub(crate) const HIDDEN_UNITS: usize = 64;
/// The number of rows of weights. Each of the two players has a full set of planes as the mover.
pub(crate) const ROWS: usize = 2 * PLANES * PLANE_ROWS;
const PLANES: usize = Plane::Output as usize + 1;
/// A plane has a row for each bit of a bitboard.
const PLANE_ROWS: usize = u64::BITS as usize;
/// The number of rows in each of the three groups of [`Plane::Target`].
const TARGET_GROUP_ROWS: i32 = 16;
/// [`Plane::Pressure`] tells this many counts of the opponent's lines apart, from 0 up.
const LINE_COUNTS: u32 = 8;
/// Two bits that are no cells. They stand in when a move makes fewer than two new threats.
const NO_THREATS: u64 = 0b11 << (u64::BITS - 2);

/// A group of rows for one kind of feature. Unless a plane says otherwise, it has a row for each
/// cell.
#[derive(Clone, Copy)]
enum Plane {
    OwnDisc,
    OtherDisc,
    OwnThreat,
    OtherThreat,
    /// This has three groups of rows. The first is for the target itself. The other two are for
    /// how far the target is, ignoring its sign, from the node's highest score: the second if the
    /// mover must only avoid a loss, and the third if the mover must win.
    Target,
    /// The cell that the move takes.
    Move,
    /// The first two threats that the move makes.
    NewThreat,
    /// This has a row for each pair of two counts: the opponent's safe replies to the move, and the
    /// [`Children::opponent_lines`].
    Pressure,
    /// These rows are no inputs, but the output weights for a move to each cell.
    Output,
}

/// Whether the search of `node` is likely to be large enough to repay the time of the network.
#[inline(always)]
pub(crate) fn is_worth_using<W: Word>(shape: &BoardShape<W>, node: &Node<W>, target: i32) -> bool {
    (node.depth(shape, target) > SHALLOW_DEPTH) & (shape.cells - node.discs > FEW_EMPTY_CELLS)
}

/// The number of the row with this `index` in `plane`, for the player who moves after `discs`
/// discs.
#[inline(always)]
fn row(discs: i32, plane: Plane, index: usize) -> usize {
    (discs as usize % 2 * PLANES + plane as usize) * PLANE_ROWS + index % PLANE_ROWS
}

/// Calls `visit` with the row of each disc, as seen by the player who has the discs `own` and moves
/// after `discs` discs.
pub(crate) fn disc_rows<W: Word>(discs: i32, own: W, other: W, mut visit: impl FnMut(usize)) {
    for (plane, cells) in [(Plane::OwnDisc, own), (Plane::OtherDisc, other)] {
        for cell in set_bits(cells) {
            visit(row(discs, plane, cell));
        }
    }
}

/// Calls `visit` with the rows of the threats and of the target, which all moves of `node` share.
#[inline(always)]
pub(crate) fn node_rows<W: Word>(node: &Node<W>, target: i32, mut visit: impl FnMut(usize)) {
    for (plane, cells) in
        [(Plane::OwnThreat, node.own_threats), (Plane::OtherThreat, node.other_threats)]
    {
        for cell in set_bits(cells) {
            visit(row(node.discs, plane, cell));
        }
    }

    // The targets from -7 to 8 have a row each, and those beyond share the rows at the ends.
    let target_index = (target + TARGET_GROUP_ROWS / 2 - 1).clamp(0, TARGET_GROUP_ROWS - 1);
    let (_, highest) = StandardGeometry::SHAPE.score_range(node.discs);
    let moves_to_spare = (highest - target.abs()).clamp(0, TARGET_GROUP_ROWS - 1);
    visit(row(node.discs, Plane::Target, target_index as usize));
    let group_start = TARGET_GROUP_ROWS + TARGET_GROUP_ROWS * i32::from(target > 0);
    visit(row(node.discs, Plane::Target, (group_start + moves_to_spare) as usize));
}

/// The four input rows of the move `child`, and the row of its output weights.
#[inline(always)]
pub(crate) fn move_rows<W: Word>(
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
) -> ([usize; 4], usize) {
    let cell = children.cell(child).lowest_bit() as usize;
    let new_threats = children.threats(child) & !node.own_threats | W::truncated(NO_THREATS.into());
    let replies = children.replies(child).count();
    let opponent_lines = children.opponent_lines(child).count().min(LINE_COUNTS - 1);
    let inputs = [
        row(node.discs, Plane::Move, cell),
        row(node.discs, Plane::NewThreat, new_threats.lowest_bit() as usize),
        row(node.discs, Plane::NewThreat, without_lowest(new_threats).lowest_bit() as usize),
        row(node.discs, Plane::Pressure, (LINE_COUNTS * replies + opponent_lines) as usize),
    ];
    (inputs, row(node.discs, Plane::Output, cell))
}

/// The sums of a node's [`disc_rows`], for the mover and for the opponent. A move adds one row to
/// each, so no node adds up its discs.
#[derive(Clone, Copy)]
pub(crate) struct DiscSums([WeightRow; 2]);

impl DiscSums {
    pub const ZERO: Self = Self([[0; HIDDEN_UNITS]; 2]);
}

/// One weight for each hidden unit.
pub(crate) type WeightRow = [i8; HIDDEN_UNITS];

/// All weights of the network. The alignment puts each row in one cache line.
#[repr(align(64))]
pub(crate) struct Network(pub [WeightRow; ROWS]);

const EMBEDDED_BYTES: &[u8] = include_bytes!("../../../../data/link4-ordering.bin");
/// The trained network that the solver uses.
pub(crate) static EMBEDDED_NETWORK: Network = Network::from_bytes(EMBEDDED_BYTES);

impl Network {
    /// Reads the weights row by row. Missing ones are zero, so that the trainer can be built before
    /// its first run. A test checks that none is missing.
    const fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = [[0; HIDDEN_UNITS]; ROWS];
        let mut index = 0;
        while index < bytes.len() && index < ROWS * HIDDEN_UNITS {
            rows[index / HIDDEN_UNITS][index % HIDDEN_UNITS] = bytes[index] as i8;
            index += 1;
        }
        Self(rows)
    }

    /// Adds up the discs of `node` from nothing, which only the first node of a search needs.
    pub fn disc_sums<W: Word>(&self, node: &Node<W>) -> DiscSums {
        let sum_for = |discs, own, other| {
            let mut sum = [0; HIDDEN_UNITS];
            disc_rows(discs, own, other, |row| sum = sum.plus(&self.0[row]));
            sum
        };
        DiscSums([
            sum_for(node.discs, node.own, node.other),
            sum_for(node.discs + 1, node.other, node.own),
        ])
    }

    /// Turns the sums of `node` into those of the child in which its mover has taken `cell`.
    #[inline(always)]
    pub fn sums_after<W: Word>(
        &self,
        DiscSums([own, other]): &DiscSums,
        node: &Node<W>,
        cell: W,
    ) -> DiscSums {
        let cell = cell.lowest_bit() as usize;
        DiscSums([
            other.plus(&self.0[row(node.discs + 1, Plane::OtherDisc, cell)]),
            own.plus(&self.0[row(node.discs, Plane::OwnDisc, cell)]),
        ])
    }

    /// The part of the hidden layer that all of a node's moves share.
    #[inline(always)]
    pub fn node_sum<A: Activations, W: Word>(
        &self,
        zero: A,
        discs: &DiscSums,
        node: &Node<W>,
        target: i32,
    ) -> A {
        let mut sum = zero.plus(&discs.0[0]);
        node_rows(
            node,
            target,
            #[inline(always)]
            |row| sum = sum.plus(&self.0[row]),
        );
        sum
    }

    /// Rates the move `child`, given the [`Network::node_sum`] of `node`. Higher is better.
    #[inline(always)]
    pub fn rate<A: Activations, W: Word>(
        &self,
        node_sum: A,
        node: &Node<W>,
        children: &Children<W>,
        child: usize,
    ) -> i32 {
        let ([cell, threat, second_threat, pressure], output) = move_rows(node, children, child);
        node_sum
            .plus(&self.0[cell])
            .plus(&self.0[threat])
            .plus(&self.0[second_threat])
            .plus(&self.0[pressure])
            .relu_dot(&self.0[output])
    }
}

/// The hidden layer, held in whatever registers a SIMD backend has.
pub(crate) trait Activations: Copy {
    /// Adds `row` unit by unit, and wraps on overflow.
    fn plus(self, row: &WeightRow) -> Self;

    /// The sum of the positive activations, each times its weight.
    fn relu_dot(self, weights: &WeightRow) -> i32;
}

/// A plain array is the hidden layer of the portable backend.
impl Activations for WeightRow {
    #[inline(always)]
    fn plus(mut self, row: &WeightRow) -> Self {
        for (sum, weight) in self.iter_mut().zip(row) {
            *sum = sum.wrapping_add(*weight);
        }
        self
    }

    #[inline(always)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        let products = self
            .iter()
            .zip(weights)
            .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight));
        products.fold(0, i32::wrapping_add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_fill_the_network_exactly() {
        assert_eq!(EMBEDDED_BYTES.len(), ROWS * HIDDEN_UNITS, "run cargo xtask ordering");
    }
}
