//! The search backend for AVX2, which computes four children of a node in one register.
//!
//! The first vector of each type can only be made from an [`Avx2`] token, which exists only on a
//! processor that has these instructions. So holding a vector proves that the instructions exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::backend::SimdBackend;
use crate::kernel::{Avx2, lane_operators};
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS, take_lowest};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::{Activations, WeightRow};
use crate::link4::solver::search::{Frames, Search, Stopped};

impl SimdBackend for Avx2 {
    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        // SAFETY: `self` proves that the instructions exist.
        Avx2Activations(unsafe { _mm256_setzero_si256() })
    }

    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        // SAFETY: `self` proves that the instructions exist.
        Avx2Boards(unsafe { _mm256_setzero_si256() })
    }

    #[inline(always)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        // The search is inlined here, and so is compiled with these features. As an argument of its
        // own, `geometry` is known not to change, so its masks are loaded only once.
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn visit_with_features<G: Geometry>(
            backend: Avx2,
            geometry: &G,
            search: &mut Search<'_, G>,
            node: &Node<G::Word>,
            target: i32,
            frames: &mut Frames<G>,
        ) -> Result<i32, Stopped> {
            search.visit(backend, geometry, node, target, frames)
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { visit_with_features(self, search.geometry, search, node, target, frames) }
    }
}

/// Four bitboards in one register.
#[derive(Clone, Copy)]
struct Avx2Boards(__m256i);

lane_operators!(Avx2Boards:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);

impl Lanes for Avx2Boards {
    type Word = u64;
    type Buffer = [u64; MOVE_SLOTS];

    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_set1_epi64x(bits as i64) })
    }

    #[inline(always)]
    fn take_one_bit_each(self, cells: &mut u64) -> Self {
        let mut next = || take_lowest(cells) as i64;
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_setr_epi64x(next(), next(), next(), next()) })
    }

    #[inline(always)]
    fn load(self, buffer: &Self::Buffer, first: usize) -> Self {
        // SAFETY: `self` proves that the instructions exist; the slice is as long as the register.
        Self(unsafe { _mm256_loadu_si256(buffer[first..][..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, buffer: &mut Self::Buffer, first: usize) {
        // SAFETY: `self` proves that the instructions exist; the slice is as long as the register.
        unsafe { _mm256_storeu_si256(buffer[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.where_empty().0)) as u32 }
    }
}

/// The network's hidden layer in one register.
#[derive(Clone, Copy)]
struct Avx2Activations(__m256i);

impl Avx2Activations {
    /// Loads `row`, with 16 bits for each weight.
    #[inline(always)]
    fn widened(self, row: &WeightRow) -> __m256i {
        // SAFETY: `self` proves that the instructions exist; `row` has the 16 bytes that are read.
        unsafe { _mm256_cvtepi8_epi16(_mm_loadu_si128(row.as_ptr().cast())) }
    }
}

impl Activations for Avx2Activations {
    #[inline(always)]
    fn plus(self, row: &WeightRow) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm256_add_epi16(self.0, self.widened(row)) })
    }

    #[inline(always)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe {
            let active = _mm256_max_epi16(self.0, _mm256_setzero_si256());
            let pairs = _mm256_madd_epi16(active, self.widened(weights));

            // Add the eight lanes of `pairs` by folding it in half three times.
            let four_sums =
                _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256::<1>(pairs));
            let two_sums = _mm_add_epi32(four_sums, _mm_shuffle_epi32::<0b1110>(four_sums));
            _mm_cvtsi128_si32(_mm_add_epi32(two_sums, _mm_shuffle_epi32::<1>(two_sums)))
        }
    }
}
