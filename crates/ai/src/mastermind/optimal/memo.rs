//! What has been proved about sets of codes, shared between threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::bounds::{Allowance, Total};
use crate::Rng;
use crate::mastermind::space::CodeId;

const SHARDS: usize = 256;
/// Keeps the whole memo within about 500 MB. A full shard drops its cheapest facts.
const SHARD_ENTRIES: usize = 57_000;

/// How many guesses ahead a bound has looked. 0 is a bound from counting alone.
pub(super) type Lookahead = u8;
pub(super) const EXACT: Lookahead = Lookahead::MAX;

/// A lower bound on a set's least total, as good as a search to `lookahead` can give.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fact {
    pub total: Total,
    pub lookahead: Lookahead,
}

/// A 128-bit random signature of a set. Two of a billion sets collide with odds under 1 in 10^20.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

type Shard = HashMap<Key, Fact, BuildHasherDefault<KeyHasher>>;

pub(super) struct Memo {
    /// A key for each code, then one for each allowance.
    signatures: Vec<Key>,
    shards: Vec<Mutex<Shard>>,
}

impl Memo {
    pub fn new(codes: usize) -> Self {
        let mut rng = Rng::new(0, 0);
        let signatures = (0..codes + 256).map(|_| Key(rng.bits(), rng.bits())).collect();
        Self { signatures, shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }

    pub fn key(&self, set: &[CodeId], allowance: Allowance) -> Key {
        let start =
            self.signatures[self.signatures.len() - 1 - usize::from(allowance.for_size(set.len()))];
        set.iter()
            .map(|&id| self.signatures[id as usize])
            .fold(start, |a, b| Key(a.0 ^ b.0, a.1 ^ b.1))
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.shards[key.0 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: Key) -> Fact {
        self.shard(key).get(&key).copied().unwrap_or_default()
    }

    /// Adds `fact` to what is known, and returns the two combined.
    pub fn add(&self, key: Key, fact: Fact) -> Fact {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_ENTRIES {
            let mut totals: Vec<Total> = shard.values().map(|fact| fact.total).collect();
            let (_, &mut median, _) = totals.select_nth_unstable(SHARD_ENTRIES / 2);
            *shard = shard.drain().filter(|(_, fact)| fact.total > median).collect();
        }
        let known = shard.entry(key).or_default();
        *known = known.and(fact);
        *known
    }
}

impl Fact {
    pub fn and(self, other: Self) -> Self {
        Self { total: self.total.max(other.total), lookahead: self.lookahead.max(other.lookahead) }
    }
}

/// Keys are random already, so the last word written is the hash.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.last_chunk().map_or(0, |word| u64::from_ne_bytes(*word));
    }
}
