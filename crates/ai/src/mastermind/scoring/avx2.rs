//! A plane in one AVX2 register.
//!
//! A [`Register`] starts only from an [`Avx2`], which exists only on a processor that has these
//! instructions. So holding one proves that too.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::plane::{Bits, Plane};
use crate::kernel::{Avx2, lane_operators};

#[derive(Clone, Copy)]
pub struct Register(__m256i);

impl Register {
    pub fn empty(_: Avx2) -> Self {
        // SAFETY: the argument proves the instructions.
        Self(unsafe { _mm256_setzero_si256() })
    }
}

lane_operators!(Register:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);

impl Plane for Register {
    #[inline(always)]
    fn load(self, bits: &Bits) -> Self {
        // SAFETY: `self` proves the instructions; `bits` is as long as the register.
        Self(unsafe { _mm256_loadu_si256(bits.0.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; 32]) {
        // SAFETY: `self` proves the instructions; `bytes` is as long as the register.
        unsafe { _mm256_storeu_si256(bytes.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce()) {
        // SAFETY: `self` proves the instructions.
        unsafe { crate::kernel::with_avx2(work) }
    }
}
