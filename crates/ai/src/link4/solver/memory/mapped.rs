//! Lazily committed memory on huge pages.

use std::io;

use memmap2::MmapRaw;

use super::Bucket;

const HUGE_PAGE: usize = 2 << 20;

pub struct Buckets {
    map: MmapRaw,
    /// Bytes skipped to reach a huge-page boundary.
    offset: usize,
    len: usize,
}

impl Buckets {
    /// Reserves `bytes` of address space. The system supplies each page when it is first used.
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let map = memmap2::MmapMut::map_anon(bytes.saturating_add(2 * HUGE_PAGE))?;
        // Only a hint: the table works on small pages too, with more address-translation misses.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let offset = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { map: map.into(), offset, len: bytes / size_of::<Bucket>() })
    }

    pub fn as_slice(&self) -> &[Bucket] {
        // SAFETY: the range is aligned and lies inside a private mapping that lives as long as
        // `self`. It starts as zeros, which are valid atomics, and is only accessed as atomics.
        unsafe {
            std::slice::from_raw_parts(self.map.as_mut_ptr().add(self.offset).cast(), self.len)
        }
    }
}
