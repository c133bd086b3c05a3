//! A copy of the search for each instruction set.
//!
//! The search is written once, and is generic over a [`SimdBackend`]. A backend supplies two vector
//! types: one of bitboards, to compute a node's children, and one for the hidden layer of the
//! move-ordering network. The search and its backend call each other: each recursive call goes
//! through [`SimdBackend::visit`], into which the whole of the search is inlined.
//!
//! On x86-64, the [`Kernel`](crate::Kernel) chooses the backend at run time. WebAssembly cannot
//! choose, so there the build decides.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
#[cfg(not(target_feature = "simd128"))]
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

pub(super) use self::backend::SimdBackend;
// The baseline backend is the one that needs no check of the processor.
#[cfg(not(target_feature = "simd128"))]
pub(super) use self::portable::Portable as BaselineBackend;
#[cfg(target_feature = "simd128")]
pub(super) use self::simd128::Simd128 as BaselineBackend;
