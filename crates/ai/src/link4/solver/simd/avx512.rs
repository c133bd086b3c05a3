//! The search backend for AVX-512, which holds eight children of a node, or the whole hidden layer
//! of the move-ordering network, in one register.
//!
//! The first vector of each type can only be made from an [`Avx512`] token, which exists only on a
//! processor that has these instructions. So holding a vector proves that the instructions exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::backend::SimdBackend;
use crate::kernel::{Avx512, lane_operators};
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::{Activations, HIDDEN_UNITS, WeightRow};
use crate::link4::solver::search::{Frames, Search, Stopped};

impl SimdBackend for Avx512 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        // SAFETY: `self` proves that the instructions exist.
        Avx512Boards(unsafe { _mm512_setzero_si512() })
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        // SAFETY: `self` proves that the instructions exist.
        Avx512Activations([unsafe { _mm512_setzero_si512() }; _])
    }

    #[inline(always)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        // The search is inlined here, and so is compiled with these features.
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn visit_with_features<G: Geometry>(
            backend: Avx512,
            search: &mut Search<'_, G>,
            node: &Node<G::Word>,
            target: i32,
            frames: &mut Frames<G>,
        ) -> Result<i32, Stopped> {
            search.visit(backend, node, target, frames)
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { visit_with_features(self, search, node, target, frames) }
    }
}

/// Eight bitboards in one register.
#[derive(Clone, Copy)]
struct Avx512Boards(__m512i);

lane_operators!(Avx512Boards:
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64);

impl Lanes for Avx512Boards {
    type Word = u64;
    type Buffer = [u64; MOVE_SLOTS];

    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm512_set1_epi64(bits as i64) })
    }

    #[inline(always)]
    fn generate(self, mut next: impl FnMut() -> u64) -> Self {
        let mut next = || next() as i64;
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe {
            _mm512_setr_epi64(next(), next(), next(), next(), next(), next(), next(), next())
        })
    }

    #[inline(always)]
    fn store(self, buffer: &mut Self::Buffer, first: usize) {
        // SAFETY: `self` proves that the instructions exist; the slice is as long as the register.
        unsafe { _mm512_storeu_si512(buffer[first..][..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        // SAFETY: `self` proves that the instructions exist.
        Self(unsafe { _mm512_maskz_set1_epi64(self.empty_lanes() as u8, -1) })
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { _mm512_testn_epi64_mask(self.0, self.0) }.into()
    }
}

/// The network's hidden layer, with 64 units of a byte each in a register.
#[derive(Clone, Copy)]
struct Avx512Activations([__m512i; HIDDEN_UNITS / 64]);

impl Activations for Avx512Activations {
    #[inline(always)]
    fn plus(mut self, row: &WeightRow) -> Self {
        for (sum, chunk) in self.0.iter_mut().zip(row.as_chunks::<64>().0) {
            // SAFETY: `self` proves that the instructions exist; `chunk` is as long as the
            // register.
            *sum = unsafe { _mm512_add_epi8(*sum, _mm512_loadu_si512(chunk.as_ptr().cast())) };
        }
        self
    }

    #[inline(always)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        // SAFETY: `self` proves that the instructions exist; `chunk` is as long as the register.
        unsafe {
            let mut total = _mm512_setzero_si512();
            for (sum, chunk) in self.0.iter().zip(weights.as_chunks::<64>().0) {
                let active = _mm512_max_epi8(*sum, _mm512_setzero_si512());
                // Multiply the bytes, and add neighbours into 16 bits and then into 32 bits.
                let pairs = _mm512_maddubs_epi16(active, _mm512_loadu_si512(chunk.as_ptr().cast()));
                total = _mm512_add_epi32(total, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
            }
            _mm512_reduce_add_epi32(total)
        }
    }
}
