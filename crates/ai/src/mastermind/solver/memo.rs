//! Memoisation: a hash table of what a search has found out about sets of candidates.
//!
//! Different guesses often lead to the same set, so this serves as a transposition table. A set is
//! identified by its Zobrist hash, the XOR of a random key for each of its codes. The table is
//! split into shards, each with its own lock, so that threads seldom wait for each other.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cost::{Cost, GuessesLeft};
use crate::Rng;
use crate::mastermind::scoring::CodeId;

const SHARD_COUNT: usize = 256;
/// The most entries in a shard. This keeps the whole memo within about 550 MB.
const SHARD_CAPACITY: usize = 57_000;
/// The number of values that a [`GuessesLeft`] can have.
const GUESS_LIMIT_COUNT: usize = u8::MAX as usize + 1;

/// A result that a search stores about a set of candidates.
pub(super) trait MemoEntry: Copy {
    /// Returns the set's cost according to this entry. An entry with a higher cost took more work
    /// to find, so it is kept longer.
    fn cost(self) -> Cost;

    /// Combines two results about the same set into the best that they show together.
    fn merge(self, other: Self) -> Self;
}

/// The 128-bit hash of a set of candidates and its limit on guesses. The sets themselves are never
/// compared: among a billion of them, the odds that any two collide are under 1 in 10^20.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct MemoKey(u64, u64);

impl MemoKey {
    /// Derives a key for each `tag`, so that several results can be stored about one set.
    pub fn with_tag(self, tag: u8) -> Self {
        Self(self.0.wrapping_add(tag.into()), self.1)
    }

    fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

type Shard<T> = HashMap<MemoKey, T, BuildHasherDefault<KeyHasher>>;

/// A table of results of the type `T`, which the threads of a search share.
pub(super) struct Memo<T> {
    /// A random key for each code, and then one for each limit on guesses, the highest limit first.
    zobrist_keys: Vec<MemoKey>,
    shards: Vec<Mutex<Shard<T>>>,
}

impl<T: MemoEntry> Memo<T> {
    /// Creates an empty table for rules that have `code_count` codes.
    pub fn new(code_count: usize) -> Self {
        let mut rng = Rng::new(0, 0);
        let random_key = || MemoKey(rng.bits(), rng.bits());
        let key_count = code_count + GUESS_LIMIT_COUNT;
        Self {
            zobrist_keys: std::iter::repeat_with(random_key).take(key_count).collect(),
            shards: (0..SHARD_COUNT).map(|_| Mutex::default()).collect(),
        }
    }

    /// Hashes a node. All limits that are too high to matter for its candidates give the same key.
    pub fn key(&self, candidates: &[CodeId], guesses_left: GuessesLeft) -> MemoKey {
        let limit = guesses_left.effective_for(candidates.len()).count();
        let limit_key = self.zobrist_keys[self.zobrist_keys.len() - 1 - limit];
        candidates.iter().map(|&id| self.zobrist_keys[id as usize]).fold(limit_key, MemoKey::xor)
    }

    fn lock_shard(&self, key: MemoKey) -> MutexGuard<'_, Shard<T>> {
        self.shards[key.0 as usize % SHARD_COUNT].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn probe(&self, key: MemoKey) -> Option<T> {
        self.lock_shard(key).get(&key).copied()
    }

    /// Merges `entry` with what is stored under `key`, and returns the merged entry.
    pub fn store(&self, key: MemoKey, entry: T) -> T {
        let mut shard = self.lock_shard(key);
        if shard.len() >= SHARD_CAPACITY {
            // A full shard keeps only the entries whose cost is above the median.
            let mut costs: Vec<Cost> = shard.values().map(|entry| entry.cost()).collect();
            let (_, &mut median, _) = costs.select_nth_unstable(SHARD_CAPACITY / 2);
            *shard = shard.drain().filter(|(_, entry)| entry.cost() > median).collect();
        }

        let stored = shard.entry(key).or_insert(entry);
        *stored = stored.merge(entry);
        *stored
    }
}

/// A hasher that uses the second word of a [`MemoKey`] as it is, since keys are random already. The
/// first word picks the shard.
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
