//! A plane, which is one bit for each of 256 guesses, in one AVX2 register.
//!
//! The first [`Avx2Plane`] can be made only from an [`Avx2`] token, which exists only on a
//! processor that has these instructions. Holding a plane therefore proves that they are safe to
//! run.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::plane::{PLANE_BYTES, Plane, PortablePlane};
use crate::kernel::{Avx2, lane_operators};

/// The [`Plane`] of the AVX2 and AVX-512 kernels.
#[derive(Clone, Copy)]
pub(super) struct Avx2Plane(__m256i);

impl Avx2Plane {
    /// Returns a plane with no lane set.
    pub fn empty(_: Avx2) -> Self {
        // SAFETY: the token proves that the processor has AVX2.
        Self(unsafe { _mm256_setzero_si256() })
    }
}

lane_operators!(Avx2Plane:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);

impl Plane for Avx2Plane {
    #[inline(always)]
    fn load(self, source: &PortablePlane) -> Self {
        // SAFETY: `self` proves that the processor has AVX2, and `source` is as long as the
        // register.
        Self(unsafe { _mm256_loadu_si256(source.0.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; PLANE_BYTES]) {
        // SAFETY: `self` proves that the processor has AVX2, and `bytes` is as long as the
        // register.
        unsafe { _mm256_storeu_si256(bytes.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce()) {
        // SAFETY: `self` proves that the processor has the instructions of the AVX2 kernel.
        unsafe { crate::kernel::with_avx2(work) }
    }
}
