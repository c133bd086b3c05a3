//! The operations that a single bitboard and a SIMD vector of bitboards have in common.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The length of an array with an entry for each move: the greatest width of a board, rounded up to
/// whole vectors.
pub const MOVE_SLOTS: usize = 16;

/// `COUNT` bitboards side by side, each in its own *lane*. Every operator works lane by lane. A
/// plain integer is the case of one lane.
///
/// Every method that makes a value takes an existing one as `self`, even if it ignores its
/// contents. So a vector type is safe as long as its first value comes from proof that the
/// processor has its instructions.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The bitboard in one lane.
    type Word: Lanes + From<bool>;
    /// An array of [`MOVE_SLOTS`] words, which is written a vector at a time and read lane by lane.
    type Buffer;

    /// The number of lanes.
    const COUNT: usize;

    /// A vector with `bits` in every lane.
    fn splat(self, bits: Self::Word) -> Self;

    /// Moves the lowest `COUNT` bits out of `cells`, one to a lane. Lanes left over are empty.
    fn take_one_bit_each(self, cells: &mut Self::Word) -> Self;

    /// A vector of the words in `buffer`, starting at the index `first`.
    fn load(self, buffer: &Self::Buffer, first: usize) -> Self;

    /// Writes the lanes to `buffer`, starting at the index `first`.
    fn store(self, buffer: &mut Self::Buffer, first: usize);

    /// Adds lane by lane, and wraps on overflow.
    fn plus(self, other: Self) -> Self;

    /// Subtracts lane by lane, and wraps on overflow.
    fn minus(self, other: Self) -> Self;

    /// A mask with all bits set in each lane that is zero, and no bits in the others.
    fn where_empty(self) -> Self;

    /// A number whose bit `i` tells whether lane `i` is zero.
    fn empty_lanes(self) -> u32;

    /// Whether all lanes are zero.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.empty_lanes() == (1 << Self::COUNT) - 1
    }
}

/// The lowest set bit of each lane of `bits`.
#[inline(always)]
pub fn lowest<L: Lanes>(bits: L) -> L {
    bits ^ without_lowest(bits)
}

/// Clears the lowest set bit in each lane of `bits`, and returns the bits that it cleared.
#[inline(always)]
pub fn take_lowest<L: Lanes>(bits: &mut L) -> L {
    let rest = without_lowest(*bits);
    std::mem::replace(bits, rest) ^ rest
}

/// `cells` without the lowest set bit of each lane. This is `x & (x - 1)`.
#[inline(always)]
pub fn without_lowest<L: Lanes>(cells: L) -> L {
    cells & cells.minus(cells.splat(true.into()))
}
