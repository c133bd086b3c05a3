//! The opening book: exact scores, looked up in place without unpacking.
//!
//! A book is a sorted list of six-byte big-endian records: a 42-bit key, then the score plus 32.
//! A key is the column heights in unary, each closed by a set bit, above one bit for each disc's
//! owner. Of a position and its mirror image, the one with the smaller key is stored.

use super::bits::mirrored;

pub(super) type Record = [u8; 6];

/// The most discs that fit a key.
pub(super) const MAX_DISCS: i32 = 17;

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    records: &'a [Record],
    most_discs: i32,
}

impl Book<'static> {
    pub const EMPTY: Self = Self::new(&[]);

    pub fn embedded() -> Self {
        static BYTES: &[u8] = include_bytes!("../../data/link4-book.bin");
        Self::new(BYTES)
    }
}

impl<'a> Book<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        let (records, _) = bytes.as_chunks();
        // Keys grow by two bits with each disc, so the last record has the most.
        let most_discs = match records.last() {
            Some(last) => (unpack(last).0 | 64).ilog2() as i32 / 2 - 3,
            None => -1,
        };
        Self { records, most_discs }
    }

    pub fn most_discs(self) -> i32 {
        self.most_discs
    }

    /// The score for the mover, who has the discs `own`.
    #[inline(never)]
    pub fn get(self, own: u64, other: u64) -> Option<i32> {
        if (own | other).count_ones() as i32 > self.most_discs.min(MAX_DISCS) {
            return None;
        }
        let found = self.records.binary_search_by_key(&key(own, other), |record| unpack(record).0);
        found.ok().map(|index| unpack(&self.records[index]).1)
    }
}

/// A record's key and score.
pub(super) const fn unpack(record: &Record) -> (u64, i32) {
    let [a, b, c, d, e, f] = *record;
    let bits = u64::from_be_bytes([0, 0, a, b, c, d, e, f]);
    (bits >> 6, (bits & 63) as i32 - 32)
}

pub(super) fn key(own: u64, other: u64) -> u64 {
    let oriented = |own: u64, occupied: u64| {
        let (mut heights, mut owners, mut discs) = (0, 0, 0);
        for column in 0..7 {
            let height = (occupied >> (8 * column) & 0x3f).trailing_ones();
            owners |= (own >> (8 * column) & 0x3f) << discs;
            discs += height;
            heights |= 1 << (discs + column);
        }
        heights << discs | owners
    };
    oriented(own, own | other).min(oriented(mirrored(own), mirrored(own | other)))
}
