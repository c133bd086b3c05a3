//! A bit for each of 256 lanes, in memory and in registers.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

const WORDS: usize = 4;
/// The lanes of a plane.
pub const WIDTH: usize = WORDS * 64;
pub const BYTES: usize = WIDTH / 8;

/// A plane that is being worked on. Shifts move bits within words of 64.
///
/// Every way to make a value needs an earlier one, so that a vector type can be safe.
pub trait Plane:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn load(self, bits: &Bits) -> Self;

    /// Writes the words, lowest byte first.
    fn store(self, bytes: &mut [u8; BYTES]);

    /// Runs `work`, compiled for this type as far as it is inlined.
    fn run(self, work: impl FnOnce());

    /// `word` all over.
    #[inline(always)]
    fn fill(self, word: u64) -> Self {
        self.load(&Bits([word; WORDS]))
    }
}

/// A plane in memory, and on the portable kernel everywhere.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Bits(pub [u64; WORDS]);

impl Bits {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Lanes are dealt out over the bytes, so that transposing eight planes puts them in order.
    #[inline(always)]
    pub fn set(&mut self, lane: usize) {
        let (byte, bit) = (lane % BYTES, lane / BYTES % 8);
        self.0[byte / 8] |= 1 << (byte % 8 * 8 + bit);
    }
}

impl Plane for Bits {
    #[inline(always)]
    fn load(self, bits: &Bits) -> Self {
        *bits
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; BYTES]) {
        for (word, bytes) in self.0.iter().zip(bytes.as_chunks_mut().0) {
            *bytes = word.to_le_bytes();
        }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce()) {
        work();
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),+; $($shift:ident $shift_method:ident),+) => {
        $(impl $name for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        })+

        $(impl $shift<u32> for Bits {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, by: u32) -> Self {
                let Self([a, b, c, d]) = self;
                Self([a.$shift_method(by), b.$shift_method(by), c.$shift_method(by), d.$shift_method(by)])
            }
        })+
    };
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor; Shl shl, Shr shr);
