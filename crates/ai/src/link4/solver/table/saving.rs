//! Takes a table's costliest entries out for a checkpoint, and puts them into another table.

use super::entry::{Entry, MAX_EFFORT};
use super::growing::GrowingTable;

/// The two words of an entry, and then the low 16 bits of the index of its bucket. Those complete
/// its hash, so it fits a table of any size.
pub(crate) type SavedEntry = [u8; 18];

/// About this many buckets are looked at to see how the efforts are spread.
const SAMPLED_BUCKETS: usize = 1 << 16;

impl GrowingTable {
    /// The entries whose proofs took the most work, and at most `limit` of them.
    pub fn costliest_entries(&self, limit: usize) -> Vec<SavedEntry> {
        // The threshold comes from a sample, so it aims well under the limit.
        let least_effort = self.least_effort_among(limit / 4 * 3);
        let mut saved = Vec::new();
        for (index, bucket) in self.used_buckets().iter().enumerate() {
            for entry in bucket.load() {
                if entry != Entry::EMPTY && entry.effort() >= least_effort && saved.len() < limit {
                    let mut bytes = SavedEntry::default();
                    bytes[..16].copy_from_slice(entry.0.map(u64::to_le_bytes).as_flattened());
                    bytes[16..].copy_from_slice(&(index as u16).to_le_bytes());
                    saved.push(bytes);
                }
            }
        }
        saved
    }

    /// The least effort that no more than about `count` entries reach.
    fn least_effort_among(&self, count: usize) -> u64 {
        let buckets = self.used_buckets();
        let stride = buckets.len().div_ceil(SAMPLED_BUCKETS);
        let mut entries_by_effort = [0; MAX_EFFORT as usize + 1];
        for entry in buckets.iter().step_by(stride).flat_map(|bucket| bucket.load()) {
            if entry != Entry::EMPTY {
                entries_by_effort[entry.effort() as usize] += stride;
            }
        }

        let mut total = 0;
        for (effort, entries) in entries_by_effort.into_iter().enumerate().rev() {
            total += entries;
            if total > count {
                return effort as u64 + 1;
            }
        }
        0
    }

    /// Stores the `saved` entries.
    pub fn restore(&self, saved: &[SavedEntry]) {
        // With room to spare, few buckets get more than their two entries.
        self.grow(2 * saved.len());
        let table = self.view();
        for bytes in saved {
            let (words, index) = bytes.as_chunks();
            let entry = Entry([words[0], words[1]].map(u64::from_le_bytes));
            table.insert(entry.hash(u16::from_le_bytes([index[0], index[1]]).into()), entry);
        }
    }
}
