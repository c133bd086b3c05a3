//! Bitboard patterns, written once for a single board and for a vector of boards.
//!
//! The layout is that of [`core_board::bitboard`].

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use core_board::Row;
use core_board::bitboard::DIRECTIONS;
pub(super) use core_board::bitboard::{BOARD, BOTTOM, COLUMN_STEP, column_cells, mirrored};

pub(super) const CELLS: i32 = BOARD.count_ones() as i32;
pub(super) const HEIGHT: u32 = Row::ALL.len() as u32;
/// Rows 1, 3 and 5, counted from 1 at the bottom.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ODD_ROWS << 1;
/// The spare bit over each column.
const LIDS: u64 = BOTTOM << HEIGHT;
/// No cell has this bit.
const TOP_BIT: u32 = u64::BITS - 1;

/// `COUNT` bitboards that are worked on at once.
///
/// Every way to make a value needs an earlier one. So a vector type is safe as long as its first
/// value comes from proof that the processor has its instructions.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;

    /// `bits` in every lane.
    fn fill(self, bits: u64) -> Self;

    /// Moves the lowest `COUNT` bits out of `cells`, one to a lane. Lanes left over are empty.
    fn deal(self, cells: &mut u64) -> Self;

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
    fn fill(self, bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn deal(self, cells: &mut u64) -> Self {
        take_lowest(cells)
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

/// Moves the lowest bit out of `bits`.
#[inline(always)]
pub(super) fn take_lowest(bits: &mut u64) -> u64 {
    let lowest = *bits & bits.wrapping_neg();
    *bits &= bits.wrapping_sub(1);
    lowest
}

/// The numbers of the set bits, lowest first.
#[inline(always)]
pub(super) fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| take_lowest(&mut bits).trailing_zeros() as usize)
    })
}

#[inline(always)]
pub(super) fn without_lowest<L: Lanes>(cells: L) -> L {
    // The top bit keeps the subtraction from overflowing.
    cells & ((cells | cells.fill(1 << TOP_BIT)) - cells.fill(1))
}

/// The lowest empty cell of each column.
#[inline(always)]
pub(super) fn playable<L: Lanes>(occupied: L) -> L {
    (occupied + occupied.fill(BOTTOM)) & occupied.fill(BOARD)
}

/// The cells among `empty` that would complete a four of `discs`.
#[inline(always)]
pub(super) fn threats<L: Lanes>(discs: L, empty: L) -> L {
    let [_, falling, across, rising] = DIRECTIONS;
    // Nothing lies over an empty cell, so a vertical four is completed only from the top.
    let vertical = (discs << 1) & (discs << 2) & (discs << 3);
    (vertical | gaps(discs, falling) | gaps(discs, across) | gaps(discs, rising)) & empty
}

/// The cells that complete a four along the direction whose neighbours are `step` bits apart.
#[inline(always)]
fn gaps<L: Lanes>(discs: L, step: u32) -> L {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    (two_before & (after | (discs << (3 * step)))) | (two_after & (before | (discs >> (3 * step))))
}

/// The first cell of every four in a row within `cells`.
#[inline(always)]
pub(super) fn fours<L: Lanes>(cells: L) -> L {
    let [up, falling, across, rising] = DIRECTIONS;
    runs(cells, up) | runs(cells, falling) | runs(cells, across) | runs(cells, rising)
}

#[inline(always)]
fn runs<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// `cells` and everything over them.
#[inline(always)]
pub(super) fn and_above<L: Lanes>(cells: L) -> L {
    // Subtracting from a column's lid borrows up from its lowest cell.
    (cells | (cells.fill(LIDS) - cells)) & cells.fill(BOARD)
}

/// The columns that have any of `cells`.
#[inline(always)]
pub(super) fn whole_columns<L: Lanes>(cells: L) -> L {
    // Adding to a full column carries into its lid.
    let lids = (cells + cells.fill(BOARD)) & cells.fill(LIDS);
    lids - (lids >> HEIGHT)
}

/// The `playable` cells after which an opponent with these `threats` cannot win at once.
#[inline(always)]
pub(super) fn safe_moves<L: Lanes>(playable: L, threats: L) -> L {
    let forced = playable & threats;
    let unforced = forced.where_empty();
    // Adding 1 for an empty lane keeps the subtraction from overflowing.
    let at_most_one = (forced & (forced + (unforced >> TOP_BIT) - forced.fill(1))).where_empty();
    (forced | (playable & unforced)) & at_most_one & !(threats >> 1)
}
