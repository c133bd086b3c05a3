//! The transposition table: proved bounds on scores, shared between threads without locks.
//!
//! An entry is one 64-bit word, so it is never torn. From the top: 42 check bits, 10 for the
//! effort that the proof took, and 6 for each bound. The bucket and the check bits together
//! identify a position exactly, so there are no false hits.

use std::sync::atomic::Ordering::Relaxed;

use super::memory::{Bucket, prefetch};

/// Odd, so multiplying permutes the 56-bit keys; shifted so that they fill the top of the word.
const SCRAMBLE: u64 = 0x9e_3779_b97f_4a7d << 8;
/// The top bits of a scrambled key that the bucket implies, in a table of at least 256 KiB.
const IMPLIED_BITS: u32 = 14;
const CHECK_SHIFT: u32 = 22;
const EFFORT_SHIFT: u32 = 12;
/// Bounds are stored as distances from this, so that an empty entry says nothing.
const NO_BOUND: i32 = 32;

/// A score is known to lie in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// What a search for `target` that returned `result` has proved.
    #[inline(always)]
    pub fn proved(result: i32, target: i32) -> Self {
        if result >= target {
            Self { lower: result, upper: NO_BOUND }
        } else {
            Self { lower: -NO_BOUND, upper: result }
        }
    }

    /// The result of a search for `target`, if these bounds settle it.
    pub fn result(self, target: i32) -> Option<i32> {
        (self.lower >= target).then_some(self.lower).or((self.upper < target).then_some(self.upper))
    }

    #[inline(always)]
    fn unpack(entry: u64) -> Self {
        Self { lower: (entry & 63) as i32 - NO_BOUND, upper: NO_BOUND - (entry >> 6 & 63) as i32 }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        (self.lower + NO_BOUND) as u64 | ((NO_BOUND - self.upper) as u64) << 6
    }
}

/// The place of one position in a table.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl<'a> Slot<'a> {
    /// Finds the place of `key` and starts loading it.
    #[inline(always)]
    pub fn find(table: &'a [Bucket], key: u64) -> Self {
        debug_assert!(table.len() >= 1 << IMPLIED_BITS);
        let hash = key.wrapping_mul(SCRAMBLE);
        let bucket = &table[((u128::from(hash) * table.len() as u128) >> 64) as usize];
        prefetch(bucket);
        Self { bucket, check: hash << IMPLIED_BITS }
    }

    #[inline(always)]
    fn holds(self, entry: u64) -> bool {
        (entry ^ self.check) >> CHECK_SHIFT == 0
    }

    #[inline(always)]
    fn own_entry(self, costly: u64, recent: u64) -> u64 {
        use std::hint::select_unpredictable as select;
        select(self.holds(costly), costly, select(self.holds(recent), recent, 0))
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        Bounds::unpack(self.own_entry(self.bucket[0].load(Relaxed), self.bucket[1].load(Relaxed)))
    }

    /// Adds `bounds`, which took `nodes` nodes to prove, to what is known.
    ///
    /// A bucket's first entry keeps the costlier proof and its second the latest. The first one
    /// ages each time that it is kept, so that old proofs cannot hold the table for ever.
    #[inline(always)]
    pub fn record(self, bounds: Bounds, nodes: u64) {
        use std::hint::select_unpredictable as select;
        let (costly, recent) = (self.bucket[0].load(Relaxed), self.bucket[1].load(Relaxed));
        let known = Bounds::unpack(self.own_entry(costly, recent));
        let merged =
            Bounds { lower: known.lower.max(bounds.lower), upper: known.upper.min(bounds.upper) };
        let effort = u64::from((nodes | 1).ilog2()) * 4;
        let entry = self.check | effort << EFFORT_SHIFT | merged.pack();
        let updates = self.holds(costly);
        let replaces = effort >= (costly >> EFFORT_SHIFT & 0x3ff);
        let aged = costly.wrapping_sub(1 << EFFORT_SHIFT);
        self.bucket[0].store(select(updates | replaces, entry, aged), Relaxed);
        self.bucket[1].store(select(updates, recent, select(replaces, costly, entry)), Relaxed);
    }
}
