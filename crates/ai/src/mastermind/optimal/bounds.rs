//! Lower bounds on the total of guesses, from counting.

use std::ops::ControlFlow;

use super::memo::{EXACT, Fact};
use crate::mastermind::scoring::{Count, LANES, Visitor, fold_cells};
use crate::mastermind::space::{CodeId, Space, WIN};

/// Guesses summed over the secrets of a set.
pub(super) type Total = u32;
/// The total of a set that cannot be solved within the allowance. Sums of it do not overflow.
pub(super) const IMPOSSIBLE: Total = 1 << 24;

/// How many more guesses any one secret may take.
#[derive(Clone, Copy)]
pub(super) struct Allowance(u8);

impl Allowance {
    const UNLIMITED: u8 = u8::MAX;

    pub fn new(guesses: Option<usize>) -> Self {
        Self(guesses.and_then(|guesses| guesses.try_into().ok()).unwrap_or(Self::UNLIMITED))
    }

    pub fn after_guess(self) -> Self {
        Self(if self.0 == Self::UNLIMITED { self.0 } else { self.0.saturating_sub(1) })
    }

    /// This allowance, or the unlimited one if a set of `size` cannot use it up.
    pub fn for_size(self, size: usize) -> u8 {
        if size <= self.0.into() { Self::UNLIMITED } else { self.0 }
    }

    fn permits(self, guesses: u32) -> bool {
        self.0 == Self::UNLIMITED || guesses <= self.0.into()
    }
}

/// The most secrets that can be found within 1, 2, 3... guesses, if no guess has more than
/// `branching` feedbacks besides the win.
fn capacities(branching: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1), move |&found: &u32| {
        found.checked_mul(branching.max(1))?.checked_add(1)
    })
}

/// The bound for any `size` codes: a full tree would find them no sooner.
pub(super) fn by_size(size: usize, branching: u32, allowance: Allowance) -> Fact {
    let size = size as u32;
    let (mut total, mut guesses) = (size, 1);
    for found in capacities(branching).take_while(|&found| found < size) {
        (total, guesses) = (total + size - found, guesses + 1);
    }
    if !allowance.permits(guesses) {
        return Fact { total: IMPOSSIBLE, lookahead: EXACT };
    }
    Fact { total, lookahead: if size <= 2 { EXACT } else { 0 } }
}

/// For a small set, the total if one of its own codes is plainly best, else a bound.
///
/// Such a code leaves every other alone in its cell, for `2n - 1`, or all but one pair, for `2n`.
/// A guess from outside the set cannot do better than `2n`.
pub(super) fn by_own_codes(space: &Space, set: &[CodeId], allowance: Allowance) -> Fact {
    let fewest_clashes = space.kernel.run(
        #[inline(always)]
        || {
            let mut fewest = u32::MAX;
            for &guess in set {
                let guess = space.entry(guess);
                let mut classes = 0_u64;
                for &id in set {
                    classes |= 1 << space.class(guess, space.entry(id));
                }
                fewest = fewest.min(set.len() as u32 - classes.count_ones());
                if fewest == 0 {
                    break;
                }
            }
            fewest
        },
    );
    let is_exact = fewest_clashes <= 1 && allowance.permits(2 + fewest_clashes);
    let total = 2 * set.len() as Total - Total::from(fewest_clashes == 0);
    Fact { total, lookahead: if is_exact { EXACT } else { 0 } }
}

/// Bounds each guess's total by the sizes of its cells, and lists the promising guesses.
pub(super) struct Survey {
    size: u32,
    /// The [`capacities`] after the first that a cell can exceed.
    capacities: Vec<u32>,
    /// Only guesses with a bound under this are listed.
    cutoff: Total,
    pub guesses: Vec<(Total, CodeId)>,
    /// The least bound of any guess.
    pub least: Total,
    /// The most cells, the win aside, of any guess. No subset has more.
    pub branching: u32,
}

impl Survey {
    pub fn new(size: usize, branching: u32, cutoff: Total) -> Self {
        let size = size as u32;
        let capacities =
            capacities(branching).skip(1).take_while(|&found| found < size).take(4).collect();
        Self { size, capacities, cutoff, guesses: Vec::new(), least: IMPOSSIBLE, branching: 0 }
    }
}

impl Visitor for Survey {
    #[inline(always)]
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; LANES]]) -> ControlFlow<()> {
        let (zero, one) = (C::from(0), C::from(1));
        let (wins, cells) = (&cells[WIN], &cells[WIN + 1..]);
        let parts = fold_cells(cells, zero, |parts, size| parts + size.min(one));
        // Every secret takes this guess; all but a win take a second; all but one in each cell
        // take a third; and those past each capacity take another.
        let mut totals = [3 * self.size; LANES];
        for lane in 0..LANES {
            totals[lane] -= 2 * wins[lane].into() + parts[lane].into();
        }
        for &capacity in &self.capacities {
            let excess = fold_cells(cells, zero, |sum, size| sum + size.excess(capacity));
            for lane in 0..LANES {
                totals[lane] += excess[lane].into();
            }
        }
        let (mut least, mut most_parts) = (IMPOSSIBLE, zero);
        for lane in 0..LANES {
            (least, most_parts) = (least.min(totals[lane]), most_parts.max(parts[lane]));
        }
        (self.least, self.branching) =
            (self.least.min(least), self.branching.max(most_parts.into()));
        if least < self.cutoff {
            // A guess that gets the same answer from every secret makes no progress.
            let useful =
                |&lane: &usize| totals[lane] < self.cutoff && parts[lane] + wins[lane] > one;
            self.guesses.extend(
                (0..guesses.len()).filter(useful).map(|lane| (totals[lane], guesses[lane])),
            );
        }
        ControlFlow::Continue(())
    }
}
