//! The layout of the bitboards that [`Position`](crate::Position) and [`Board`](crate::Board) give.
//!
//! The columns follow each other, each with its bottom row lowest. A spare bit over each stays
//! empty, so no shifted line wraps into the next column. The standard board has two, which makes a
//! column a byte:
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```

use crate::{Cell, Column, Row, Variant};

/// Where the cells of one [`Variant`] are in a bitboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(Variant);

/// For each column step, the bottom row of the widest board.
const BOTTOMS: [u128; 12] = {
    let (mut bottoms, mut count) = ([0; 12], 0);
    while count < 12 * 10 {
        let (step, column) = (count / 10, count % 10);
        bottoms[step] |= 1 << (step * column);
        count += 1;
    }
    bottoms
};

impl Layout {
    /// The layout of the standard board, which fits 64 bits.
    pub const STANDARD: Self = Self(Variant::STANDARD);

    /// The layout of `variant`.
    #[inline]
    pub const fn of(variant: Variant) -> Self {
        Self(variant)
    }

    /// The distance in bits from a cell to the one on its right.
    #[inline]
    pub const fn column_step(self) -> u32 {
        match (self.0.width(), self.0.height()) {
            (7, 6) => u8::BITS,
            (_, height) => height + 1,
        }
    }

    /// How many bits the columns take, the spare ones included.
    #[inline]
    pub const fn bit_count(self) -> u32 {
        self.0.width() * self.column_step()
    }

    /// The cells of the bottom row.
    #[inline]
    pub const fn bottom(self) -> u128 {
        BOTTOMS[self.column_step() as usize] & ((1 << self.bit_count()) - 1)
    }

    /// Every cell.
    #[inline]
    pub const fn board(self) -> u128 {
        (self.bottom() << self.0.height()) - self.bottom()
    }

    /// The cells of `column`; none if it is off the board.
    #[inline]
    pub const fn column_cells(self, column: Column) -> u128 {
        let first_column = (1 << self.0.height()) - 1;
        first_column << (self.column_step() * column.0 as u32) & self.board()
    }

    /// The bit of `cell`; none if it is off the board.
    #[inline]
    pub const fn bit(self, cell: Cell) -> u128 {
        let on_board = (cell.row.0 as u32) < self.0.height();
        if on_board { self.column_cells(cell.column) & self.bottom() << cell.row.0 } else { 0 }
    }

    /// The cell of the lowest bit of `cells`, or `None` if they have no cell of the board.
    pub fn first_cell(self, cells: u128) -> Option<Cell> {
        let (bit, step) = ((cells & self.board()).trailing_zeros(), self.column_step());
        let column = self.0.column((bit / step) as usize)?;
        Some(Cell { column, row: Row((bit % step) as u8) })
    }

    /// `cells` with left and right swapped.
    pub const fn mirrored(self, cells: u128) -> u128 {
        let step = self.column_step();
        let (mut image, mut column) = (0, 0);
        while column < self.0.width() {
            image = image << step | cells >> (step * column) & ((1 << step) - 1);
            column += 1;
        }
        image
    }

    /// The distances in bits between neighbours: upwards, along the falling diagonal, across, and
    /// along the rising diagonal.
    #[inline]
    pub const fn directions(self) -> [u32; 4] {
        let step = self.column_step();
        [1, step - 1, step, step + 1]
    }

    /// The first disc of each winning line of `discs` whose neighbours are `step` bits apart.
    #[inline]
    fn line_starts(self, discs: u128, step: u32) -> u128 {
        (1..self.0.connect()).fold(discs, |starts, _| starts >> step & discs)
    }

    #[inline]
    pub(crate) fn has_line(self, discs: u128) -> bool {
        self.directions().into_iter().any(|step| self.line_starts(discs, step) != 0)
    }

    /// Every disc that is part of a winning line.
    pub(crate) fn lined_up(self, discs: u128) -> u128 {
        self.directions().into_iter().fold(0, |found, step| {
            let starts = self.line_starts(discs, step);
            (0..self.0.connect()).fold(found, |found, place| found | starts << (place * step))
        })
    }
}
