//! The transposition table: proved bounds on scores, shared between threads that never wait.
//!
//! An entry is one 64-bit word, so it is never torn. From the top: 49 check bits, 7 for the effort
//! that the proof took, and 8 for the bound. The bucket and the check bits together identify a
//! 64-bit key exactly, so there are no false hits.
//!
//! For keys of 128 bits, a second bucket holds the rest of each key and a sequence lock: a reader
//! ignores what changed while it read, and a writer that finds another at work drops its entry.

use std::hint::select_unpredictable as select;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::fence;

use super::memory::{Bucket, prefetch};
use super::window::Window;
use crate::link4::bits::Word;

/// Odd, so multiplying permutes the keys.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const SCRAMBLE_REST: u64 = 0xc2b2_ae3d_27d4_eb4f;
/// The top bits of a scrambled key that the bucket implies, in a table of at least 512 KiB.
const IMPLIED_BITS: u32 = 15;
const EFFORT_SHIFT: u32 = 8;
const MAX_EFFORT: u64 = (1 << (IMPLIED_BITS - EFFORT_SHIFT)) - 1;
/// The lock counts writes above the rest of a key, which has 47 bits at most. It is odd during one.
const LOCK_SHIFT: u32 = 47;
/// A lower bound is stored plus this, and an upper one minus this. So the sign tells which it is, and
/// an empty entry says nothing.
const NO_BOUND: i32 = 63;

#[inline(always)]
fn unpack(entry: u64) -> Window {
    let signed = i32::from(entry as i8);
    Window { lower: signed.max(0) - NO_BOUND, upper: signed.min(0) + NO_BOUND }
}

/// What a search for `target` that returned `result` has proved.
#[inline(always)]
fn pack(result: i32, target: i32) -> u64 {
    u64::from(select(result >= target, result + NO_BOUND, result - NO_BOUND) as u8)
}

/// `fraction` of `length`, where the fraction is in units of 2^-64.
#[inline(always)]
fn scaled(fraction: u64, length: usize) -> usize {
    if usize::BITS > u32::BITS {
        return ((u128::from(fraction) * length as u128) >> u64::BITS) as usize;
    }
    // WebAssembly would call a function for the wide product.
    let (high, low, length) = (fraction >> u32::BITS, u64::from(fraction as u32), length as u64);
    ((high * length + ((low * length) >> u32::BITS)) >> u32::BITS) as usize
}

/// A scrambled key, which names one position.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::link4) struct Hash {
    pub low: u64,
    /// What does not fit into `low`.
    pub rest: u64,
}

impl Hash {
    #[inline(always)]
    pub fn of<W: Word>(key: W) -> Self {
        let key: u128 = key.into();
        let (low, rest) = (key as u64, (key >> u64::BITS) as u64);
        Self { low: (low ^ rest.wrapping_mul(SCRAMBLE_REST)).wrapping_mul(SCRAMBLE), rest }
    }
}

/// A table for keys of the type `W`.
#[derive(Clone, Copy)]
pub(super) struct Table<'a, W>(&'a [Bucket], PhantomData<W>);

impl<'a, W: Word> Table<'a, W> {
    const IS_WIDE: bool = W::BITS > u64::BITS;

    pub fn new(buckets: &'a [Bucket]) -> Self {
        assert!(buckets.len() >= 1 << IMPLIED_BITS);
        Self(buckets, PhantomData)
    }

    #[inline(always)]
    fn index(self, hash: Hash) -> usize {
        scaled(hash.low, self.0.len()) & !usize::from(Self::IS_WIDE)
    }

    #[inline(always)]
    fn check(hash: Hash) -> u64 {
        hash.low << IMPLIED_BITS
    }

    /// What the second bucket holds of `hash`. Two buckets imply one bit less than one does.
    #[inline(always)]
    fn rest(hash: Hash) -> u64 {
        hash.rest << 1 | hash.low >> (u64::BITS - IMPLIED_BITS) & 1
    }

    /// Starts loading the entry of `hash`.
    #[inline(always)]
    pub fn prefetch(self, hash: Hash) {
        prefetch(self.0.as_ptr().wrapping_add(self.index(hash)));
    }

    #[inline(always)]
    fn holds(hash: Hash, entry: u64, rest: u64) -> bool {
        let rest_agrees =
            !Self::IS_WIDE || (rest ^ Self::rest(hash)) << (u64::BITS - LOCK_SHIFT) == 0;
        ((entry ^ Self::check(hash)) >> IMPLIED_BITS == 0) & rest_agrees
    }

