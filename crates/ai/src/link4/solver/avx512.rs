//! The search on AVX-512: eight children, or the whole hidden layer, in one register.
//!
//! The vector types start only from an [`Avx512`], which exists only on a processor that has these
//! instructions. So holding a vector proves that too.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::network::{Activations, Row, WIDTH};
use super::node::Node;
use super::path::Path;
use super::search::{Frames, Search, Stopped};
use crate::kernel::{Avx512, lane_operators};
use crate::link4::bits::{Geometry, Lanes, SLOTS};

impl Path for Avx512 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Shelf = [u64; SLOTS]> {
        // SAFETY: `self` proves the instructions.
        Boards(unsafe { _mm512_setzero_si512() })
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        // SAFETY: `self` proves the instructions.
        Hidden([unsafe { _mm512_setzero_si512() }; _])
    }

    #[inline(always)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled<G: Geometry>(
            path: Avx512,
            search: &mut Search<'_, G>,
            node: &Node<G::Word>,
            target: i32,
            frames: &mut Frames<G>,
        ) -> Result<i32, Stopped> {
            search.visit(path, node, target, frames)
        }
        // SAFETY: `self` proves the instructions.
        unsafe { compiled(self, search, node, target, frames) }
    }
}

#[derive(Clone, Copy)]
struct Boards(__m512i);

lane_operators!(Boards:
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64);

impl Lanes for Boards {
    type Word = u64;
    type Shelf = [u64; SLOTS];

    const COUNT: usize = 8;

    #[inline(always)]
    fn fill(self, bits: u64) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm512_set1_epi64(bits as i64) })
    }

    #[inline(always)]
    fn gather(self, mut next: impl FnMut() -> u64) -> Self {
        let mut next = || next() as i64;
        // SAFETY: `self` proves the instructions.
        Self(unsafe {
            _mm512_setr_epi64(next(), next(), next(), next(), next(), next(), next(), next())
        })
    }

    #[inline(always)]
    fn store(self, shelf: &mut Self::Shelf, first: usize) {
        // SAFETY: `self` proves the instructions; the slice is as long as the register.
        unsafe { _mm512_storeu_si512(shelf[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm512_maskz_set1_epi64(self.empty_lanes() as u8, -1) })
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        // SAFETY: `self` proves the instructions.
        unsafe { _mm512_testn_epi64_mask(self.0, self.0) }.into()
    }
}

#[derive(Clone, Copy)]
struct Hidden([__m512i; WIDTH / 64]);

impl Activations for Hidden {
    #[inline(always)]
    fn plus(mut self, row: &Row) -> Self {
        for (sum, part) in self.0.iter_mut().zip(row.as_chunks::<64>().0) {
            // SAFETY: `self` proves the instructions; `part` is as long as the register.
            *sum = unsafe { _mm512_add_epi8(*sum, _mm512_loadu_si512(part.as_ptr().cast())) };
        }
        self
    }

    #[inline(always)]
    fn weighted(self, weights: &Row) -> i32 {
        // SAFETY: `self` proves the instructions; `part` is as long as the register.
        unsafe {
            let mut total = _mm512_setzero_si512();
            for (sum, part) in self.0.iter().zip(weights.as_chunks::<64>().0) {
                let active = _mm512_max_epi8(*sum, _mm512_setzero_si512());
                let pairs = _mm512_maddubs_epi16(active, _mm512_loadu_si512(part.as_ptr().cast()));
                total = _mm512_add_epi32(total, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
            }
            _mm512_reduce_add_epi32(total)
        }
    }
}
