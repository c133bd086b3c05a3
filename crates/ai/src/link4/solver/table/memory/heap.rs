//! A table's memory on WebAssembly. It comes from the heap, since there are no pages to map.

use std::io;

use super::Bucket;

/// The buckets of one transposition table.
pub struct TableMemory(Vec<Bucket>);

impl TableMemory {
    /// Allocates `bytes` of empty buckets at once. It fails if the heap cannot grow so far.
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let len = bytes / size_of::<Bucket>();
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len).map_err(|_| io::ErrorKind::OutOfMemory)?;
        buckets.resize_with(len, Bucket::default);
        Ok(Self(buckets))
    }

    pub fn as_slice(&self) -> &[Bucket] {
        &self.0
    }
}
