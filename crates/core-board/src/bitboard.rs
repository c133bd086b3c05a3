//! Sets of cells as bits: one byte per column, bottom row lowest.
//!
//! The two spare bits of each byte stay empty, so no shifted line wraps into the next column.

use crate::Column;

pub(crate) const BOTTOM: u64 = 0x01_0101_0101_0101;
pub(crate) const BOARD: u64 = BOTTOM * 0x3f;

/// Bit distances between neighbours: vertical, horizontal and the two diagonals.
const DIRECTIONS: [u32; 4] = [1, 8, 7, 9];

pub(crate) const fn column_cells(column: Column) -> u64 {
    0x3f << (8 * column.index())
}

pub(crate) const fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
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
