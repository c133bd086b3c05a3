//! Bitboard patterns, written once for a single board and for a vector of boards.
//!
//! The layout is `core_board`'s: a byte per column, bottom row lowest, two spare bits on top.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use core_board::Column;

pub(super) const BOTTOM: u64 = 0x01_0101_0101_0101;
pub(super) const BOARD: u64 = BOTTOM * 0x3f;
/// Rows 1, 3 and 5, counted from 1 at the bottom.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0x15;
pub(super) const EVEN_ROWS: u64 = BOTTOM * 0x2a;

/// `COUNT` bitboards that are worked on at once.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    const COUNT: usize;

    fn splat(bits: u64) -> Self;

    /// Moves the lowest `COUNT` bits out of `cells`, one to a lane. Lanes left over are empty.
    fn deal(cells: &mut u64) -> Self;

    /// Writes the lanes to the start of `out`.
    fn store(self, out: &mut [u64]);

    /// All ones in each empty lane, and zero in the others.
    fn where_empty(self) -> Self;

    /// Bit `i` tells whether lane `i` is empty.
    fn empty_lanes(self) -> u32;
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn deal(cells: &mut u64) -> Self {
        let lowest = *cells & cells.wrapping_neg();
        *cells &= cells.wrapping_sub(1);
        lowest
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[0] = self;
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        u64::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        u32::from(self == 0)
    }
}

/// The numbers of the set bits, lowest first.
#[inline(always)]
pub(super) fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || (bits != 0).then(|| u64::deal(&mut bits).trailing_zeros() as usize))
}

pub(super) const fn column_cells(column: Column) -> u64 {
    0x3f << (8 * column.index())
}

#[inline(always)]
pub(super) const fn mirrored(bits: u64) -> u64 {
    bits.swap_bytes() >> 8
}

/// The lowest empty cell of each column.
#[inline(always)]
pub(super) fn playable<L: Lanes>(occupied: L) -> L {
    (occupied + L::splat(BOTTOM)) & L::splat(BOARD)
}

/// The cells among `empty` that would complete a four of `discs`.
#[inline(always)]
pub(super) fn threats<L: Lanes>(discs: L, empty: L) -> L {
    let vertical = (discs << 1) & (discs << 2) & (discs << 3);
    (vertical | gaps(discs, 7) | gaps(discs, 8) | gaps(discs, 9)) & empty
}

/// The cells that complete a four along the direction whose neighbours are `step` bits apart.
#[inline(always)]
fn gaps<L: Lanes>(discs: L, step: i32) -> L {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    (two_before & (after | (discs << (3 * step)))) | (two_after & (before | (discs >> (3 * step))))
}

/// The first cell of every four in a row within `cells`.
#[inline(always)]
pub(super) fn fours<L: Lanes>(cells: L) -> L {
    runs(cells, 1) | runs(cells, 7) | runs(cells, 8) | runs(cells, 9)
}

#[inline(always)]
fn runs<L: Lanes>(cells: L, step: i32) -> L {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// `cells` and everything over them.
#[inline(always)]
pub(super) fn and_above<L: Lanes>(cells: L) -> L {
    // Subtracting from each column's spare bit borrows up from the column's lowest cell.
    (cells | (L::splat(BOTTOM << 6) - cells)) & L::splat(BOARD)
}

/// The `playable` cells after which an opponent with these `threats` cannot win at once.
#[inline(always)]
pub(super) fn safe_moves<L: Lanes>(playable: L, threats: L) -> L {
    let forced = playable & threats;
    let unforced = forced.where_empty();
    // Adding 1 for an empty lane keeps the subtraction from overflowing.
    let at_most_one = (forced & (forced + (unforced >> 63) - L::splat(1))).where_empty();
    (forced | (playable & unforced)) & at_most_one & !(threats >> 1)
}
