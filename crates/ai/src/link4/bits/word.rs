//! The integers that hold one bitboard: `u64`, and `u128` for the boards that need more bits.

use std::fmt::Debug;

use super::lanes::{Lanes, MOVE_SLOTS, take_lowest, without_lowest};
use super::wide::WideLanes;

/// An integer that holds one bitboard. It also counts as [`Lanes`] with a single lane.
pub trait Word:
    Lanes<Word = Self, Buffer: Default + Send>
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

    /// A vector of these words, built from the processor's vectors `L` of 64-bit lanes.
    type Vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>>: Lanes<Word = Self, Buffer = Self::Buffer>;

    /// Makes a first [`Word::Vector`] from `lanes`, from which others can then be made.
    fn vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>>(lanes: L) -> Self::Vector<L>;

    /// The word with the low bits of `bits`.
    fn truncated(bits: u128) -> Self;

    /// The number of set bits.
    fn count(self) -> u32;

    /// The index of the lowest set bit, or [`Word::BITS`] if there is none.
    fn lowest_bit(self) -> u32;

    /// The index of this single cell in a table with an entry for each bit.
    #[inline(always)]
    fn index(self) -> usize {
        // The remainder changes no index, and spares the bounds check.
        (self.lowest_bit() % Self::BITS) as usize
    }

    /// The word that [`Lanes::store`] wrote at `index` of `buffer`.
    fn read_lane(buffer: &Self::Buffer, index: usize) -> Self;
}

/// The items of [`Lanes`] that are the same for both integers.
macro_rules! single_lane {
    () => {
        type Word = Self;

        const COUNT: usize = 1;

        #[inline(always)]
        fn splat(self, bits: Self) -> Self {
            bits
        }

        #[inline(always)]
        fn take_one_bit_each(self, cells: &mut Self) -> Self {
            take_lowest(cells)
        }

        #[inline(always)]
        fn load(self, buffer: &Self::Buffer, first: usize) -> Self {
            Self::read_lane(buffer, first)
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

/// The items of [`Word`] that are the same for both integers.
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
        fn lowest_bit(self) -> u32 {
            self.trailing_zeros()
        }
    };
}

impl Lanes for u64 {
    type Buffer = [u64; MOVE_SLOTS];

    single_lane!();

    #[inline(always)]
    fn store(self, buffer: &mut Self::Buffer, first: usize) {
        buffer[first] = self;
    }
}

impl Lanes for u128 {
    /// The first array has the low halves of the words, and the second the high halves.
    type Buffer = [[u64; MOVE_SLOTS]; 2];

    single_lane!();

    #[inline(always)]
    fn store(self, [low, high]: &mut Self::Buffer, first: usize) {
        low[first] = self as u64;
        high[first] = (self >> u64::BITS) as u64;
    }
}

impl Word for u64 {
    type Vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>> = L;

    integer_word!();

    #[inline(always)]
    fn vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>>(lanes: L) -> L {
        lanes
    }

    #[inline(always)]
    fn read_lane(buffer: &Self::Buffer, index: usize) -> Self {
        // The remainder changes no index, and spares the bounds check.
        buffer[index % MOVE_SLOTS]
    }
}

impl Word for u128 {
    type Vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>> = WideLanes<L>;

    integer_word!();

    #[inline(always)]
    fn vector<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>>(lanes: L) -> WideLanes<L> {
        WideLanes { low: lanes, high: lanes }
    }

    #[inline(always)]
    fn read_lane([low, high]: &Self::Buffer, index: usize) -> Self {
        Self::from(u64::read_lane(low, index))
            | Self::from(u64::read_lane(high, index)) << u64::BITS
    }
}

/// The indices of the set bits of `bits`, lowest first.
#[inline(always)]
pub fn set_bits<W: Word>(mut bits: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != W::ZERO).then_some(bits.lowest_bit() as usize);
        bits = without_lowest(bits);
        index
    })
}
