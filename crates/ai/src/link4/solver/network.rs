//! The standard board's learned move order.
//!
//! A network with one hidden layer rates each move by how cheaply it is likely to end the node's
//! search. Its inputs are rows of weights, picked by the discs, the threats, the score sought and
//! the move; they are summed in wrapping 8-bit arithmetic, so that every kernel agrees.

use super::node::{Children, Node};
use crate::link4::bits::{Shape, Standard, Word, indices, without_lowest};

const SHALLOW_DEPTH: i32 = 6;
const FEW_CELLS: i32 = 13;
pub(in crate::link4) const WIDTH: usize = 64;
pub(in crate::link4) const ROWS: usize = 2 * PLANES * PLANE_ROWS;
const PLANES: usize = Plane::Output as usize + 1;
/// A row for each bit of a bitboard.
const PLANE_ROWS: usize = u64::BITS as usize;
/// The `Goal` plane has three groups of this many rows: for the score sought, and for the moves
/// that it leaves to spare when it is no win, and when it is one.
const GOALS: i32 = 16;
/// The `Pressure` plane counts the replies and the dangers up to one less than this.
const PRESSURES: u32 = 8;
/// Two bits that are no cells, and stand for a missing threat.
const NO_THREATS: u64 = 0b11 << (u64::BITS - 2);

/// A group of rows. Each mover has its own set of planes.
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

/// Whether the search of `node` is likely to be large enough to repay the network.
#[inline(always)]
pub(in crate::link4) fn is_repaid<W: Word>(shape: &Shape<W>, node: &Node<W>, target: i32) -> bool {
    (node.depth(shape, target) > SHALLOW_DEPTH) & (shape.cells - node.discs > FEW_CELLS)
}

/// A row of the planes of the player who moves after `discs` discs.
#[inline(always)]
fn row(discs: i32, plane: Plane, index: usize) -> usize {
    (discs as usize % 2 * PLANES + plane as usize) * PLANE_ROWS + index % PLANE_ROWS
}

/// Visits the input rows of the discs, for the player who has `own` and moves after `discs` discs.
pub(in crate::link4) fn disc_rows<W: Word>(
    discs: i32,
    own: W,
    other: W,
    mut visit: impl FnMut(usize),
) {
    for (plane, cells) in [(Plane::OwnDisc, own), (Plane::OtherDisc, other)] {
        indices(cells).for_each(|cell| visit(row(discs, plane, cell)));
    }
}

/// Visits the other input rows that all of a node's moves share.
#[inline(always)]
pub(in crate::link4) fn node_rows<W: Word>(
    node: &Node<W>,
    target: i32,
    mut visit: impl FnMut(usize),
) {
    for (plane, cells) in
        [(Plane::OwnThreat, node.own_threats), (Plane::OtherThreat, node.other_threats)]
    {
        for cell in indices(cells) {
            visit(row(node.discs, plane, cell));
        }
    }
    let sought = (target + GOALS / 2 - 1).clamp(0, GOALS - 1);
    let to_spare = (Standard::SHAPE.score_range(node.discs).1 - target.abs()).clamp(0, GOALS - 1);
    visit(row(node.discs, Plane::Goal, sought as usize));
    visit(row(
        node.discs,
        Plane::Goal,
        (GOALS + GOALS * i32::from(target > 0) + to_spare) as usize,
    ));
}

/// The input rows of one move, and the row of its output weights.
#[inline(always)]
pub(in crate::link4) fn move_rows<W: Word>(
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
) -> ([usize; 4], usize) {
    let cell = children.cell(child).first() as usize;
    let fresh = children.threats(child) & !node.own_threats | W::truncated(NO_THREATS.into());
    let replies = children.replies(child).count();
    let dangers = children.dangers(child).count().min(PRESSURES - 1);
    let inputs = [
        row(node.discs, Plane::Move, cell),
        row(node.discs, Plane::NewThreat, fresh.first() as usize),
        row(node.discs, Plane::NewThreat, without_lowest(fresh).first() as usize),
        row(node.discs, Plane::Pressure, (PRESSURES * replies + dangers) as usize),
    ];
    (inputs, row(node.discs, Plane::Output, cell))
}

/// The sums of a node's [`disc_rows`], for the mover and for the opponent. A move adds one row to
/// each, so no node adds up its discs.
#[derive(Clone, Copy)]
pub(super) struct DiscSums([Row; 2]);

impl DiscSums {
    pub const ZERO: Self = Self([[0; WIDTH]; 2]);
}

pub(in crate::link4) type Row = [i8; WIDTH];

#[repr(align(64))]
pub(in crate::link4) struct Network(pub [Row; ROWS]);

const EMBEDDED_BYTES: &[u8] = include_bytes!("../../../data/link4-ordering.bin");
pub(in crate::link4) static EMBEDDED: Network = Network::from_bytes(EMBEDDED_BYTES);

impl Network {
    /// Missing weights are zero, so that the trainer can be built before its first run. A test
    /// checks the length.
    const fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = [[0; WIDTH]; ROWS];
        let mut index = 0;
        while index < bytes.len() && index < ROWS * WIDTH {
            rows[index / WIDTH][index % WIDTH] = bytes[index] as i8;
            index += 1;
        }
        Self(rows)
    }

    pub(super) fn disc_sums<W: Word>(&self, node: &Node<W>) -> DiscSums {
        let sides = [(node.discs, node.own, node.other), (node.discs + 1, node.other, node.own)];
        DiscSums(sides.map(|(discs, own, other)| {
            let mut sum = [0; WIDTH];
            disc_rows(discs, own, other, |row| sum = sum.plus(&self.0[row]));
            sum
        }))
    }

    /// The sums of the child in which the mover of `node` has taken `cell`.
    #[inline(always)]
    pub(super) fn sums_after<W: Word>(
        &self,
        DiscSums([own, other]): &DiscSums,
        node: &Node<W>,
        cell: W,
    ) -> DiscSums {
        let cell = cell.first() as usize;
        DiscSums([
            other.plus(&self.0[row(node.discs + 1, Plane::OtherDisc, cell)]),
            own.plus(&self.0[row(node.discs, Plane::OwnDisc, cell)]),
        ])
    }

    /// The part of the hidden layer that all of a node's moves share.
    #[inline(always)]
    pub(super) fn shared_sum<A: Activations, W: Word>(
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

    #[inline(always)]
    pub(super) fn rate<A: Activations, W: Word>(
        &self,
        shared: A,
        node: &Node<W>,
        children: &Children<W>,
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
    /// Adds `row`, wrapping.
    fn plus(self, row: &Row) -> Self;

    /// The sum of the positive activations, each times its weight.
    fn weighted(self, weights: &Row) -> i32;
}

impl Activations for Row {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_fill_the_network_exactly() {
        assert_eq!(EMBEDDED_BYTES.len(), ROWS * WIDTH, "run cargo xtask ordering");
    }
}