    #[inline(always)]
    pub fn bounds(self, hash: Hash) -> Window {
        let index = self.index(hash);
        let [lock, recent_rest] = &self.0[index + usize::from(Self::IS_WIDE)];
        let locked = if Self::IS_WIDE { lock.load(Acquire) } else { 0 };
        let [costly, recent] = self.0[index].each_ref().map(|entry| entry.load(Relaxed));
        let recent_rest = if Self::IS_WIDE { recent_rest.load(Relaxed) } else { 0 };
        if Self::IS_WIDE {
            fence(Acquire);
            if lock.load(Relaxed) != locked & !(1 << LOCK_SHIFT) {
                return unpack(0);
            }
        }
        let entry = select(Self::holds(hash, recent, recent_rest), recent, 0);
        unpack(select(Self::holds(hash, costly, locked), costly, entry))
    }

    /// Records that a search for `target` returned `result` after `nodes` nodes.
    ///
    /// A bucket's first entry keeps the costlier proof and its second the latest. The first one
    /// ages each time that it is kept, so that old proofs cannot hold the table for ever.
    #[inline(always)]
    pub fn record(self, hash: Hash, result: i32, target: i32, nodes: u64) {
        let index = self.index(hash);
        let (bucket, [lock, recent_rest]) =
            (&self.0[index], &self.0[index + usize::from(Self::IS_WIDE)]);
        let mut costly_rest = 0;
        if Self::IS_WIDE {
            costly_rest = lock.fetch_or(1 << LOCK_SHIFT, Acquire);
            if costly_rest >> LOCK_SHIFT & 1 == 1 {
                return;
            }
            fence(Release);
        }
        let [costly, recent] = bucket.each_ref().map(|entry| entry.load(Relaxed));
        let effort = (u64::from((nodes | 1).ilog2()) * 4).min(MAX_EFFORT);
        let entry = Self::check(hash) | effort << EFFORT_SHIFT | pack(result, target);
        let updates = Self::holds(hash, costly, costly_rest);
        let replaces = effort >= (costly >> EFFORT_SHIFT & MAX_EFFORT);
        // The bucket's next two words, for the entries and again for the rests of their keys.
        let placed = |new: u64, costly: u64, kept: u64, recent: u64| {
            [
                select(updates | replaces, new, kept),
                select(updates, recent, select(replaces, costly, new)),
            ]
        };
        let entries = placed(entry, costly, costly.wrapping_sub(1 << EFFORT_SHIFT), recent);
        bucket[0].store(entries[0], Relaxed);
        bucket[1].store(entries[1], Relaxed);
        if Self::IS_WIDE {
            let writes = costly_rest >> LOCK_SHIFT << LOCK_SHIFT;
            let rests = placed(
                writes | Self::rest(hash),
                costly_rest,
                costly_rest,
                recent_rest.load(Relaxed),
            );
            recent_rest.store(rests[1], Relaxed);
            lock.store(rests[0].wrapping_add(2 << LOCK_SHIFT), Release);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::link4::solver::memory::Buckets;

    const SMALLEST: usize = size_of::<Bucket>() << IMPLIED_BITS;

    fn is_known<W: Word>(table: Table<'_, W>, hash: Hash) -> bool {
        table.bounds(hash) != unpack(0)
    }

    fn one_bit_tells_keys_apart<W: Word>(bytes: usize, rest_bits: u32) {
        let buckets = Buckets::reserve(bytes).unwrap();
        let table = Table::<W>::new(buckets.as_slice());
        let rest = SCRAMBLE_REST & ((1 << rest_bits) - 1);
        let stored = Hash { low: SCRAMBLE, rest };
        table.record(stored, 48, 3, u64::MAX);
        assert_eq!(table.bounds(stored), Window { lower: 48, upper: NO_BOUND });
        assert!(
            (0..u64::BITS).all(|bit| !is_known(table, Hash { low: SCRAMBLE ^ 1 << bit, rest }))
        );
        assert!(
            (0..rest_bits).all(|bit| !is_known(table, Hash { rest: rest ^ 1 << bit, ..stored }))
        );
        table.record(stored, -48, 3, 1);
        assert_eq!(table.bounds(stored), Window { lower: -NO_BOUND, upper: -48 });
    }

    #[test]
    fn every_bit_of_the_largest_key_is_checked_in_the_smallest_table() {
        for bytes in [SMALLEST, 3 << 20] {
            one_bit_tells_keys_apart::<u64>(bytes, 0);
            one_bit_tells_keys_apart::<u128>(bytes, 10 * 11 - u64::BITS);
        }
    }

    /// The keys differ only in the word that a torn read would pair with another key's bound.
    #[test]
    fn a_wide_entry_is_never_read_torn() {
        let buckets = Buckets::reserve(SMALLEST).unwrap();
        let table = Table::<u128>::new(buckets.as_slice());
        let hash = |rest: i32| Hash { low: SCRAMBLE, rest: rest as u64 };
        thread::scope(|scope| {
            for own in 1..=3 {
                scope.spawn(move || {
                    for round in 0..500_000 {
                        table.record(hash(own), own, 0, 1 << (round % 3));
                        let other = 1 + round % 3;
                        assert!([other, -NO_BOUND].contains(&table.bounds(hash(other)).lower));
                    }
                });
            }
        });
    }
}
