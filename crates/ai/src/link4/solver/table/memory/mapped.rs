//! A table's memory as an anonymous mapping. It costs nothing until it is used, and lies on huge
//! pages where the system has them.

use std::io;

use memmap2::MmapRaw;

use super::Bucket;

/// The size of a huge page, in bytes.
const HUGE_PAGE: usize = 2 << 20;

/// The buckets of one transposition table.
pub struct TableMemory {
    map: MmapRaw,
    /// The bytes at the start of `map` that are skipped to reach a huge-page boundary.
    offset: usize,
    capacity: usize,
}

impl TableMemory {
    /// Reserves `bytes` of address space. The system supplies each page when it is first used.
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        // The margin lets the table both start and end with a whole huge page.
        let map = memmap2::MmapMut::map_anon(bytes.saturating_add(2 * HUGE_PAGE))?;
        // This is only a hint. The table works on small pages too, with more TLB misses.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let offset = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { map: map.into(), offset, capacity: bytes / size_of::<Bucket>() })
    }

    /// The number of buckets.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The first `count` buckets. Those that were never asked for are empty.
    pub fn first(&self, count: usize) -> &[Bucket] {
        assert!(count <= self.capacity);
        // SAFETY: the range is aligned and lies inside a private mapping that lives as long as
        // `self`. It starts as zeros, which are valid atomics, and is only accessed as atomics.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().add(self.offset).cast(), count) }
    }
}
