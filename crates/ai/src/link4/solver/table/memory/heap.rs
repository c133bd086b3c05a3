//! A table's memory on WebAssembly. It comes from the heap, since there are no pages to map.

use std::io;
use std::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use super::Bucket;

/// The buckets of one transposition table.
pub struct TableMemory {
    buckets: Vec<MaybeUninit<Bucket>>,
    /// The number of buckets that have been initialised, from the first on.
    initialised: Mutex<usize>,
}

impl TableMemory {
    /// Allocates `bytes` without touching them, so the browser need not supply them yet. It fails
    /// if the heap cannot grow so far.
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let capacity = bytes / size_of::<Bucket>();
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(capacity).map_err(|_| io::ErrorKind::OutOfMemory)?;
        // SAFETY: the memory has been reserved, and a `MaybeUninit` needs no value.
        unsafe { buckets.set_len(capacity) };
        Ok(Self { buckets, initialised: Mutex::new(0) })
    }

    /// The number of buckets.
    pub fn capacity(&self) -> usize {
        self.buckets.len()
    }

    /// The first `count` buckets. Those that were never asked for are empty.
    pub fn first(&self, count: usize) -> &[Bucket] {
        let buckets = &self.buckets[..count];
        let mut initialised = self.initialised.lock().unwrap_or_else(PoisonError::into_inner);
        for bucket in buckets.iter().skip(*initialised) {
            // SAFETY: atomics may change behind a shared reference, and no one else has this
            // bucket yet.
            unsafe { bucket.as_ptr().cast_mut().write(Bucket::default()) };
        }
        *initialised = count.max(*initialised);
        // SAFETY: all these buckets are initialised now.
        unsafe { std::slice::from_raw_parts(buckets.as_ptr().cast(), count) }
    }
}
