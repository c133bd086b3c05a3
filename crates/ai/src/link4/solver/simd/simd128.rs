//! The search backend for WebAssembly's 128-bit vectors, which computes two children of a node in
//! one register.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::backend::SimdBackend;
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::{Activations, HIDDEN_UNITS, WeightRow};
use crate::link4::solver::search::{Frames, Search, Stopped};

/// The token of this backend. Anyone may make one, because a module that was built with these
/// instructions does not load without them.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl SimdBackend for Simd128 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        Simd128Boards(u64x2_splat(0))
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        Simd128Activations([u64x2_splat(0); _])
    }

    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        search.visit(self, node, target, frames)
    }
}

/// Two bitboards in one register.
#[derive(Clone, Copy)]
struct Simd128Boards(v128);

/// Implements each operator by its intrinsic. The macro for x86-64 does not fit, because these
/// intrinsics are safe, and a shift takes a plain number.
macro_rules! operators {
    ($($name:ident $method:ident $other:ident: $type:ty => $intrinsic:ident($operand:expr)),+) => {$(
        impl $name<$type> for Simd128Boards {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                Self($intrinsic(self.0, $operand))
            }
        }
    )+};
}

operators!(
    BitAnd bitand other: Self => v128_and(other.0),
    BitOr bitor other: Self => v128_or(other.0),
    BitXor bitxor other: Self => v128_xor(other.0),
    Shl shl bits: u32 => u64x2_shl(bits),
    Shr shr bits: u32 => u64x2_shr(bits)
);

impl Not for Simd128Boards {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}

impl Lanes for Simd128Boards {
    type Word = u64;
    type Buffer = [u64; MOVE_SLOTS];

    const COUNT: usize = 2;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        Self(u64x2_splat(bits))
    }

    #[inline(always)]
    fn generate(self, mut next: impl FnMut() -> u64) -> Self {
        Self(u64x2(next(), next()))
    }

    #[inline(always)]
    fn store(self, buffer: &mut Self::Buffer, first: usize) {
        // SAFETY: the slice is as long as the register.
        unsafe { v128_store(buffer[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        Self(u64x2_eq(self.0, u64x2_splat(0)))
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        u64x2_bitmask(self.where_empty().0).into()
    }
}

/// The network's hidden layer, with 16 units of a byte each in a register.
#[derive(Clone, Copy)]
struct Simd128Activations([v128; HIDDEN_UNITS / 16]);

/// Loads `row` into registers, 16 weights at a time.
#[inline(always)]
fn load_chunks(row: &WeightRow) -> impl Iterator<Item = v128> {
    // SAFETY: each chunk is as long as the register.
    row.as_chunks::<16>().0.iter().map(|chunk| unsafe { v128_load(chunk.as_ptr().cast()) })
}

impl Activations for Simd128Activations {
    #[inline(always)]
    fn plus(mut self, row: &WeightRow) -> Self {
        for (sum, chunk) in self.0.iter_mut().zip(load_chunks(row)) {
            *sum = i8x16_add(*sum, chunk);
        }
        self
    }

    #[inline(always)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        let mut total = i32x4_splat(0);
        for (sum, chunk) in self.0.into_iter().zip(load_chunks(weights)) {
            let active = i8x16_max(sum, i8x16_splat(0));
            // Two products of at most 127 by 128 fit 16 bits.
            let pairs = i16x8_add(
                i16x8_extmul_low_i8x16(active, chunk),
                i16x8_extmul_high_i8x16(active, chunk),
            );
            total = i32x4_add(total, i32x4_extadd_pairwise_i16x8(pairs));
        }

        // Add the four lanes of `total` by folding it in half twice.
        let two_sums = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(two_sums) + i32x4_extract_lane::<1>(two_sums)
    }
}
