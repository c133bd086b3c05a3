//! Lower bounds on the total of a set, from counting.

use crate::mastermind::cost::{Allowance, LOSS, Total};
use crate::mastermind::memo::Knowledge;
use crate::mastermind::space::{CodeId, Space};

/// How many guesses ahead a bound has looked. 0 is a bound from counting alone.
pub(in crate::mastermind) type Depth = u8;
pub(in crate::mastermind) const EXACT: Depth = Depth::MAX;

/// A lower bound on a set's least total, as good as a search to `depth` can give.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub total: Total,
    pub depth: Depth,
}

impl Knowledge for Fact {
    fn total(self) -> Total {
        self.total
    }

    fn and(self, other: Self) -> Self {
        Self { total: self.total.max(other.total), depth: self.depth.max(other.depth) }
    }
}

/// Up to this size, the cells of a good guess with so many `classes` are tiny. Their number alone
/// then bounds a total closely, and a set is solved about as fast as it is surveyed.
pub(in crate::mastermind) fn small_size(classes: usize) -> usize {
    (5 * classes / 2).min(50)
}

/// The most secrets that can be found within 1, 2, 3... guesses, if no guess has more than
/// `branching` feedbacks besides the win.
pub(super) fn capacities(branching: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1), move |&found: &u32| {
        found.checked_mul(branching.max(1))?.checked_add(1)
    })
}

/// The bound for any `size` codes: a full tree would find them no sooner.
#[inline]
pub(super) fn by_size(size: usize, branching: u32, allowance: Allowance) -> Fact {
    if size <= allowance.guesses().min(2) {
        return Fact { total: (2 * size).saturating_sub(1) as Total, depth: EXACT };
    }
    let (mut total, mut left) = (0, size as u32);
    for found in capacities(branching).take(allowance.guesses()) {
        (total, left) = (total + Total::from(left), (size as u32).saturating_sub(found));
        if left == 0 {
            break;
        }
    }
    let is_exact = allowance.guesses() <= 1;
    Fact { total: total + LOSS * Total::from(left), depth: if is_exact { EXACT } else { 0 } }
}

/// For a small set, the total if one of its own codes is plainly best, else a bound.
///
/// Such a code leaves every other alone in its cell, for `2n - 1`, or all but one pair, for `2n`.
/// A guess from outside the set cannot do better than `2n`.
pub(super) fn by_own_codes(space: &Space, set: &[CodeId], allowance: Allowance) -> Fact {
    let fewest_clashes = space.kernel.run(
        #[inline(always)]
        || {
            let mut fewest = usize::MAX;
            for &guess in set {
                let guess = space.entry(guess);
                let mut classes = 0_u64;
                for &id in set {
                    classes |= 1 << space.class(guess, space.entry(id));
                }
                fewest = fewest.min(set.len() - classes.count_ones() as usize);
                if fewest == 0 {
                    break;
                }
            }
            fewest
        },
    );
    let is_exact = fewest_clashes <= 1 && 2 + fewest_clashes <= allowance.guesses();
    let total = 2 * set.len() as Total - Total::from(fewest_clashes == 0);
    Fact { total, depth: if is_exact { EXACT } else { 0 } }
}
