//! Probes and stores in the part of a transposition table that is in use.

use super::entry::{Bucket, Entry};
use super::hash::PositionHash;
use super::memory::prefetch;
use crate::link4::solver::window::Window;

/// A view of the buckets that a [`GrowingTable`](super::GrowingTable) had in use at some moment.
///
/// An old view stays safe to use. It only misses the entries that have moved to newer buckets.
#[derive(Clone, Copy)]
pub(crate) struct TranspositionTable<'a> {
    buckets: &'a [Bucket],
    /// This is 1 less than the least power of two that is not under the number of buckets.
    mask: usize,
}

impl<'a> TranspositionTable<'a> {
    pub(super) fn new(buckets: &'a [Bucket]) -> Self {
        Self { buckets, mask: buckets.len().next_power_of_two() - 1 }
    }

    /// The low bits of `hash` are the index of its bucket. If that bucket is not in use yet, one
    /// bit less is taken.
    #[inline(always)]
    fn bucket(self, hash: PositionHash) -> &'a Bucket {
        let index = hash.mixed as usize & self.mask;
        let is_in_use = index < self.buckets.len();
        &self.buckets[std::hint::select_unpredictable(is_in_use, index, index & self.mask >> 1)]
    }

    /// Starts loading the bucket of `hash` into the processor's cache.
    #[inline(always)]
    pub fn prefetch(self, hash: PositionHash) {
        prefetch(self.bucket(hash));
    }

    /// The bounds on the score of the position with `hash`. If the table lacks it, they allow every
    /// score.
    #[inline(always)]
    pub fn probe(self, hash: PositionHash) -> Window {
        let [first, second] = self.bucket(hash).load();
        let entry = second.if_else(second.matches(hash), Entry::EMPTY);
        first.if_else(first.matches(hash), entry).bounds()
    }

    /// Stores that a null-window search for `target` returned `result` after `nodes` nodes.
    #[inline(always)]
    pub fn store(self, hash: PositionHash, result: i32, target: i32, nodes: u64) {
        self.insert(hash, Entry::new(hash, result, target, nodes));
    }

    /// A quicker [`TranspositionTable::store`], for a table in which every proof is cheap. It keeps
    /// the two most recent entries of a bucket.
    #[inline(always)]
    pub fn store_over_oldest(self, hash: PositionHash, result: i32, target: i32) {
        let bucket = self.bucket(hash);
        let [newer, _] = bucket.load();
        bucket.store([Entry::new(hash, result, target, 1), newer]);
    }

    /// A bucket's first place keeps the costlier proof, and its second the most recent one.
    ///
    /// The `new` entry takes the first place if that holds the same position, or a proof that cost
    /// no more, which then moves to the second place. Otherwise it takes the second place, and the
    /// first entry ages, so that old proofs cannot hold the table for ever.
    #[inline(always)]
    pub(super) fn insert(self, hash: PositionHash, new: Entry) {
        let bucket = self.bucket(hash);
        let [costly, recent] = bucket.load();
        let updates_first = costly.matches(hash);
        let replaces_first = new.effort() >= costly.effort();
        bucket.store([
            new.if_else(updates_first | replaces_first, costly.aged()),
            recent.if_else(updates_first, costly.if_else(replaces_first, new)),
        ]);
    }
}
