//! Which move to search first. The order changes only the time that a search takes.
//!
//! A network with one hidden layer rates each move by how cheaply it is likely to end the node's
//! search. Its inputs are rows of weights, picked by the discs, the threats, the score sought and
//! the move; they are summed in wrapping 8-bit arithmetic, so that every kernel agrees.

use super::node::{Children, Node};
use crate::link4::bits::indices;

/// From this many discs on, subtrees are too small to repay the network.
pub(in crate::link4) const NETWORK_DISCS: i32 = 28;
pub(in crate::link4) const WIDTH: usize = 64;
pub(in crate::link4) const ROWS: usize = 2 * PLANES * 64;
const PLANES: usize = Plane::Output as usize + 1;

/// A group of 64 rows. Each mover has its own set of planes.
#[derive(Clone, Copy)]
enum Plane {
    OwnDisc,
    OtherDisc,
    OwnThreat,
    OtherThreat,
    Goal,
    Move,
    NewThreat,
    Pressure,
    Output,
}

#[inline(always)]
fn row(node: &Node, plane: Plane, index: usize) -> usize {
    ((node.discs & 1) as usize * PLANES + plane as usize) * 64 + index % 64
}

/// Visits the input rows that all of a node's moves share.
#[inline(always)]
pub(in crate::link4) fn node_rows(node: &Node, target: i32, mut visit: impl FnMut(usize)) {
    let planes = [
        (Plane::OwnDisc, node.own),
        (Plane::OtherDisc, node.other),
        (Plane::OwnThreat, node.own_threats),
        (Plane::OtherThreat, node.other_threats),
    ];
    for (plane, cells) in planes {
        for cell in indices(cells) {
            visit(row(node, plane, cell));
        }
    }
    let moves_left = (node.score_range().1 - target.abs()).clamp(0, 15);
    visit(row(node, Plane::Goal, (target.clamp(-7, 8) + 7) as usize));
    visit(row(node, Plane::Goal, (16 + moves_left + 16 * i32::from(target > 0)) as usize));
}

/// The input rows of one move, and the row of its output weights.
#[inline(always)]
pub(in crate::link4) fn move_rows(
    node: &Node,
    children: &Children,
    child: usize,
) -> ([usize; 4], usize) {
    let cell = children.cells[child].trailing_zeros() as usize;
    // Bits 62 and 63 are no cells, and stand for a missing threat.
    let fresh = children.threats[child] & !node.own_threats | 3 << 62;
    let replies = children.replies[child].count_ones();
    let dangers = children.dangers[child].count_ones().min(7);
    let inputs = [
        row(node, Plane::Move, cell),
        row(node, Plane::NewThreat, fresh.trailing_zeros() as usize),
        row(node, Plane::NewThreat, (fresh & (fresh - 1)).trailing_zeros() as usize),
        row(node, Plane::Pressure, (8 * replies + dangers) as usize),
    ];
    (inputs, row(node, Plane::Output, cell))
}

pub(in crate::link4) type Row = [i8; WIDTH];

#[repr(align(64))]
pub(in crate::link4) struct Network(pub [Row; ROWS]);

pub(in crate::link4) static EMBEDDED: Network =
    Network::from_bytes(include_bytes!("../../../data/link4-ordering.bin"));

impl Network {
    /// Missing weights are zero, so that the trainer can be built before its first run.
    const fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = [[0; WIDTH]; ROWS];
        let mut index = 0;
        while index < bytes.len() && index < ROWS * WIDTH {
            rows[index / WIDTH][index % WIDTH] = bytes[index] as i8;
            index += 1;
        }
        Self(rows)
    }

    /// The part of the hidden layer that all of a node's moves share.
    #[inline(always)]
    pub(super) fn shared_sum<A: Activations>(&self, node: &Node, target: i32) -> A {
        let mut sum = A::zero();
        node_rows(
            node,
            target,
            #[inline(always)]
            |row| sum = sum.plus(&self.0[row]),
        );
        sum
    }

    #[inline(always)]
    pub(super) fn rate<A: Activations>(
        &self,
        shared: A,
        node: &Node,
        children: &Children,
        child: usize,
    ) -> i32 {
        let ([cell, threat, second_threat, pressure], output) = move_rows(node, children, child);
        shared
            .plus(&self.0[cell])
            .plus(&self.0[threat])
            .plus(&self.0[second_threat])
            .plus(&self.0[pressure])
            .weighted(&self.0[output])
    }
}

/// The hidden layer, held in whatever registers a kernel has.
pub(super) trait Activations: Copy {
    fn zero() -> Self;

    /// Adds `row`, wrapping.
    fn plus(self, row: &Row) -> Self;

    /// The sum of the positive activations, each times its weight.
    fn weighted(self, weights: &Row) -> i32;
}

impl Activations for Row {
    #[inline(always)]
    fn zero() -> Self {
        [0; WIDTH]
    }

    #[inline(always)]
    fn plus(mut self, row: &Row) -> Self {
        for (sum, weight) in self.iter_mut().zip(row) {
            *sum = sum.wrapping_add(*weight);
        }
        self
    }

    #[inline(always)]
    fn weighted(self, weights: &Row) -> i32 {
        let products =
            self.iter().zip(weights).map(|(&sum, &w)| i32::from(sum.max(0)) * i32::from(w));
        products.fold(0, i32::wrapping_add)
    }
}

/// A rating without the network: more threats first, then nearer the centre.
#[inline(always)]
pub(super) fn rate_simply(children: &Children, child: usize) -> i32 {
    let column = children.cells[child].trailing_zeros() as i32 / 8;
    4 * children.threats[child].count_ones() as i32 - (column - 3).abs()
}
