//! What the move-ordering network is told about a move.
//!
//! A *feature* is a small number, such as the pattern of the discs beside the move. No feature
//! names a cell, so one network serves every board. Each value of each feature has a *row* of
//! weights, and this file turns a move into the numbers of its rows.

use core_board::Variant;

use super::cells::CellTable;
use super::threat_flags;
use crate::link4::bits::{BoardShape, Lanes, Word};
use crate::link4::solver::children::Children;
use crate::link4::solver::node::Node;

/// A kind of feature, which has [`FEATURE_ROWS`] rows.
#[derive(Clone, Copy)]
enum Feature {
    /// What all moves of a node share. Its rows are divided as in [`Features::of_node`].
    Node,
    /// How far the cell is from the side, the top and the bottom.
    Place,
    /// The numbers of the opponent's safe replies and of the [`Children::opponent_lines`].
    Pressure,
    /// The number of lines through the cell that each player could still complete.
    Lines,
    /// Both players' threats in the next cells over the move.
    ThreatsAbove,
    /// The discs in the three cells under the move.
    DiscsBelow,
    /// The discs in four cells of the next column, from one row under the move up. Both sides
    /// share the rows.
    NearDiscs,
    /// The same for the column after that.
    FarDiscs,
    /// The three bytes of [`threat_flags`].
    ThreatsMade,
    ThreatsPrevented,
    ThreatsAllowed,
}

pub(crate) const FEATURE_ROWS: usize = 256;
/// The number of rows for all features.
pub(crate) const ROWS: usize = (Feature::ThreatsAllowed as usize + 1) * FEATURE_ROWS;

/// The number of the row for this `value` of `feature`. Only the value's low byte counts.
#[inline(always)]
fn row(feature: Feature, value: usize) -> usize {
    feature as usize * FEATURE_ROWS + value % FEATURE_ROWS
}

/// The cells that are closed to each player: the other's discs, and all bits off the board. They
/// are shifted so that the cells of interest to a move start at the move's own bit.
#[derive(Clone, Copy)]
struct Surroundings<W>([W; 2]);

impl<W: Word> Surroundings<W> {
    /// The cells that start `offset` bits from a move, given the cells that are `open` to each.
    #[inline(always)]
    fn at(open: [W; 2], offset: i32) -> Self {
        let bits = offset.unsigned_abs();
        let shifted = |cells: W| if offset < 0 { cells << bits } else { cells >> bits };
        Self([!shifted(open[0]), !shifted(open[1])])
    }

    /// A byte with the first few cells, as many as `mask` has bits, for the move to `cell`.
    #[inline(always)]
    fn pattern(self, cell: W, mask: usize) -> usize {
        bits_from(cell, self.0[0], mask) + 16 * bits_from(cell, self.0[1], mask)
    }
}

/// The bits of `cells` under `mask`, when the lowest bit of `mask` is laid on `cell`.
#[inline(always)]
fn bits_from<W: Word>(cell: W, cells: W, mask: usize) -> usize {
    (cells >> cell.index() as u32).into() as usize & mask
}

/// The features of one node's moves.
pub(crate) struct Features<'a, W: Word> {
    shape: &'a BoardShape<W>,
    cells: &'a CellTable<W>,
    node: &'a Node<W>,
    children: &'a Children<W>,
    below: Surroundings<W>,
    /// The columns to the left and to the right.
    near: [Surroundings<W>; 2],
    far: [Surroundings<W>; 2],
    /// For each direction, the first cells of the lines that the mover could still complete.
    own_lines: [W; 4],
    other_lines: [W; 4],
    /// The [`threat_flags`] of each child.
    threat_flags: &'a W::Buffer,
}

