//! The layout of the bitboards that [`Position`](crate::Position) and [`Board`](crate::Board) give.
//!
//! A bitboard is an integer with one bit for each cell. The columns follow each other from the
//! left, each with its bottom row in the lowest bit. A spare bit above each column stays empty, so
//! that a shifted line never wraps into the next column. The standard board has two spare bits,
//! which makes each column a byte. These are the numbers of its bits:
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

/// The masks that depend only on the size of a board.
#[derive(Clone, Copy)]
struct Masks {
    bottom_row: u128,
    all_cells: u128,
}

/// The length of a table that is indexed by a width or a height.
const TABLE_SIZE: usize = Variant::MAX_SIDE + 1;

/// The masks of every size, indexed by width and then height. They are precomputed because every
/// move needs them, and 128-bit shifts are slow.
const MASKS: [[Masks; TABLE_SIZE]; TABLE_SIZE] = {
    let mut masks = [[Masks { bottom_row: 0, all_cells: 0 }; TABLE_SIZE]; TABLE_SIZE];
    let mut height = 0;
    while height < TABLE_SIZE {
        let mut width = 1;
        while width < TABLE_SIZE {
            let step = column_step(width as u32, height as u32);
            // This quotient is the geometric series with one bit in every `step`.
            let bottom_row = ((1 << (step * width as u32)) - 1) / ((1 << step) - 1);
            // In each column, the subtraction sets the `height` bits below the shifted one.
            let all_cells = (bottom_row << height) - bottom_row;
            masks[width][height] = Masks { bottom_row, all_cells };
            width += 1;
        }
        height += 1;
    }
    masks
};

/// Returns the number of bits in a column, the spare ones included.
#[inline]
const fn column_step(width: u32, height: u32) -> u32 {
    match (width, height) {
        (7, 6) => u8::BITS,
        _ => height + 1,
    }
}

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
        column_step(self.0.width(), self.0.height())
    }

    /// How many bits the columns take, the spare ones included.
    #[inline]
    pub const fn bit_count(self) -> u32 {
        self.0.width() * self.column_step()
    }

    /// The cells of the bottom row.
    #[inline]
    pub const fn bottom(self) -> u128 {
        MASKS[self.0.width() as usize][self.0.height() as usize].bottom_row
    }

    /// Every cell.
    #[inline]
    pub const fn board(self) -> u128 {
        MASKS[self.0.width() as usize][self.0.height() as usize].all_cells
    }

    /// The cells of `column`; none if it is off the board.
    #[inline]
    pub const fn column_cells(self, column: Column) -> u128 {
        let first_column = ((1_u32 << self.0.height()) - 1) as u128;
        (first_column << (self.column_step() * column.0 as u32)) & self.board()
    }

    /// The bit of `cell`; none if it is off the board.
    #[inline]
    pub const fn bit(self, cell: Cell) -> u128 {
        let on_board = (cell.row.0 as u32) < self.0.height();
        if on_board { self.column_cells(cell.column) & (self.bottom() << cell.row.0) } else { 0 }
    }

    /// The cell of the lowest bit of `cells`, or `None` if they have no cell of the board.
    pub fn first_cell(self, cells: u128) -> Option<Cell> {
        // Without a cell this is 128, whose column is off every board.
        let bit = (cells & self.board()).trailing_zeros();
        let step = self.column_step();
        let column = self.0.column((bit / step) as usize)?;
        Some(Cell { column, row: Row((bit % step) as u8) })
    }

    /// Returns `cells` with left and right swapped.
    pub const fn mirrored(self, cells: u128) -> u128 {
        let step = self.column_step();
        let mut image = 0;
        let mut column = 0;
        while column < self.0.width() {
            // Each column pushes the earlier ones to the right, so the first one ends up last.
            let column_bits = (cells >> (step * column)) & ((1 << step) - 1);
            image = (image << step) | column_bits;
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
    #[inline(always)]
    fn line_starts(self, discs: u128, step: u32) -> u128 {
        // Each round keeps the discs that start a run one disc longer.
        (1..self.0.connect()).fold(discs, |starts, _| (starts >> step) & discs)
    }

    /// The first disc of each winning line of `discs`, in any direction.
    #[inline(always)]
    fn all_line_starts(self, discs: u128) -> u128 {
        let [up, falling, across, rising] = self.directions();
        let starts = |step| self.line_starts(discs, step);
        starts(up) | starts(falling) | starts(across) | starts(rising)
    }

    #[inline(always)]
    pub(crate) fn has_winning_line(self, discs: u128) -> bool {
        // With constant shifts on 64 bits, the standard board is several times as fast.
        if self == Self::STANDARD {
            return Self::STANDARD.all_line_starts((discs as u64).into()) != 0;
        }
        self.all_line_starts(discs) != 0
    }

    /// Every disc that is part of a winning line.
    pub(crate) fn winning_discs(self, discs: u128) -> u128 {
        let mut winning = 0;
        for step in self.directions() {
            let starts = self.line_starts(discs, step);
            for offset in 0..self.0.connect() {
                winning |= starts << (offset * step);
            }
        }
        winning
    }
}
