//! Several bitboards that are worked on at once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Room for a bitboard for each column, rounded up to whole vectors.
pub const SLOTS: usize = 16;

/// `COUNT` bitboards that are worked on at once.
///
/// Every way to make a value needs an earlier one. So a vector type is safe as long as its first
/// value comes from proof that the processor has its instructions.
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
    /// Where vectors are stored, to be read lane by lane.
    type Shelf;

    const COUNT: usize;

    /// `bits` in every lane.
    fn fill(self, bits: Self::Word) -> Self;

    /// The words that `next` gives, one to a lane.
    fn gather(self, next: impl FnMut() -> Self::Word) -> Self;

    /// Moves the lowest `COUNT` bits out of `cells`, one to a lane. Lanes left over are empty.
    #[inline(always)]
    fn deal(self, cells: &mut Self::Word) -> Self {
        self.gather(
            #[inline(always)]
            || take_lowest(cells),
        )
    }

    /// Writes the lanes to `shelf`, from `first` on.
    fn store(self, shelf: &mut Self::Shelf, first: usize);

    /// The sums, wrapping.
    fn plus(self, other: Self) -> Self;

    /// The differences, wrapping.
    fn minus(self, other: Self) -> Self;

    /// All ones in each empty lane, and zero in the others.
    fn where_empty(self) -> Self;

    /// Bit `i` tells whether lane `i` is empty.
    fn empty_lanes(self) -> u32;
}

/// Moves the lowest bit out of `bits`.
#[inline(always)]
pub fn take_lowest<L: Lanes>(bits: &mut L) -> L {
    let rest = without_lowest(*bits);
    std::mem::replace(bits, rest) ^ rest
}

#[inline(always)]
pub fn without_lowest<L: Lanes>(cells: L) -> L {
    cells & cells.minus(cells.fill(true.into()))
}
