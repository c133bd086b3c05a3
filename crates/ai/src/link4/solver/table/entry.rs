//! One entry of the transposition table, and the bucket that holds two.
//!
//! An entry is two 64-bit words. The second is [`PositionHash::rest`], and the first is this:
//!
//! ```text
//! bits 63..14   check    the same bits of PositionHash::mixed
//! bits 13..8    effort   the logarithm of the nodes that the proof took
//! bits  7..0    bound    a lower or an upper bound on the score
//! ```
//!
//! The index of the bucket implies the other 14 bits of the hash, so all 128 are compared. Threads
//! need no lock: words from two different writes make up the hash of no position.

use std::hint::select_unpredictable as select;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::hash::PositionHash;
use crate::link4::solver::window::Window;

/// The number of low bits of a hash that the index of its bucket must imply.
pub(super) const IMPLIED_BITS: u32 = 14;
const CHECK_MASK: u64 = u64::MAX << IMPLIED_BITS;
/// The position of the effort's lowest bit.
const EFFORT_SHIFT: u32 = 8;
pub(super) const MAX_EFFORT: u64 = (1 << (IMPLIED_BITS - EFFORT_SHIFT)) - 1;
/// Twice the nodes add this much to the effort. Ageing takes 1 away.
const EFFORT_PER_DOUBLING: u64 = 2;
/// This is beyond every score. A lower bound is stored plus this, and an upper bound minus this. So
/// the sign tells which it is, and an empty entry bounds nothing.
const NO_BOUND: i32 = 63;

/// A proved bound on the score of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(pub [u64; 2]);

impl Entry {
    pub const EMPTY: Self = Self([0; 2]);

    /// The entry for a null-window search for `target` that returned `result` after `nodes` nodes.
    #[inline(always)]
    pub fn new(hash: PositionHash, result: i32, target: i32, nodes: u64) -> Self {
        let effort = (u64::from((nodes | 1).ilog2()) * EFFORT_PER_DOUBLING).min(MAX_EFFORT);
        let bound = select(result >= target, result + NO_BOUND, result - NO_BOUND) as u8;
        Self([hash.mixed & CHECK_MASK | effort << EFFORT_SHIFT | u64::from(bound), hash.rest])
    }

    /// Whether this is the entry of `hash`, given that it lies in the bucket of `hash`.
    #[inline(always)]
    pub fn matches(self, hash: PositionHash) -> bool {
        (self.0[0] ^ hash.mixed) & CHECK_MASK | (self.0[1] ^ hash.rest) == 0
    }

    /// The hash of this entry's position, given the index of its bucket.
    pub fn hash(self, index: usize) -> PositionHash {
        PositionHash { mixed: self.0[0] & CHECK_MASK | index as u64 & !CHECK_MASK, rest: self.0[1] }
    }

    #[inline(always)]
    pub fn bounds(self) -> Window {
        let signed = i32::from(self.0[0] as i8);
        Window { lower: signed.max(0) - NO_BOUND, upper: signed.min(0) + NO_BOUND }
    }

    #[inline(always)]
    pub fn effort(self) -> u64 {
        self.0[0] >> EFFORT_SHIFT & MAX_EFFORT
    }

    /// This entry with 1 less effort. The result is garbage if it had none.
    #[inline(always)]
    pub fn aged(self) -> Self {
        Self([self.0[0].wrapping_sub(1 << EFFORT_SHIFT), self.0[1]])
    }

    /// Returns `self` if `condition` holds, and else `other`, without a branch.
    #[inline(always)]
    pub fn if_else(self, condition: bool, other: Self) -> Self {
        Self([select(condition, self.0[0], other.0[0]), select(condition, self.0[1], other.0[1])])
    }
}

/// Two entries, which always share a cache line. Zeroed memory is an empty bucket.
#[derive(Default)]
#[repr(C, align(32))]
pub(crate) struct Bucket([[AtomicU64; 2]; 2]);

impl Bucket {
    #[inline(always)]
    pub(super) fn load(&self) -> [Entry; 2] {
        let load =
            |[first, second]: &[AtomicU64; 2]| Entry([first.load(Relaxed), second.load(Relaxed)]);
        [load(&self.0[0]), load(&self.0[1])]
    }

    #[inline(always)]
    pub(super) fn store(&self, entries: [Entry; 2]) {
        for (words, entry) in self.0.iter().zip(entries) {
            words[0].store(entry.0[0], Relaxed);
            words[1].store(entry.0[1], Relaxed);
        }
    }
}
