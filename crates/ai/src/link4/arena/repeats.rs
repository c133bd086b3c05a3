//! Noticing games that a match has had before.
//!
//! Two deterministic players repeat a game whenever its opening comes again. Such a game says
//! nothing new about their strengths, so it must not narrow a confidence interval.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::record::VariantRecord;

/// The most games that are remembered, which bounds the memory at about 5 MB. Later games are
/// compared only with these.
const MAX_REMEMBERED_GAMES: usize = 400_000;

/// Remembers a hash of each game, and counts the games that it has seen before.
#[derive(Clone, Debug, Default)]
pub(super) struct RepeatDetector {
    hashes: HashSet<u64>,
    /// How many games were repeats.
    pub count: usize,
}

impl RepeatDetector {
    /// Adds `record`, and returns whether the same entrants have made the same moves from the same
    /// position before.
    pub fn check_and_remember(&mut self, record: &VariantRecord) -> bool {
        let hash = hash_of(record);
        let is_repeat = self.hashes.contains(&hash);
        if is_repeat {
            self.count += 1;
        } else if self.hashes.len() < MAX_REMEMBERED_GAMES {
            self.hashes.insert(hash);
        }
        is_repeat
    }
}

fn hash_of(record: &VariantRecord) -> u64 {
    let mut hasher = DefaultHasher::new();
    record.entrants.hash(&mut hasher);
    // The final position and the chosen moves fix the opening's position, in whatever order its
    // discs were played.
    record.game.moves().get(record.opening_moves..).hash(&mut hasher);
    record.game.position().hash(&mut hasher);
    hasher.finish()
}
