//! What is known about sets of codes, shared between threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cost::{Allowance, Total};
use super::space::CodeId;
use crate::Rng;

const SHARDS: usize = 256;
/// Keeps the whole memo within about 550 MB. A full shard drops its cheapest facts.
const SHARD_ENTRIES: usize = 57_000;

/// What a search knows of a set.
pub(super) trait Knowledge: Copy {
    /// The larger it is, the more the knowledge has cost.
    fn total(self) -> Total;

    /// All that the two say.
    fn and(self, other: Self) -> Self;
}

/// A 128-bit random signature of a set. Two of a billion sets collide with odds under 1 in 10^20.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    /// The key of another fact about the same set.
    pub fn variant(self, number: u8) -> Self {
        Self(self.0.wrapping_add(number.into()), self.1)
    }
}

type Shard<T> = HashMap<Key, T, BuildHasherDefault<KeyHasher>>;

pub(super) struct Memo<T> {
    /// A key for each code, then one for each allowance.
    signatures: Vec<Key>,
    shards: Vec<Mutex<Shard<T>>>,
}

impl<T: Knowledge> Memo<T> {
    pub fn new(codes: usize) -> Self {
        let mut rng = Rng::new(0, 0);
        let signatures = (0..codes + 256).map(|_| Key(rng.bits(), rng.bits())).collect();
        Self { signatures, shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }

    pub fn key(&self, set: &[CodeId], allowance: Allowance) -> Key {
        let start =
            self.signatures[self.signatures.len() - 1 - allowance.for_size(set.len()).guesses()];
        set.iter()
            .map(|&id| self.signatures[id as usize])
            .fold(start, |a, b| Key(a.0 ^ b.0, a.1 ^ b.1))
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard<T>> {
        self.shards[key.0 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: Key) -> Option<T> {
        self.shard(key).get(&key).copied()
    }

    /// Adds `fact` to what is known, and returns the two combined.
    pub fn add(&self, key: Key, fact: T) -> T {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_ENTRIES {
            let mut totals: Vec<Total> = shard.values().map(|fact| fact.total()).collect();
            let (_, &mut median, _) = totals.select_nth_unstable(SHARD_ENTRIES / 2);
            *shard = shard.drain().filter(|(_, fact)| fact.total() > median).collect();
        }
        let known = shard.entry(key).or_insert(fact);
        *known = known.and(fact);
        *known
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
