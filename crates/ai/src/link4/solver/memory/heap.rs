//! Memory from the heap, where there are no pages to map.

use std::io;

use super::Bucket;

pub struct Buckets(Vec<Aligned>);

/// Keeps a bucket within a cache line.
#[derive(Default)]
#[repr(C, align(16))]
struct Aligned(Bucket);

impl Buckets {
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let (mut buckets, len) = (Vec::new(), bytes / size_of::<Bucket>());
        buckets.try_reserve_exact(len).map_err(|_| io::ErrorKind::OutOfMemory)?;
        buckets.resize_with(len, Aligned::default);
        Ok(Self(buckets))
    }

    pub fn as_slice(&self) -> &[Bucket] {
        // SAFETY: an `Aligned` is one bucket, with no padding.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}
