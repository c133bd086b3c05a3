//! Which move to search first. The order changes only the time that a search takes.
//!
//! A network with one hidden layer rates each move by how cheaply it is likely to end the node's
//! search. Its inputs are rows of weights, picked by the discs, the threats, the score sought and
//! the move; they are summed in wrapping 8-bit arithmetic, so that every kernel agrees.

use super::node::{Children, Node};
use crate::link4::bits::{COLUMN_STEP, indices};

/// From this many discs on, subtrees are too small to repay the network.
pub(in crate::link4) const NETWORK_DISCS: i32 = 28;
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
const CENTRE_COLUMN: u32 = 3;
/// In [`rate_simply`], a threat outweighs any distance from the centre.
const THREAT_WORTH: u32 = CENTRE_COLUMN + 1;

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

#[inline(always)]
fn row(node: &Node, plane: Plane, index: usize) -> usize {
    let planes_before = usize::from(node.is_second_players_turn()) * PLANES + plane as usize;
    planes_before * PLANE_ROWS + index % PLANE_ROWS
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
    let sought = (target + GOALS / 2 - 1).clamp(0, GOALS - 1);
    let to_spare = (node.score_range().1 - target.abs()).clamp(0, GOALS - 1);
    visit(row(node, Plane::Goal, sought as usize));
    visit(row(node, Plane::Goal, (GOALS + GOALS * i32::from(target > 0) + to_spare) as usize));
}

/// The input rows of one move, and the row of its output weights.
#[inline(always)]
pub(in crate::link4) fn move_rows(
    node: &Node,
    children: &Children,
    child: usize,
) -> ([usize; 4], usize) {
    let cell = children.cells[child].trailing_zeros() as usize;
    let fresh = children.threats[child] & !node.own_threats | NO_THREATS;
    let replies = children.replies[child].count_ones();
    let dangers = children.dangers[child].count_ones().min(PRESSURES - 1);
    let inputs = [
        row(node, Plane::Move, cell),
        row(node, Plane::NewThreat, fresh.trailing_zeros() as usize),
        row(node, Plane::NewThreat, (fresh & (fresh - 1)).trailing_zeros() as usize),
        row(node, Plane::Pressure, (PRESSURES * replies + dangers) as usize),
    ];
    (inputs, row(node, Plane::Output, cell))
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

    /// The part of the hidden layer that all of a node's moves share.
    #[inline(always)]
    pub(super) fn shared_sum<A: Activations>(&self, zero: A, node: &Node, target: i32) -> A {
        let mut sum = zero;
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

/// A rating without the network: more threats first, then nearer the centre.
#[inline(always)]
pub(super) fn rate_simply(children: &Children, child: usize) -> i32 {
    let column = children.cells[child].trailing_zeros() / COLUMN_STEP;
    let threats = children.threats[child].count_ones();
    (THREAT_WORTH * threats) as i32 - column.abs_diff(CENTRE_COLUMN) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_fill_the_network_exactly() {
        assert_eq!(EMBEDDED_BYTES.len(), ROWS * WIDTH, "run cargo xtask ordering");
    }
}
