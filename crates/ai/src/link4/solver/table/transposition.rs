//! The transposition table: proved bounds on scores, shared between threads that never wait.
//!
//! A hash chooses a *bucket* of two entries. The first keeps the costlier proof, and the second the
//! most recent one. An entry is one 64-bit word, so no thread can read half of a write:
//!
//! ```text
//! bits 63..15   check    the low 49 bits of the hash
//! bits 14..8    effort   the logarithm of the nodes that the proof took
//! bits  7..0    bound    a lower or an upper bound on the score
//! ```
//!
//! The index of the bucket implies the other 15 bits of the hash. So the bucket and the check bits
//! identify a 64-bit key exactly, and there are no false hits.
//!
//! A table for 128-bit keys is *wide*. It uses the buckets in pairs: the first has the two entries,
//! and the second has the *extension* of each, which is the rest of its key. The top bits of the
//! first extension are a sequence lock for all four words. A reader ignores what changed while it
//! read, and a writer that finds another at work drops its entry.

use std::hint::select_unpredictable as select;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::fence;

use super::hash::PositionHash;
use super::memory::{Bucket, prefetch};
use crate::link4::bits::Word;
use crate::link4::solver::window::Window;

/// The number of top bits of a hash that its bucket implies, in a table of at least 512 KiB.
const IMPLIED_BITS: u32 = 15;
/// The position of the effort's lowest bit in an entry.
const EFFORT_SHIFT: u32 = 8;
const MAX_EFFORT: u64 = (1 << (IMPLIED_BITS - EFFORT_SHIFT)) - 1;
/// Twice the nodes add this much to the effort. Ageing takes 1 away.
const EFFORT_PER_DOUBLING: u64 = 4;
/// An extension has at most this many bits. The sequence lock above them is a counter that goes up
/// by 2 with each write, and is odd during one.
const LOCK_SHIFT: u32 = 47;
/// This is beyond every score. A lower bound is stored plus this, and an upper bound minus this. So
/// the sign tells which it is, and an empty entry bounds nothing.
const NO_BOUND: i32 = 63;

/// The bounds that `entry` holds.
#[inline(always)]
fn unpack_bound(entry: u64) -> Window {
    let signed = i32::from(entry as i8);
    Window { lower: signed.max(0) - NO_BOUND, upper: signed.min(0) + NO_BOUND }
}

/// The bound bits for a null-window search for `target` that returned `result`.
#[inline(always)]
fn pack_bound(result: i32, target: i32) -> u64 {
    u64::from(select(result >= target, result + NO_BOUND, result - NO_BOUND) as u8)
}

/// Maps `hash` to an index under `length` without a division, as `hash * length / 2^64`.
#[inline(always)]
fn scale_to_index(hash: u64, length: usize) -> usize {
    if usize::BITS > u32::BITS {
        return ((u128::from(hash) * length as u128) >> u64::BITS) as usize;
    }

    // WebAssembly would call a function for the 128-bit product, so it is put together from halves.
    let high = hash >> u32::BITS;
    let low = u64::from(hash as u32);
    let length = length as u64;
    ((high * length + ((low * length) >> u32::BITS)) >> u32::BITS) as usize
}

/// A view of some buckets as a transposition table for keys of the type `W`.
#[derive(Clone, Copy)]
pub(crate) struct TranspositionTable<'a, W> {
    buckets: &'a [Bucket],
    key_type: PhantomData<W>,
}

impl<'a, W: Word> TranspositionTable<'a, W> {
    const IS_WIDE: bool = W::BITS > u64::BITS;

    /// The table in `buckets`, which must be enough to imply [`IMPLIED_BITS`].
    pub fn new(buckets: &'a [Bucket]) -> Self {
        assert!(buckets.len() >= 1 << IMPLIED_BITS);
        Self { buckets, key_type: PhantomData }
    }

