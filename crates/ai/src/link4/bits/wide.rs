//! Vectors of 128-bit bitboards, which no processor has, built from two vectors of 64-bit lanes.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::lanes::{Lanes, MOVE_SLOTS};

/// 128-bit lanes. Lane `i` has its low half in lane `i` of `low`, and its high half in that of
/// `high`.
#[derive(Clone, Copy)]
pub struct WideLanes<L> {
    pub(super) low: L,
    pub(super) high: L,
}

/// The number of bits in half a lane.
const HALF: u32 = u64::BITS;

/// Implements operators that treat the two halves independently.
macro_rules! bitwise {
    ($($name:ident $method:ident),+) => {
        $(impl<L: Lanes> $name for WideLanes<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        })+
    };
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<L: Lanes> Not for WideLanes<L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

/// Shifts are by 1 to 63 bits, which covers a line of six on the tallest board.
impl<L: Lanes> Shl<u32> for WideLanes<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self { low: self.low << bits, high: self.high << bits | self.low >> (HALF - bits) }
    }
}

impl<L: Lanes> Shr<u32> for WideLanes<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self { low: self.low >> bits | self.high << (HALF - bits), high: self.high >> bits }
    }
}

impl<L: Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>> Lanes for WideLanes<L> {
    type Word = u128;
    type Buffer = [[u64; MOVE_SLOTS]; 2];

    const COUNT: usize = L::COUNT;

    #[inline(always)]
    fn splat(self, bits: u128) -> Self {
        Self { low: self.low.splat(bits as u64), high: self.low.splat((bits >> HALF) as u64) }
    }

    #[inline(always)]
    fn take_one_bit_each(self, cells: &mut u128) -> Self {
        // The high half must skip the lanes that the low half fills. So it gets a dummy bit for
        // each of those, under its own bits. No board needs the top bits that this pushes out.
        let room = L::COUNT as u32;
        let mut low_cells = *cells as u64;
        let dummies = (1 << low_cells.count_ones().min(room)) - 1;
        let mut high_cells = ((*cells >> HALF) as u64) << room | dummies;

        let low = self.low.take_one_bit_each(&mut low_cells);
        let high = self.low.take_one_bit_each(&mut high_cells) >> room;
        *cells = u128::from(low_cells) | u128::from(high_cells >> room) << HALF;
        Self { low, high }
    }

    #[inline(always)]
    fn load(self, [low, high]: &Self::Buffer, first: usize) -> Self {
        Self { low: self.low.load(low, first), high: self.low.load(high, first) }
    }

    #[inline(always)]
    fn store(self, [low, high]: &mut Self::Buffer, first: usize) {
        self.low.store(low, first);
        self.high.store(high, first);
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        // The carry out of the low half follows from the top bits of the operands and of the sum.
        let carry = (self.low & other.low | (self.low | other.low) & !low) >> (HALF - 1);
        Self { low, high: self.high.plus(other.high).plus(carry) }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let low = self.low.minus(other.low);
        // The borrow follows from the top bits of the operands and of the difference.
        let borrow = (!self.low & other.low | !(self.low ^ other.low) & low) >> (HALF - 1);
        Self { low, high: self.high.minus(other.high).minus(borrow) }
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        let empty = (self.low | self.high).where_empty();
        Self { low: empty, high: empty }
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        (self.low | self.high).empty_lanes()
    }
}
