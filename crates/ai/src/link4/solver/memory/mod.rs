//! Zeroed memory for a table, and prefetching.
#![allow(unsafe_code)]

#[cfg_attr(target_family = "wasm", path = "heap.rs")]
mod mapped;

use std::sync::atomic::AtomicU64;

pub(super) use self::mapped::Buckets;

/// Two table entries, which always share a cache line.
pub(super) type Bucket = [AtomicU64; 2];

/// Starts loading `bucket` into the cache.
#[inline(always)]
pub(super) fn prefetch(bucket: *const Bucket) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(bucket.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = bucket;
}
