//! The search on AVX-512: all seven children, or the whole hidden layer, in one register.
//!
//! The vector types start only from an [`Avx512`], which exists only on a processor that has these
//! instructions. So holding a vector proves that too.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::node::Node;
use super::operators::lane_operators;
use super::ordering::{Activations, Row, WIDTH};
use super::search::{Path, Search, Stopped};
use crate::kernel::Avx512;
use crate::link4::bits::Lanes;

impl Path for Avx512 {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes {
        // SAFETY: `self` proves the instructions.
        Boards(unsafe { _mm512_setzero_si512() })
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        // SAFETY: `self` proves the instructions.
        Hidden([unsafe { _mm512_setzero_si512() }; _])
    }

    #[inline(always)]
    fn visit(self, search: &mut Search<'_>, node: &Node, target: i32) -> Result<i32, Stopped> {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled(
            path: Avx512,
            search: &mut Search<'_>,
            node: &Node,
            target: i32,
        ) -> Result<i32, Stopped> {
            search.visit(path, node, target)
        }
        // SAFETY: `self` proves the instructions.
        unsafe { compiled(self, search, node, target) }
    }
}

#[derive(Clone, Copy)]
struct Boards(__m512i);

lane_operators!(Boards:
    Add add _mm512_add_epi64, Sub sub _mm512_sub_epi64, BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64);

impl Lanes for Boards {
    const COUNT: usize = 8;

    #[inline(always)]
    fn fill(self, bits: u64) -> Self {
        // SAFETY: `self` proves the instructions.
        Self(unsafe { _mm512_set1_epi64(bits as i64) })
    }

    /// Relies on there being at most one cell in each column.
    #[inline(always)]
    fn deal(self, cells: &mut u64) -> Self {
        let all = self.fill(std::mem::take(cells));
        // SAFETY: `self` proves the instructions.
        unsafe {
            let shifts = _mm512_setr_epi64(0, 8, 16, 24, 32, 40, 48, 56);
            let by_column = (all & Self(_mm512_sllv_epi64(self.fill(0xff).0, shifts))).0;
            Self(_mm512_maskz_compress_epi64(
                _mm512_test_epi64_mask(by_column, by_column),
                by_column,
            ))
        }
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: `self` proves the instructions; the slice is as long as the register.
        unsafe { _mm512_storeu_si512(out[..Self::COUNT].as_mut_ptr().cast(), self.0) }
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
