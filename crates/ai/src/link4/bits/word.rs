//! One bitboard, of 64 or 128 bits.

use std::fmt::Debug;

use super::lanes::{Lanes, SLOTS, take_lowest};
use super::wide::Wide;

pub trait Word:
    Lanes<Word = Self, Shelf: Default + Send>
    + From<bool>
    + Into<u128>
    + Ord
    + Debug
    + Send
    + Sync
    + 'static
{
    const BITS: u32;
    const ZERO: Self;

    /// A vector of such words, made of the vectors `L`.
    type Vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>>: Lanes<Word = Self, Shelf = Self::Shelf>;

    fn vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>>(lanes: L) -> Self::Vector<L>;

    /// The low bits of `bits`.
    fn truncated(bits: u128) -> Self;

    fn count(self) -> u32;

    /// The number of the lowest set bit, or [`Word::BITS`].
    fn first(self) -> u32;

    fn at(shelf: &Self::Shelf, index: usize) -> Self;
}

macro_rules! single_lane {
    () => {
        type Word = Self;

        const COUNT: usize = 1;

        #[inline(always)]
        fn fill(self, bits: Self) -> Self {
            bits
        }

        #[inline(always)]
        fn gather(self, mut next: impl FnMut() -> Self) -> Self {
            next()
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            self.wrapping_add(other)
        }

        #[inline(always)]
        fn minus(self, other: Self) -> Self {
            self.wrapping_sub(other)
        }

        #[inline(always)]
        fn where_empty(self) -> Self {
            Self::from(self == 0).wrapping_neg()
        }

        #[inline(always)]
        fn empty_lanes(self) -> u32 {
            u32::from(self == 0)
        }
    };
}

macro_rules! integer_word {
    () => {
        const BITS: u32 = Self::BITS;
        const ZERO: Self = 0;

        #[inline(always)]
        fn truncated(bits: u128) -> Self {
            bits as Self
        }

        #[inline(always)]
        fn count(self) -> u32 {
            self.count_ones()
        }

        #[inline(always)]
        fn first(self) -> u32 {
            self.trailing_zeros()
        }
    };
}

impl Lanes for u64 {
    type Shelf = [u64; SLOTS];

    single_lane!();

    #[inline(always)]
    fn store(self, shelf: &mut Self::Shelf, first: usize) {
        shelf[first] = self;
    }
}

impl Lanes for u128 {
    /// The low halves, and the high ones.
    type Shelf = [[u64; SLOTS]; 2];

    single_lane!();

    #[inline(always)]
    fn store(self, [low, high]: &mut Self::Shelf, first: usize) {
        (low[first], high[first]) = (self as u64, (self >> u64::BITS) as u64);
    }
}

impl Word for u64 {
    type Vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>> = L;

    integer_word!();

    #[inline(always)]
    fn vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>>(lanes: L) -> L {
        lanes
    }

    #[inline(always)]
    fn at(shelf: &Self::Shelf, index: usize) -> Self {
        shelf[index % SLOTS]
    }
}

impl Word for u128 {
    type Vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>> = Wide<L>;

    integer_word!();

    #[inline(always)]
    fn vector<L: Lanes<Word = u64, Shelf = [u64; SLOTS]>>(lanes: L) -> Wide<L> {
        Wide { low: lanes, high: lanes }
    }

    #[inline(always)]
    fn at([low, high]: &Self::Shelf, index: usize) -> Self {
        Self::from(u64::at(low, index)) | Self::from(u64::at(high, index)) << u64::BITS
    }
}

/// The numbers of the set bits, lowest first.
#[inline(always)]
pub fn indices<W: Word>(mut bits: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || (bits != W::ZERO).then(|| take_lowest(&mut bits).first() as usize))
}
