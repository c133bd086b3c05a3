//! The search backend for AVX-512, which computes eight children of a node in one register.
//!
//! The first vector of each type can only be made from an [`Avx512`] token, which exists only on a
//! processor that has these instructions. So holding a vector proves that the instructions exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::backend::SimdBackend;
use crate::kernel::{Avx512, lane_operators};
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::Activations;
use crate::link4::solver::search::{Frames, Search, Stopped};

impl SimdBackend for Avx512 {
    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        self.avx2().zero_activations()
    }

    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        // SAFETY: `self` proves that the instructions exist.
        Avx512Boards(unsafe { _mm512_setzero_si512() })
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
        #[target_feature(
            enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,avx2,bmi1,bmi2,lzcnt,popcnt"
        )]
        fn visit_with_features<G: Geometry>(
            backend: Avx512,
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

/// The numbers from 0 to 63.
const BIT_INDICES: [u8; 64] = {
    let mut indices = [0; _];
    let mut index = 0;
    while index < indices.len() {
        indices[index] = index as u8;
        index += 1;
    }
    indices
};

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
    fn take_one_bit_each(self, cells: &mut u64) -> Self {
        // SAFETY: `self` proves that the instructions exist; `BIT_INDICES` is as long as the
        // register.
        unsafe {
            // Pack the indices of the set bits together. A shift by the filler, 255, leaves
            // nothing.
            let all_indices = _mm512_loadu_si512(BIT_INDICES.as_ptr().cast());
            let indices = _mm512_mask_compress_epi8(_mm512_set1_epi8(-1), *cells, all_indices);
            let first_eight = _mm512_cvtepu8_epi64(_mm512_castsi512_si128(indices));
            *cells = _pdep_u64(u64::MAX << Self::COUNT, *cells);
            Self(_mm512_sllv_epi64(_mm512_set1_epi64(1), first_eight))
        }
    }

    #[inline(always)]
    fn load(self, buffer: &Self::Buffer, first: usize) -> Self {
        // SAFETY: `self` proves that the instructions exist; the slice is as long as the register.
        Self(unsafe { _mm512_loadu_si512(buffer[first..][..Self::COUNT].as_ptr().cast()) })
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
