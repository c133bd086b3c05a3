//! Lower bounds on the cost of a set of candidates, and the two ways to get one without a search.

use crate::mastermind::scoring::{CodeId, CodeSpace};
use crate::mastermind::solver::cost::{Cost, GuessesLeft, LOSS_PENALTY};
use crate::mastermind::solver::memo::MemoEntry;

/// How many guesses ahead the search for a bound has looked. A bound from counting alone has depth
/// 0.
pub(crate) type Depth = u8;
/// The depth of a complete search, whose bound is the true cost.
pub(crate) const EXACT: Depth = Depth::MAX;

/// No strategy for a set costs less than `cost`, and no search to `depth` can show a higher bound.
#[derive(Clone, Copy)]
pub(super) struct LowerBound {
    pub cost: Cost,
    pub depth: Depth,
}

impl MemoEntry for LowerBound {
    fn cost(self) -> Cost {
        self.cost
    }

    fn merge(self, other: Self) -> Self {
        Self { cost: self.cost.max(other.cost), depth: self.depth.max(other.depth) }
    }
}

/// Returns the size up to which a set counts as small, where a guess can get `feedback_count`
/// different feedbacks.
///
/// A good guess splits a small set into tiny parts. The number of those parts then bounds the cost
/// closely without their sizes, and solving the set takes little longer than one scan of the
/// guesses.
pub(crate) fn small_set_limit(feedback_count: usize) -> usize {
    (5 * feedback_count / 2).min(50)
}

/// Returns the *capacities*: the most secrets that any strategy can find within 1, 2, 3... guesses.
///
/// The first guess finds at most one secret and leaves at most `max_branching` parts, so each
/// capacity is one more than `max_branching` times the one before.
pub(super) fn capacities(max_branching: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1), move |&capacity: &u32| {
        capacity.checked_mul(max_branching.max(1))?.checked_add(1)
    })
}

/// Bounds the cost of any set of `size` candidates by that of a perfect tree, which finds as many
/// secrets with each guess as the [`capacities`] allow.
#[inline]
pub(super) fn bound_from_size(
    size: usize,
    max_branching: u32,
    guesses_left: GuessesLeft,
) -> LowerBound {
    // One candidate costs one guess, and two cost one and two.
    if size <= guesses_left.count().min(2) {
        return LowerBound { cost: (2 * size).saturating_sub(1) as Cost, depth: EXACT };
    }

    // Each guess is paid for by every secret that has not been found before it.
    let mut cost = 0;
    let mut not_found = size as u32;
    for capacity in capacities(max_branching).take(guesses_left.count()) {
        cost += Cost::from(not_found);
        not_found = (size as u32).saturating_sub(capacity);
        if not_found == 0 {
            break;
        }
    }

    let is_exact = guesses_left.count() <= 1;
    LowerBound {
        cost: cost + LOSS_PENALTY * Cost::from(not_found),
        depth: if is_exact { EXACT } else { 0 },
    }
}

/// Bounds the cost of a few candidates by trying only those codes themselves as the guess.
///
/// Of `n` candidates, one that leaves every other alone in its part costs `2n - 1`, and one that
/// leaves a single pair together costs `2n`. No other guess costs less than `2n`, so in those two
/// cases the bound is exact, provided that enough guesses are left.
pub(super) fn bound_from_candidate_guesses(
    space: &CodeSpace,
    candidates: &[CodeId],
    guesses_left: GuessesLeft,
) -> LowerBound {
    // A collision is a candidate that gives the same feedback as an earlier one.
    let fewest_collisions = space.kernel.run(
        #[inline(always)]
        || {
            let mut fewest = usize::MAX;
            for &guess in candidates {
                let guess = space.packed(guess);
                let mut feedbacks_seen = 0_u64;
                for &id in candidates {
                    feedbacks_seen |= 1 << space.feedback_index(guess, space.packed(id));
                }
                fewest = fewest.min(candidates.len() - feedbacks_seen.count_ones() as usize);
                if fewest == 0 {
                    break;
                }
            }
            fewest
        },
    );

    let is_exact = fewest_collisions <= 1 && 2 + fewest_collisions <= guesses_left.count();
    let cost = 2 * candidates.len() as Cost - Cost::from(fewest_collisions == 0);
    LowerBound { cost, depth: if is_exact { EXACT } else { 0 } }
}
