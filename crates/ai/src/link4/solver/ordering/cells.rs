//! What the ratings of a move need to know about its cell, worked out once for a board.

use crate::link4::bits::{BoardShape, Word};
use crate::link4::column_order::distance_from_centre;

/// [`CellFacts::place`] tells this many rows apart, from the bottom up.
const LOW_ROWS: u32 = 4;
/// The most columns between a cell and the nearer side, and the most cells over a cell, plus 1.
const SIDE_DISTANCES: u32 = 5;
const TOP_DISTANCES: u32 = 10;

/// The facts about one cell.
#[derive(Clone, Copy)]
pub(super) struct CellFacts<W> {
    /// For each direction, the first cells of the lines that could run through this cell.
    pub line_starts: [W; 4],
    /// The number of cells over this one.
    pub above: u8,
    /// A number that tells how far the cell is from the side, the top and the bottom.
    pub place: u8,
    /// How many half columns the cell is from the centre.
    pub centre_distance: u8,
}

/// The facts about each cell of a board, by its bit.
pub(crate) struct CellTable<W>([CellFacts<W>; u128::BITS as usize]);

impl<W: Word> CellTable<W> {
    pub fn new(shape: &BoardShape<W>) -> Self {
        let variant = shape.variant;
        let blank = CellFacts { line_starts: [W::ZERO; 4], above: 0, place: 0, centre_distance: 0 };
        let mut table = [blank; _];
        for column in 0..variant.width() {
            for row in 0..variant.height() {
                let bit = column * shape.step + row;
                let facts = &mut table[bit as usize];
                for (starts, step) in facts.line_starts.iter_mut().zip(shape.directions()) {
                    for distance in 0..variant.connect() {
                        *starts = *starts | W::truncated(1 << bit >> (distance * step));
                    }
                }

                let side = column.min(variant.width() - 1 - column);
                let above = variant.height() - 1 - row;
                let height = above + TOP_DISTANCES * row.min(LOW_ROWS - 1);
                facts.above = above as u8;
                facts.place = (side + SIDE_DISTANCES * height) as u8;
                facts.centre_distance = distance_from_centre(variant, column) as u8;
            }
        }
        Self(table)
    }

    #[inline(always)]
    pub(super) fn of(&self, cell: W) -> &CellFacts<W> {
        &self.0[cell.index()]
    }
}
