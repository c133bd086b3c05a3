//! The search on WebAssembly's vectors: two children to a register.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::network::{Activations, Row, WIDTH};
use super::node::Node;
use super::path::Path;
use super::search::{Frames, Search, Stopped};
use crate::link4::bits::{Geometry, Lanes, SLOTS};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Path for Simd128 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Shelf = [u64; SLOTS]> {
        Boards(u64x2_splat(0))
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        Hidden([u64x2_splat(0); _])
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

#[derive(Clone, Copy)]
struct Boards(v128);

/// Unlike those of x86-64, these intrinsics are safe, and a shift takes a plain number.
macro_rules! operators {
    ($($name:ident $method:ident $other:ident: $type:ty => $intrinsic:ident($operand:expr)),+) => {$(
        impl $name<$type> for Boards {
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

impl Not for Boards {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}

impl Lanes for Boards {
    type Word = u64;
    type Shelf = [u64; SLOTS];

    const COUNT: usize = 2;

    #[inline(always)]
    fn fill(self, bits: u64) -> Self {
        Self(u64x2_splat(bits))
    }

    #[inline(always)]
    fn gather(self, mut next: impl FnMut() -> u64) -> Self {
        Self(u64x2(next(), next()))
    }

    #[inline(always)]
    fn store(self, shelf: &mut Self::Shelf, first: usize) {
        // SAFETY: the slice is as long as the register.
        unsafe { v128_store(shelf[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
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

#[derive(Clone, Copy)]
struct Hidden([v128; WIDTH / 16]);

#[inline(always)]
fn parts(row: &Row) -> impl Iterator<Item = v128> {
    // SAFETY: each part is as long as the register.
    row.as_chunks::<16>().0.iter().map(|part| unsafe { v128_load(part.as_ptr().cast()) })
}

impl Activations for Hidden {
    #[inline(always)]
    fn plus(mut self, row: &Row) -> Self {
        for (sum, part) in self.0.iter_mut().zip(parts(row)) {
            *sum = i8x16_add(*sum, part);
        }
        self
    }

    #[inline(always)]
    fn weighted(self, weights: &Row) -> i32 {
        let mut total = i32x4_splat(0);
        for (sum, part) in self.0.into_iter().zip(parts(weights)) {
            let active = i8x16_max(sum, i8x16_splat(0));
            // Two products of at most 127 by 128 fit 16 bits.
            let pairs = i16x8_add(
                i16x8_extmul_low_i8x16(active, part),
                i16x8_extmul_high_i8x16(active, part),
            );
            total = i32x4_add(total, i32x4_extadd_pairwise_i16x8(pairs));
        }
        let two = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }
}
