//! A table's memory on WebAssembly. It comes from the heap, since there are no pages to map.

use std::io;

use super::Bucket;

/// The buckets of one transposition table.
pub struct TableMemory(Vec<AlignedBucket>);

/// A bucket whose alignment keeps it within one cache line.
#[derive(Default)]
#[repr(C, align(16))]
struct AlignedBucket(Bucket);

impl TableMemory {
    /// Allocates `bytes` of empty buckets at once. It fails if the heap cannot grow so far.
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let len = bytes / size_of::<Bucket>();
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len).map_err(|_| io::ErrorKind::OutOfMemory)?;
        buckets.resize_with(len, AlignedBucket::default);
        Ok(Self(buckets))
    }

    pub fn as_slice(&self) -> &[Bucket] {
        // SAFETY: an `AlignedBucket` is one bucket, with no padding.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}
