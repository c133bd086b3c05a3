//! Noticing games that a match has had before. They teach nothing new.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::play::VariantRecord;

/// Bounds the memory, at about 5 MB. Later games are compared with these alone.
const MAX_REMEMBERED: usize = 400_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Repeats {
    fingerprints: HashSet<u64>,
    pub count: usize,
}

impl Repeats {
    /// Whether the same entrants have made the same moves from the same position before.
    pub fn add(&mut self, record: &VariantRecord) -> bool {
        let mut hasher = DefaultHasher::new();
        record.entrants.hash(&mut hasher);
        // The end and the moves to it fix the start, in whatever order its discs were played.
        record.game.moves().get(record.opening_moves..).hash(&mut hasher);
        record.game.position().hash(&mut hasher);
        let fingerprint = hasher.finish();
        let is_repeat = self.fingerprints.contains(&fingerprint);
        if self.fingerprints.len() < MAX_REMEMBERED {
            self.fingerprints.insert(fingerprint);
        }
        self.count += usize::from(is_repeat);
        is_repeat
    }
}
