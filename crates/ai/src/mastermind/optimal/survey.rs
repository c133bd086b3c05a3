//! Bounding the total of every guess against a set by counting its cells.
//!
//! Every secret takes the guess itself, all but a win take a second, all but one in each cell take
//! a third, and those past each further [capacity](capacities) take another, or are lost.

use std::ops::ControlFlow;

use super::bounds::{capacities, small_size};
use super::worker::Worker;
use crate::mastermind::SearchError;
use crate::mastermind::cost::{LOSS, Total, UNBOUNDED};
use crate::mastermind::problem::Problem;
use crate::mastermind::scoring::{
    Blocks, Count, Spread, Visitor, WIDTH, fold_cells, scan_sizes, scan_spreads,
};
use crate::mastermind::space::{CodeId, Space, WIN};

/// The capacities past the first that are looked at. More would seldom matter.
const MAX_CAPACITIES: usize = 4;

/// The promising guesses against a set of three or more codes, with two or more guesses allowed.
pub(super) struct Survey<'a> {
    set: &'a [CodeId],
    problem: &'a Problem,
    /// The capacities, from the second on, that a cell can exceed.
    capacities: Vec<u32>,
    /// Only guesses with a bound under this are listed.
    pub cutoff: Total,
    /// The cutoff comes down to this much over the least bound.
    window: Total,
    guesses: Vec<(Total, CodeId)>,
    /// The least bound of any guess.
    pub least: Total,
    /// The most cells, the win aside, of any guess. No subset has more.
    pub branching: u32,
}

impl<'a> Survey<'a> {
    pub fn new(set: &'a [CodeId], problem: &'a Problem, cutoff: Total, window: Total) -> Self {
        let capacities =
            capacities(problem.branching).take(problem.allowance.guesses() - 1).skip(1);
        let exceeded = capacities.take_while(|&found| (found as usize) < set.len());
        Self {
            set,
            problem,
            capacities: exceeded.take(MAX_CAPACITIES).collect(),
            cutoff,
            window,
            guesses: Vec::new(),
            least: UNBOUNDED,
            branching: 0,
        }
    }

    /// Whether the least bound is the set's total, because little is left to do after the guess.
    pub fn is_exact(&self) -> bool {
        // Such a bound needs every secret alone in its cell, but for one pair beside a win.
        self.problem.allowance.guesses() == 2 || self.least <= 2 * self.set.len() as Total
    }

    /// The listed guesses and their bounds, best first, without those that are images of others.
    pub fn promising(&mut self, space: &Space) -> Vec<(Total, CodeId)> {
        let mut guesses = std::mem::take(&mut self.guesses);
        guesses.retain(|&(bound, _)| bound < self.cutoff);
        if self.problem.symmetry.moves_pegs() {
            guesses.retain(|&(_, guess)| self.problem.symmetry.is_lowest(space.entry(guess)));
        }
        guesses.sort_unstable();
        guesses
    }

    fn guesses_for<'s>(&self, worker: &mut Worker<'s, '_>) -> Result<&'s Blocks, SearchError> {
        let guesses = worker.shared.lists.against(self.set, self.problem.symmetry.unused);
        worker.charge(guesses.ids().len(), self.set.len()).map(|()| guesses)
    }

    /// Surveys the guesses by the sizes of their cells.
    pub fn by_sizes(&mut self, worker: &mut Worker<'_, '_>) -> Result<(), SearchError> {
        let guesses = self.guesses_for(worker)?;
        scan_sizes(worker.shared.space, guesses, self.set, worker.options, self)
    }

    /// Surveys the guesses by the number of their cells alone, unless their sizes matter much. May
    /// end early, with the list and the branching unfinished, at a bound of `enough` or less.
    pub fn quickly(
        &mut self,
        worker: &mut Worker<'_, '_>,
        enough: Total,
    ) -> Result<(), SearchError> {
        if self.set.len() > small_size(self.problem.branching as usize + 1)
            && self.problem.allowance.guesses() > 2
        {
            return self.by_sizes(worker);
        }
        let (space, set, guesses) = (worker.shared.space, self.set, self.guesses_for(worker)?);
        scan_spreads(
            space,
            guesses,
            set,
            worker.options,
            #[inline(always)]
            |guesses, spreads| {
                let (mut most, mut most_parts) = (0, 0);
                for &spread in spreads {
                    (most, most_parts) =
                        (most.max(spread), most_parts.max(spread / 2 - spread % 2));
                }
                self.lower_least(self.bound(most));
                self.branching = self.branching.max(most_parts.into());
                if self.bound(most) < self.cutoff {
                    let is_promising = |&spread: &Spread| self.bound(spread) < self.cutoff;
                    // A guess that gets the same answer from every secret makes no progress.
                    let needed =
                        (4..=most).rev().take_while(is_promising).last().unwrap_or(Spread::MAX);
                    for (&guess, &spread) in guesses.iter().zip(spreads) {
                        if spread >= needed {
                            self.guesses.push((self.bound(spread), guess));
                        }
                    }
                }
                if self.least <= enough {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )
    }

    #[inline(always)]
    fn lower_least(&mut self, bound: Total) {
        self.least = self.least.min(bound);
        self.cutoff = self.cutoff.min(self.least + self.window);
    }

    /// Never rises with the spread.
    #[inline(always)]
    fn bound(&self, spread: Spread) -> Total {
        let (size, cells, wins) = (self.set.len() as Total, spread / 2, spread % 2);
        2 * size - Total::from(wins) + self.cost_past(1) * (size - Total::from(cells))
    }

    /// What a secret adds if its cell is too large to find it within `guesses` further guesses.
    #[inline(always)]
    fn cost_past(&self, guesses: usize) -> Total {
        if guesses + 1 == self.problem.allowance.guesses() { LOSS } else { 1 }
    }
}

impl Visitor for Survey<'_> {
    #[inline(always)]
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; WIDTH]]) -> ControlFlow<()> {
        let (zero, one) = (C::from(0), C::from(1));
        let (wins, cells) = (&cells[WIN], &cells[WIN + 1..]);
        let parts = fold_cells(cells, zero, |parts, size| parts + size.min(one));
        let (mut totals, mut lost) = ([2 * self.set.len() as u32; WIDTH], [zero; WIDTH]);
        for (guesses, &capacity) in (1..).zip([1].iter().chain(&self.capacities)) {
            let excess = fold_cells(cells, zero, |sum, size| sum + size.excess(capacity));
            if self.cost_past(guesses) == LOSS {
                lost = excess;
            } else {
                for lane in 0..WIDTH {
                    totals[lane] += excess[lane].into();
                }
            }
        }
        let fewest_lost = lost.iter().fold(lost[0], |fewest, &lost| fewest.min(lost));
        let (mut least, mut most_parts) = (u32::MAX, zero);
        for lane in 0..WIDTH {
            totals[lane] -= wins[lane].into();
            least = least.min(if lost[lane] == fewest_lost { totals[lane] } else { u32::MAX });
            most_parts = most_parts.max(parts[lane]);
        }
        let bound = |total: u32, lost: C| Total::from(total) + LOSS * Total::from(lost.into());
        let least = bound(least, fewest_lost);
        self.lower_least(least);
        self.branching = self.branching.max(most_parts.into());
        if least < self.cutoff {
            for (lane, &guess) in guesses.iter().enumerate() {
                let bound = bound(totals[lane], lost[lane]);
                if bound < self.cutoff && parts[lane] + wins[lane] > one {
                    self.guesses.push((bound, guess));
                }
            }
        }
        ControlFlow::Continue(())
    }
}
