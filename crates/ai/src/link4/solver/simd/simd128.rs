//! The search backend for WebAssembly's 128-bit vectors, which computes two children of a node in
//! one register.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::backend::SimdBackend;
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS, take_lowest};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::{Activations, WeightRow};
use crate::link4::solver::search::{Frames, Search, Stopped};

/// The token of this backend. Anyone may make one, because a module that was built with these
/// instructions does not load without them.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl SimdBackend for Simd128 {
    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        Simd128Activations([u64x2_splat(0); 2])
    }

    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        Simd128Boards(u64x2_splat(0))
    }

    // Inlined, it would add a second copy of the search to its first caller.
    #[inline(never)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        search.visit(self, search.geometry, node, target, frames)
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
    fn take_one_bit_each(self, cells: &mut u64) -> Self {
        Self(u64x2(take_lowest(cells), take_lowest(cells)))
    }

    #[inline(always)]
    fn load(self, buffer: &Self::Buffer, first: usize) -> Self {
        // SAFETY: the slice is as long as the register.
        Self(unsafe { v128_load(buffer[first..][..Self::COUNT].as_ptr().cast()) })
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

/// The network's hidden layer, with half of its units in each register.
#[derive(Clone, Copy)]
struct Simd128Activations([v128; 2]);

/// Loads `row`, with 16 bits for each weight.
#[inline(always)]
fn widened(row: &WeightRow) -> [v128; 2] {
    let (first, second) = row.split_at(row.len() / 2);
    // SAFETY: each half has the 8 bytes that are read.
    unsafe { [i16x8_load_extend_i8x8(first.as_ptr()), i16x8_load_extend_i8x8(second.as_ptr())] }
}

impl Activations for Simd128Activations {
    #[inline(always)]
    fn plus(self, row: &WeightRow) -> Self {
        let [first, second] = widened(row);
        Self([i16x8_add(self.0[0], first), i16x8_add(self.0[1], second)])
    }

    #[inline(always)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        let mut total = i32x4_splat(0);
        for (sum, weights) in self.0.into_iter().zip(widened(weights)) {
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_max(sum, i16x8_splat(0)), weights));
        }

        // Add the four lanes of `total` by folding it in half twice.
        let two_sums = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(two_sums) + i32x4_extract_lane::<1>(two_sums)
    }
}
