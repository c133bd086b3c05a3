//! The search on AVX2: four children to a register.
//!
//! The vector types start only from an [`Avx2`], which exists only on a processor that has these
//! instructions. So holding a vector proves that too.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::network::{Activations, Row, WIDTH};
use super::node::Node;
use super::path::Path;
use super::search::{Frames, Search, Stopped};
use crate::kernel::{Avx2, lane_operators};
use crate::link4::bits::{Geometry, Lanes, SLOTS};

impl Path for Avx2 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Shelf = [u64; SLOTS]> {
        // SAFETY: `self` proves the instructions.
        Boards(unsafe { _mm256_setzero_si256() })
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        // SAFETY: `self` proves the instructions.
        Hidden([unsafe { _mm256_setzero_si256() }; _])
    }

    #[inline(always)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled<G: Geometry>(
            path: Avx2,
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
struct Boards(__m256i);

lane_operators!(Boards:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);

impl Lanes for Boards {
    type Word = u64;
    type Shelf = [u64; SLOTS];

    const COUNT: usize = 4;

    #[inline(always)]
    fn fill(self, bits: u64) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm256_set1_epi64x(bits as i64) })
    }

    #[inline(always)]
    fn gather(self, mut next: impl FnMut() -> u64) -> Self {
        let mut next = || next() as i64;
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm256_setr_epi64x(next(), next(), next(), next()) })
    }

    #[inline(always)]
    fn store(self, shelf: &mut Self::Shelf, first: usize) {
        // SAFETY: `self` proves the instructions; the slice is as long as the register.
        unsafe { _mm256_storeu_si256(shelf[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        // SAFETY: `self` proves the instructions.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.where_empty().0)) as u32 }
    }
}

#[derive(Clone, Copy)]
struct Hidden([__m256i; WIDTH / 32]);

impl Activations for Hidden {
    #[inline(always)]
    fn plus(mut self, row: &Row) -> Self {
        for (sum, part) in self.0.iter_mut().zip(row.as_chunks::<32>().0) {
            // SAFETY: `self` proves the instructions; `part` is as long as the register.
            *sum = unsafe { _mm256_add_epi8(*sum, _mm256_loadu_si256(part.as_ptr().cast())) };
        }
        self
    }

    #[inline(always)]
    fn weighted(self, weights: &Row) -> i32 {
        // SAFETY: `self` proves the instructions; `part` is as long as the register.
        unsafe {
            let mut total = _mm256_setzero_si256();
            for (sum, part) in self.0.iter().zip(weights.as_chunks::<32>().0) {
                let active = _mm256_max_epi8(*sum, _mm256_setzero_si256());
                let pairs = _mm256_maddubs_epi16(active, _mm256_loadu_si256(part.as_ptr().cast()));
                total = _mm256_add_epi32(total, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