impl<'a, W: Word> Features<'a, W> {
    /// Prepares the features of the `children` of `node`, with `buffer` as its working memory.
    /// `lanes` only chooses the type of vector.
    #[inline(always)]
    pub fn new<L: Lanes<Word = W, Buffer = W::Buffer>>(
        lanes: L,
        shape: &'a BoardShape<W>,
        cells: &'a CellTable<W>,
        node: &'a Node<W>,
        children: &'a Children<W>,
        buffer: &'a mut W::Buffer,
    ) -> Self {
        for first in Children::vectors::<L>(shape, node) {
            let moves = children.vector(lanes, first);
            threat_flags::of_moves(shape, node, moves.cell, moves.threats).store(buffer, first);
        }

        let open = [shape.board & !node.other, shape.board & !node.own];
        let mut own_lines = [W::ZERO; 4];
        let mut other_lines = [W::ZERO; 4];
        for (direction, step) in shape.directions().into_iter().enumerate() {
            // A line through its owner's threat adds nothing to that threat.
            own_lines[direction] = shape.runs(open[0] & !node.own_threats, step);
            other_lines[direction] = shape.runs(open[1] & !node.other_threats, step);
        }

        // The bound changes no step, and tells the compiler the sign of each offset.
        let step = shape.step.clamp(2, Variant::SIDES.end() + 1) as i32;
        Self {
            shape,
            cells,
            node,
            children,
            below: Surroundings::at(open, -3),
            near: [Surroundings::at(open, -step - 1), Surroundings::at(open, step - 1)],
            far: [Surroundings::at(open, -2 * step - 1), Surroundings::at(open, 2 * step - 1)],
            own_lines,
            other_lines,
            threat_flags: buffer,
        }
    }

    /// The input rows that all moves share, and the row of the output weights.
    #[inline(always)]
    pub fn of_node(&self, target: i32) -> ([usize; 3], usize) {
        const DEPTHS: usize = 0;
        const TARGETS: usize = 32;
        const BOARDS: usize = 64;
        const OUTPUTS: usize = 192;

        let variant = self.shape.variant;
        let depth = self.node.depth(self.shape, target).min(31);
        let board = variant.height() + 16 * variant.connect();
        let inputs = [
            row(Feature::Node, DEPTHS + depth as usize),
            row(Feature::Node, TARGETS + (target + 7).clamp(0, 15) as usize),
            row(Feature::Node, BOARDS + board as usize),
        ];
        (inputs, row(Feature::Node, OUTPUTS + usize::from(target > 0)))
    }

    /// The input rows of the move `child`.
    #[inline(always)]
    pub fn of_move(&self, child: usize) -> [usize; 12] {
        let cell = self.children.cell(child);
        let facts = self.cells.of(cell);
        let replies = self.children.replies(child).count();
        let opponent_lines = self.children.opponent_lines(child).count().min(15);
        let flags = W::read_lane(self.threat_flags, child).into() as usize;

        let mut lines = 0;
        for (direction, starts) in facts.line_starts.into_iter().enumerate() {
            lines += (self.own_lines[direction] & starts).count();
            lines += (self.other_lines[direction] & starts).count() * 16;
        }

        // A safe move is never right under a threat of the opponent, so that cell is skipped.
        let in_column = (1 << facts.above) - 1;
        let own_above = bits_from(cell, self.children.threats(child) >> 1, in_column & 0b1111);
        let other_above = bits_from(cell, self.node.other_threats >> 2, in_column >> 1 & 0b111);
        let threats_above = own_above + 16 * other_above + 128 * usize::from(facts.above % 2);

        [
            row(Feature::Place, facts.place.into()),
            row(Feature::Pressure, (16 * replies + opponent_lines) as usize),
            row(Feature::Lines, lines as usize),
            row(Feature::ThreatsAbove, threats_above),
            row(Feature::DiscsBelow, self.below.pattern(cell, 0b111)),
            row(Feature::NearDiscs, self.near[0].pattern(cell, 0b1111)),
            row(Feature::NearDiscs, self.near[1].pattern(cell, 0b1111)),
            row(Feature::FarDiscs, self.far[0].pattern(cell, 0b1111)),
            row(Feature::FarDiscs, self.far[1].pattern(cell, 0b1111)),
            row(Feature::ThreatsMade, flags),
            row(Feature::ThreatsPrevented, flags >> 8),
            row(Feature::ThreatsAllowed, flags >> 16),
        ]
    }
}
