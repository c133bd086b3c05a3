//! The layout of the bitboards that [`Position::bitboard`](crate::Position::bitboard) gives.
//!
//! Each column is one byte, bottom row lowest. The two spare bits of each byte stay empty, so no
//! shifted line wraps into the next column.
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```

use crate::{Column, Row};

/// The cells of the bottom row.
pub const BOTTOM: u64 = 0x01_0101_0101_0101;
/// Every cell.
pub const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// The distance in bits from a cell to the one on its right.
pub const COLUMN_STEP: u32 = 8;
/// The distances in bits between neighbours: upwards, along the falling diagonal, across, and
/// along the rising diagonal.
pub const DIRECTIONS: [u32; 4] = [1, COLUMN_STEP - 1, COLUMN_STEP, COLUMN_STEP + 1];

const FIRST_COLUMN: u64 = (1 << Row::ALL.len()) - 1;

/// The cells of `column`.
#[inline]
pub const fn column_cells(column: Column) -> u64 {
    FIRST_COLUMN << (COLUMN_STEP * column.index() as u32)
}

/// `cells` with left and right swapped.
#[inline]
pub const fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> COLUMN_STEP
}

/// Every disc that is part of four or more in a row.
pub(crate) fn lined_up(discs: u64) -> u64 {
    DIRECTIONS.into_iter().fold(0, |found, step| {
        let pairs = discs & (discs >> step);
        let starts = pairs & (pairs >> (2 * step));
        let halves = starts | (starts << step);
        found | halves | (halves << (2 * step))
    })
}
