//! A set of small numbers, with one bit for each.

const WORD_BITS: usize = u64::BITS as usize;

/// A set of the numbers below some limit. Sets that are combined must have the same limit.
#[derive(Clone)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    /// Makes an empty set for the numbers below `limit`.
    pub fn empty(limit: usize) -> Self {
        Self(vec![0; limit.div_ceil(WORD_BITS)])
    }

    pub fn insert(&mut self, number: usize) {
        self.0[number / WORD_BITS] |= 1 << (number % WORD_BITS);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Lists the numbers in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(index * WORD_BITS + bit)
            })
        })
    }

    /// Returns the number that has `rank` lower ones in the set, if there are so many.
    pub fn nth(&self, mut rank: usize) -> Option<usize> {
        for (index, &word) in self.0.iter().enumerate() {
            let ones = word.count_ones() as usize;
            if rank < ones {
                let without_lower = (0..rank).fold(word, |rest, _| rest & (rest - 1));
                return Some(index * WORD_BITS + without_lower.trailing_zeros() as usize);
            }
            rank -= ones;
        }
        None
    }

    pub fn union_with(&mut self, other: &Self) {
        for (word, other_word) in self.0.iter_mut().zip(&other.0) {
            *word |= other_word;
        }
    }

    #[inline(always)]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(word, other_word)| word & other_word).collect())
    }

    /// Counts the numbers that are in both sets.
    #[inline(always)]
    pub fn count_common(&self, other: &Self) -> usize {
        let pairs = self.0.iter().zip(&other.0);
        pairs.map(|(word, other_word)| (word & other_word).count_ones() as usize).sum()
    }
}