    /// The index of the bucket for `hash`. In a wide table it is even.
    #[inline(always)]
    fn index(self, hash: PositionHash) -> usize {
        scale_to_index(hash.low, self.buckets.len()) & !usize::from(Self::IS_WIDE)
    }

    /// The check bits of `hash`, in their place in an entry.
    #[inline(always)]
    fn check_bits(hash: PositionHash) -> u64 {
        hash.low << IMPLIED_BITS
    }

    /// The extension of `hash`. It has one bit of the low half too, because a pair of buckets
    /// implies one bit less than a single bucket does.
    #[inline(always)]
    fn extension(hash: PositionHash) -> u64 {
        hash.high << 1 | hash.low >> (u64::BITS - IMPLIED_BITS) & 1
    }

    /// Starts loading the bucket of `hash` into the processor's cache.
    #[inline(always)]
    pub fn prefetch(self, hash: PositionHash) {
        prefetch(self.buckets.as_ptr().wrapping_add(self.index(hash)));
    }

    /// Whether `entry`, with its `extension` in a wide table, is that of the position with `hash`.
    #[inline(always)]
    fn matches(hash: PositionHash, entry: u64, extension: u64) -> bool {
        let extension_matches =
            !Self::IS_WIDE || (extension ^ Self::extension(hash)) << (u64::BITS - LOCK_SHIFT) == 0;
        ((entry ^ Self::check_bits(hash)) >> IMPLIED_BITS == 0) & extension_matches
    }

    /// The bounds on the score of the position with `hash`. If the table lacks it, they allow every
    /// score.
    #[inline(always)]
    pub fn probe(self, hash: PositionHash) -> Window {
        let index = self.index(hash);
        // The word `lock` also holds the first entry's extension. Only a wide table uses these two.
        let [lock, recent_extension] = &self.buckets[index + usize::from(Self::IS_WIDE)];
        let costly_extension = if Self::IS_WIDE { lock.load(Acquire) } else { 0 };
        let [costly, recent] = self.buckets[index].each_ref().map(|entry| entry.load(Relaxed));
        let recent_extension = if Self::IS_WIDE { recent_extension.load(Relaxed) } else { 0 };
        if Self::IS_WIDE {
            fence(Acquire);
            // This differs if a write was under way at the first load, or has begun since.
            if lock.load(Relaxed) != costly_extension & !(1 << LOCK_SHIFT) {
                return unpack_bound(0);
            }
        }

        let entry = select(Self::matches(hash, recent, recent_extension), recent, 0);
        unpack_bound(select(Self::matches(hash, costly, costly_extension), costly, entry))
    }

