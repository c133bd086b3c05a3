//! A transposition table that uses only as much of its memory as its entries need.
//!
//! The system takes time to supply each page of memory, and a hash scatters even a few entries over
//! all pages. So the table starts small, and grows by *linear hashing*: each new bucket takes over
//! half of the hashes of one old bucket. No step takes long, however large the table is.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::entry::{Bucket, Entry, IMPLIED_BITS};
use super::memory::TableMemory;
use super::transposition::TranspositionTable;

/// The number of buckets that a table starts with.
const FEWEST_BUCKETS: usize = 1 << IMPLIED_BITS;
/// The size of the smallest table, which is 512 KiB.
pub(crate) const SMALLEST_TABLE_BYTES: usize = FEWEST_BUCKETS * size_of::<Bucket>();

/// The owner of a transposition table. Any number of threads may use it.
pub(crate) struct GrowingTable {
    memory: TableMemory,
    /// The number of buckets in use.
    used: AtomicUsize,
    /// The number of buckets that the stores so far call for. Its lock lets one thread at a time
    /// change `used`.
    wanted: Mutex<usize>,
}

impl GrowingTable {
    /// An empty table that may grow to `bytes`, which must be at least [`SMALLEST_TABLE_BYTES`]. It
    /// fails if the system refuses to reserve them.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let memory = TableMemory::reserve(bytes)?;
        Ok(Self { memory, used: FEWEST_BUCKETS.into(), wanted: Mutex::new(0) })
    }

    /// The table as it is now.
    pub fn view(&self) -> TranspositionTable<'_> {
        TranspositionTable::new(self.used_buckets())
    }

    pub(super) fn used_buckets(&self) -> &[Bucket] {
        self.memory.first(self.used.load(Relaxed))
    }

    /// Adds a bucket for each of so many new `stores`, as far as the memory reaches.
    pub fn grow(&self, stores: usize) {
        let mut wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        *wanted = (*wanted + stores).min(self.memory.capacity());

        let buckets = self.memory.first(*wanted);
        for new in self.used.load(Relaxed)..*wanted {
            let highest_bit = 1 << new.ilog2();
            let old = new - highest_bit;
            let entries = buckets[old].load();
            let moves = |entry: Entry| entry.hash(old).mixed as usize & highest_bit != 0;
            buckets[new].store(entries.map(|entry| entry.if_else(moves(entry), Entry::EMPTY)));
            buckets[old].store(entries.map(|entry| Entry::EMPTY.if_else(moves(entry), entry)));
        }
        self.used.fetch_max(*wanted, Relaxed);
    }

    /// Empties the table, and makes it small again.
    pub fn clear(&self) {
        let mut wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        *wanted = 0;
        self.used.store(FEWEST_BUCKETS, Relaxed);
        // The other buckets are overwritten when the table grows into them.
        for bucket in self.used_buckets() {
            bucket.store([Entry::EMPTY; 2]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link4::solver::table::PositionHash;

    fn hash(number: u64) -> PositionHash {
        PositionHash::of([number, !number], 0)
    }

    /// A table of 3 MiB, which is no power of two, with the bound 5 for the first `count` hashes.
    fn filled_table(count: u64) -> GrowingTable {
        let table = GrowingTable::new(3 << 20).unwrap();
        for number in 0..count {
            table.view().store(hash(number), 5, 1, number);
        }
        table
    }

    fn found(table: TranspositionTable<'_>, count: u64) -> Vec<u64> {
        (0..count).filter(|&number| table.probe(hash(number)).lower == 5).collect()
    }

    #[test]
    fn every_bit_of_a_hash_is_checked() {
        let table = filled_table(1);
        let stored = hash(0);
        assert_eq!(found(table.view(), 1), [0]);
        for bit in 0..u64::BITS {
            let mixed = PositionHash { mixed: stored.mixed ^ 1 << bit, ..stored };
            let rest = PositionHash { rest: stored.rest ^ 1 << bit, ..stored };
            for other in [mixed, rest] {
                assert_eq!(table.view().probe(other), Entry::EMPTY.bounds(), "bit {bit}");
            }
        }
    }

    #[test]
    fn a_table_grows_only_by_its_stores_and_keeps_every_entry() {
        let table = filled_table(20_000);
        let before = found(table.view(), 20_000);
        assert!(before.len() > 15_000);

        for (stores, buckets) in [(1, FEWEST_BUCKETS), (19_999, 20_000), (50_001, 70_001)] {
            table.grow(stores);
            assert_eq!(table.used_buckets().len(), buckets);
            assert_eq!(found(table.view(), 20_000), before);
        }
        table.grow(1 << 30);
        assert_eq!(size_of_val(table.used_buckets()), 3 << 20);
        assert_eq!(found(table.view(), 20_000), before);
    }

    #[test]
    fn a_cleared_table_stays_empty_when_it_grows_again() {
        let table = filled_table(20_000);
        table.grow(90_000);
        table.clear();
        assert_eq!(table.used_buckets().len(), FEWEST_BUCKETS);
        table.grow(90_000);
        assert!(found(table.view(), 20_000).is_empty());
    }

    #[test]
    fn saved_entries_are_the_costliest_and_fit_a_table_of_another_size() {
        let table = filled_table(4000);
        table.grow(70_000);
        let restored = GrowingTable::new(SMALLEST_TABLE_BYTES).unwrap();
        restored.restore(&table.costliest_entries(3000));

        // The effort of an entry is the logarithm of its number.
        let numbers = found(restored.view(), 4000);
        assert!(
            numbers.len() > 1900 && numbers[0] >= 1024,
            "{} from {}",
            numbers.len(),
            numbers[0]
        );
    }
}
