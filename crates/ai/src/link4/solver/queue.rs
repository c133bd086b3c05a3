//! A node's moves, best first.

use super::node::CHILD_SLOTS;

/// Children by rating. Each number holds a rating above the child's index.
pub(super) struct Queue {
    entries: [i32; CHILD_SLOTS],
    /// The greatest entry, kept apart because most nodes need no other.
    first: i32,
}

impl Queue {
    pub const EMPTY: Self = Self { entries: [i32::MIN; CHILD_SLOTS], first: i32::MIN };

    #[inline(always)]
    pub fn push(&mut self, child: usize, rating: i32) {
        let entry = rating << CHILD_SLOTS.ilog2() | child as i32;
        self.entries[child] = entry;
        self.first = self.first.max(entry);
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<usize> {
        (self.first != i32::MIN).then_some(self.first as usize % CHILD_SLOTS)
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.entries[self.first as usize % CHILD_SLOTS] = i32::MIN;
        self.first = self.entries.into_iter().fold(i32::MIN, i32::max);
    }
}