    /// Stores that a null-window search for `target` returned `result` after `nodes` nodes.
    ///
    /// The new entry takes the first place if that holds the same position, or a proof that cost no
    /// more, which then moves to the second place. Otherwise the new entry takes the second place,
    /// and the first one ages, so that old proofs cannot hold the table for ever.
    #[inline(always)]
    pub fn store(self, hash: PositionHash, result: i32, target: i32, nodes: u64) {
        let index = self.index(hash);
        let bucket = &self.buckets[index];
        let [lock, recent_extension] = &self.buckets[index + usize::from(Self::IS_WIDE)];
        let mut costly_extension = 0;
        if Self::IS_WIDE {
            costly_extension = lock.fetch_or(1 << LOCK_SHIFT, Acquire);
            let was_locked = costly_extension >> LOCK_SHIFT & 1 == 1;
            if was_locked {
                return;
            }
            fence(Release);
        }

        let [costly, recent] = bucket.each_ref().map(|entry| entry.load(Relaxed));
        let effort = (u64::from((nodes | 1).ilog2()) * EFFORT_PER_DOUBLING).min(MAX_EFFORT);
        let entry = Self::check_bits(hash) | effort << EFFORT_SHIFT | pack_bound(result, target);
        let updates_first = Self::matches(hash, costly, costly_extension);
        let replaces_first = effort >= (costly >> EFFORT_SHIFT & MAX_EFFORT);

        // This gives a bucket's next two words. It serves the entries, and then their extensions.
        let arrange = |new: u64, costly: u64, aged_costly: u64, recent: u64| {
            [
                select(updates_first | replaces_first, new, aged_costly),
                select(updates_first, recent, select(replaces_first, costly, new)),
            ]
        };
        // Ageing cannot borrow from the check bits: an entry ages only if its effort is the higher.
        let entries = arrange(entry, costly, costly.wrapping_sub(1 << EFFORT_SHIFT), recent);
        bucket[0].store(entries[0], Relaxed);
        bucket[1].store(entries[1], Relaxed);

        if Self::IS_WIDE {
            let lock_counter = costly_extension >> LOCK_SHIFT << LOCK_SHIFT;
            let extensions = arrange(
                lock_counter | Self::extension(hash),
                costly_extension,
                costly_extension,
                recent_extension.load(Relaxed),
            );
            recent_extension.store(extensions[1], Relaxed);
            lock.store(extensions[0].wrapping_add(2 << LOCK_SHIFT), Release);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::link4::solver::table::memory::TableMemory;

    const SMALLEST_TABLE_BYTES: usize = size_of::<Bucket>() << IMPLIED_BITS;
    /// The key of the largest board has ten columns of eleven bits.
    const LARGEST_KEY_BITS: u32 = 10 * 11;
    /// Two arbitrary patterns of bits.
    const LOW: u64 = 0x9e37_79b9_7f4a_7c15;
    const HIGH: u64 = 0xc2b2_ae3d_27d4_eb4f;

    /// Stores one hash whose high half has `high_bits` bits, and checks that no hash that differs
    /// from it in one bit is found.
    fn assert_one_bit_tells_keys_apart<W: Word>(table_bytes: usize, high_bits: u32) {
        let memory = TableMemory::reserve(table_bytes).unwrap();
        let table = TranspositionTable::<W>::new(memory.as_slice());
        let stored = PositionHash { low: LOW, high: HIGH & ((1 << high_bits) - 1) };
        table.store(stored, 48, 3, u64::MAX);
        assert_eq!(table.probe(stored), Window { lower: 48, upper: NO_BOUND });

        let unknown = unpack_bound(0);
        for bit in 0..u64::BITS {
            assert_eq!(table.probe(PositionHash { low: stored.low ^ 1 << bit, ..stored }), unknown);
        }
        for bit in 0..high_bits {
            let neighbour = PositionHash { high: stored.high ^ 1 << bit, ..stored };
            assert_eq!(table.probe(neighbour), unknown);
        }

        table.store(stored, -48, 3, 1);
        assert_eq!(table.probe(stored), Window { lower: -NO_BOUND, upper: -48 });
    }

    #[test]
    fn every_bit_of_the_largest_key_is_checked_in_the_smallest_table() {
        for bytes in [SMALLEST_TABLE_BYTES, 3 << 20] {
            assert_one_bit_tells_keys_apart::<u64>(bytes, 0);
            assert_one_bit_tells_keys_apart::<u128>(bytes, LARGEST_KEY_BITS - u64::BITS);
        }
    }

    /// Three threads write to one bucket, each with its own number as both key and bound. The keys
    /// differ only in their extensions, so a torn read would pair one with another key's bound.
    #[test]
    fn a_wide_entry_is_never_read_torn() {
        let memory = TableMemory::reserve(SMALLEST_TABLE_BYTES).unwrap();
        let table = TranspositionTable::<u128>::new(memory.as_slice());
        let hash = |number: i32| PositionHash { low: LOW, high: number as u64 };
        thread::scope(|scope| {
            for own in 1..=3 {
                scope.spawn(move || {
                    for round in 0..500_000 {
                        table.store(hash(own), own, 0, 1 << (round % 3));
                        let other = 1 + round % 3;
                        assert!([other, -NO_BOUND].contains(&table.probe(hash(other)).lower));
                    }
                });
            }
        });
    }
}
