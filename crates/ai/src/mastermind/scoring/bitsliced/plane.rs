//! A plane: a vector with one bit for each of 256 lanes, where each lane belongs to one guess.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

/// The number of 64-bit words in a plane.
const WORDS: usize = 4;
/// The number of bits in a plane, and so of guesses that are scored at once.
pub(crate) const LANES: usize = WORDS * 64;
pub(super) const PLANE_BYTES: usize = LANES / 8;

/// A plane in the form that a kernel computes with. Shifts move bits within each 64-bit word.
///
/// Even the methods that create a plane take `self`. They ignore its bits, and use it as proof that
/// the processor has the type's instructions, so that a SIMD type can implement them safely.
pub(super) trait Plane:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Reads a plane from memory.
    fn load(self, source: &PortablePlane) -> Self;

    /// Writes this plane's words to `bytes` in little-endian order.
    fn store(self, bytes: &mut [u8; PLANE_BYTES]);

    /// Runs `work`, whose inlined code may use this type's instructions.
    fn run(self, work: impl FnOnce());

    /// Returns a plane in which every word is `word`.
    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        self.load(&PortablePlane([word; WORDS]))
    }
}

/// A plane as plain words. All kernels store planes so, and the portable one computes with them
/// too.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct PortablePlane(pub [u64; WORDS]);

impl PortablePlane {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Sets the bit of `lane`.
    ///
    /// Consecutive lanes lie in consecutive bytes, not bits: lanes 0 to 31 are bit 0 of each byte,
    /// lanes 32 to 63 are bit 1, and so on. The transposition in `to_bytes` then yields the lanes
    /// in order.
    #[inline(always)]
    pub fn set(&mut self, lane: usize) {
        let byte = lane % PLANE_BYTES;
        let bit = lane / PLANE_BYTES % 8;
        self.0[byte / 8] |= 1 << (byte % 8 * 8 + bit);
    }
}

impl Plane for PortablePlane {
    #[inline(always)]
    fn load(self, source: &PortablePlane) -> Self {
        *source
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; PLANE_BYTES]) {
        for (word, bytes) in self.0.iter().zip(bytes.as_chunks_mut().0) {
            *bytes = word.to_le_bytes();
        }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce()) {
        work();
    }
}

/// Implements operators word by word. Each is given as its trait and method, the shifts last.
macro_rules! wordwise_operators {
    ($($name:ident $method:ident),+; $($shift:ident $shift_method:ident),+) => {
        $(impl $name for PortablePlane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let Self([a, b, c, d]) = self;
                let Self([e, f, g, h]) = other;
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        })+

        $(impl $shift<u32> for PortablePlane {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, by: u32) -> Self {
                let Self([a, b, c, d]) = self;
                Self([
                    a.$shift_method(by),
                    b.$shift_method(by),
                    c.$shift_method(by),
                    d.$shift_method(by),
                ])
            }
        })+
    };
}
wordwise_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor; Shl shl, Shr shr);
