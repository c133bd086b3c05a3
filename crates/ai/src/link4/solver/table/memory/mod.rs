//! Gets zeroed memory for a transposition table, and prefetches from it.
//!
//! [`TableMemory`] has two implementations with the same methods, of which a build has one.
#![allow(unsafe_code)]

#[cfg(target_family = "wasm")]
mod heap;
#[cfg(not(target_family = "wasm"))]
mod mapped;

use super::entry::Bucket;

#[cfg(target_family = "wasm")]
pub(crate) use self::heap::TableMemory;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::mapped::TableMemory;

/// Starts loading `bucket` into the processor's cache. It does nothing except on x86-64.
#[inline(always)]
pub(crate) fn prefetch(bucket: &Bucket) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(bucket).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = bucket;
}
