//! A small priority queue that hands out a node's moves, best first.

use crate::link4::bits::MOVE_SLOTS;

/// The entry of a child that is not in the queue. It is less than every other.
const ABSENT: i32 = i32::MIN;

/// The children of a node that are still to be searched.
///
/// Nothing is sorted, because most nodes need only their first move. Each entry has a rating in its
/// high bits and the child's number in its low bits, so entries differ, and compare by rating.
pub(crate) struct MoveQueue {
    entries: [i32; MOVE_SLOTS],
    /// The entry at the front of the queue. All greater ones have been handed out.
    front: i32,
}

impl MoveQueue {
    pub const EMPTY: Self = Self { entries: [ABSENT; MOVE_SLOTS], front: ABSENT };

    /// The queue of a set of `children` with at most one member, which needs no rating.
    #[inline(always)]
    pub fn of_at_most_one(children: u32) -> Self {
        let front = if children == 0 { ABSENT } else { children.trailing_zeros() as i32 };
        Self { front, ..Self::EMPTY }
    }

    /// Adds `child`. All children must be added before the first [`MoveQueue::advance`].
    #[inline(always)]
    pub fn push(&mut self, child: usize, rating: i32) {
        let entry = rating << MOVE_SLOTS.ilog2() | child as i32;
        self.entries[child] = entry;
        self.front = self.front.max(entry);
    }

    /// The best child that is left, if there is one.
    #[inline(always)]
    pub fn peek(&self) -> Option<usize> {
        (self.front != ABSENT).then_some(self.front as usize % MOVE_SLOTS)
    }

    /// Moves on to the next best child. The queue must not be empty.
    #[inline(always)]
    pub fn advance(&mut self) {
        // The next entry has the least unsigned distance below the front. For an entry that was
        // handed out, the distance wraps around and exceeds that of `ABSENT`, which some slot
        // always holds. Overwriting such entries instead would stall the vector load of the array.
        let below_front = self.front - 1;
        let mut least_distance = u32::MAX;
        for entry in self.entries {
            least_distance = least_distance.min(below_front.wrapping_sub(entry) as u32);
        }
        self.front = below_front.wrapping_sub(least_distance as i32);
    }
}
