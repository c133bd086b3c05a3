//! A node's moves, best first.

use crate::link4::bits::SLOTS;

/// Children by rating. Each number holds a rating above the child's index.
pub(super) struct Queue {
    entries: [i32; SLOTS],
    /// The greatest entry, kept apart because most nodes need no other.
    first: i32,
}

impl Queue {
    pub const EMPTY: Self = Self { entries: [i32::MIN; SLOTS], first: i32::MIN };

    /// The queue of `children`, a set that leaves nothing to rate.
    #[inline(always)]
    pub fn of_at_most_one(children: u32) -> Self {
        let first = if children == 0 { i32::MIN } else { children.trailing_zeros() as i32 };
        Self { first, ..Self::EMPTY }
    }

    #[inline(always)]
    pub fn push(&mut self, child: usize, rating: i32) {
        let entry = rating << SLOTS.ilog2() | child as i32;
        self.entries[child] = entry;
        self.first = self.first.max(entry);
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<usize> {
        (self.first != i32::MIN).then_some(self.first as usize % SLOTS)
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        // Striking the first entry out would stall the vector load that follows.
        let later = self.entries.map(|entry| if entry < self.first { entry } else { i32::MIN });
        self.first = later.into_iter().fold(i32::MIN, i32::max);
    }
}
