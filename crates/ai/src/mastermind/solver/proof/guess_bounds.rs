//! Bounds the cost of every guess at a node in one scan, and lists the guesses that are worth a
//! search.
//!
//! The bound of a guess follows from the sizes of its parts. Every secret takes the guess itself.
//! All but the one that it wins take a second guess. All but one in each part take a third. In the
//! same way, the secrets by which a part exceeds each further [capacity](capacities) take one more
//! guess, or are lost if none is left.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::lower_bound::{capacities, small_set_limit};
use super::worker::SolverWorker;
use crate::mastermind::error::SearchError;
use crate::mastermind::scoring::bitsliced::{
    GuessBlocks, LANES, PartSize, PartSizeVisitor, SplitScore, fold_parts, part_count,
    scan_part_sizes, scan_split_scores, win_count,
};
use crate::mastermind::scoring::{CodeId, CodeSpace, WIN};
use crate::mastermind::solver::cost::{Cost, INFINITE_COST, LOSS_PENALTY};
use crate::mastermind::solver::node_state::NodeState;

/// How many capacities after the first go into a bound. More would seldom raise it.
const MAX_CAPACITIES: usize = 4;
/// The least score of a guess with two parts. A guess with one part makes no progress.
const MIN_USEFUL_SCORE: SplitScore = 4;

/// A guess's lower bound, and then the guess. Sorting these puts the most promising guess first.
pub(super) type BoundedGuess = (Cost, CodeId);

/// Collects the results of one scan of the guesses at a node. The node must have three or more
/// candidates, and two or more guesses left.
pub(super) struct GuessBounds<'a> {
    candidates: &'a [CodeId],
    state: &'a NodeState,
    /// The capacities, from the second on, that a part could exceed.
    capacities: Vec<u32>,
    /// Only guesses with a bound under this are listed. It falls as the scan finds better guesses.
    pub cutoff: Cost,
    /// The cutoff is kept at most this far above the least bound.
    window: Cost,
    /// The guesses whose bound was under the cutoff when they were scanned.
    listed: Vec<BoundedGuess>,
    /// The least bound of any guess, which is a lower bound for the node.
    pub least_bound: Cost,
    /// The most parts of any guess, not counting the win.
    pub max_branching: u32,
}

impl<'a> GuessBounds<'a> {
    /// Prepares a scan that lists the guesses whose bound is under `cutoff`, and is also less than
    /// `window` above the least bound.
    pub fn new(candidates: &'a [CodeId], state: &'a NodeState, cutoff: Cost, window: Cost) -> Self {
        let guesses_for_parts = state.guesses_left.count() - 1;
        let capacities = capacities(state.max_branching)
            .take(guesses_for_parts)
            .skip(1)
            .take_while(|&capacity| (capacity as usize) < candidates.len())
            .take(MAX_CAPACITIES);
        Self {
            candidates,
            state,
            capacities: capacities.collect(),
            cutoff,
            window,
            listed: Vec::new(),
            least_bound: INFINITE_COST,
            max_branching: 0,
        }
    }

    /// Whether the least bound is the node's true cost, because its guess leaves nothing to decide.
    ///
    /// That is so if only one more guess follows it. It is also so if the bound is at most two
    /// guesses for each candidate: every part then has one secret, but for one pair if the guess
    /// can win.
    pub fn is_exact(&self) -> bool {
        self.state.guesses_left.count() == 2
            || self.least_bound <= 2 * self.candidates.len() as Cost
    }

    /// Takes out the canonical guesses that are under the final cutoff, with the lowest bound
    /// first.
    pub fn take_promising(&mut self, space: &CodeSpace) -> Vec<BoundedGuess> {
        let mut guesses = std::mem::take(&mut self.listed);
        guesses.retain(|&(bound, _)| bound < self.cutoff);
        if self.state.symmetry.moves_pegs() {
            guesses.retain(|&(_, guess)| self.state.symmetry.is_canonical(space.packed(guess)));
        }
        guesses.sort_unstable();
        guesses
    }

    /// Returns the guesses to scan, and charges the scan to `worker`.
    fn start_scan<'t>(
        &self,
        worker: &mut SolverWorker<'t, '_>,
    ) -> Result<Cow<'t, GuessBlocks>, SearchError> {
        let unguessed_colors = self.state.symmetry.unguessed_colors;
        let guesses = worker.tables.guess_lists.guesses_against(self.candidates, unguessed_colors);
        worker.charge_scan(guesses.ids().len(), self.candidates.len())?;
        Ok(guesses)
    }

    /// Bounds every guess by the sizes of its parts.
    pub fn scan_by_sizes(&mut self, worker: &mut SolverWorker<'_, '_>) -> Result<(), SearchError> {
        let guesses = self.start_scan(worker)?;
        scan_part_sizes(worker.tables.space, &guesses, self.candidates, worker.options, self)
    }

    /// Bounds the guesses by the number of their parts alone, or by their sizes where those matter
    /// much.
    ///
    /// The scan may end as soon as a guess has a bound of `good_enough` or less. The list and
    /// `max_branching` are then incomplete.
    pub fn scan_quickly(
        &mut self,
        worker: &mut SolverWorker<'_, '_>,
        good_enough: Cost,
    ) -> Result<(), SearchError> {
        let is_large =
            self.candidates.len() > small_set_limit(self.state.max_branching as usize + 1);
        if is_large && self.state.guesses_left.count() > 2 {
            return self.scan_by_sizes(worker);
        }

        let space = worker.tables.space;
        let candidates = self.candidates;
        let guesses = self.start_scan(worker)?;
        scan_split_scores(
            space,
            &guesses,
            candidates,
            worker.options,
            #[inline(always)]
            |guesses, scores| {
                self.add_split_scores(guesses, scores);
                if self.least_bound <= good_enough {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )
    }

    /// Records one block of guesses, given their split scores.
    #[inline(always)]
    fn add_split_scores(&mut self, guesses: &[CodeId], scores: &[SplitScore; LANES]) {
        let mut best_score = 0;
        let mut most_open_parts = 0;
        for &score in scores {
            best_score = best_score.max(score);
            most_open_parts = most_open_parts.max(part_count(score) - win_count(score));
        }
        self.update_least_bound(self.bound_from_score(best_score));
        self.max_branching = self.max_branching.max(most_open_parts.into());

        if self.bound_from_score(best_score) < self.cutoff {
            let is_promising = |&score: &SplitScore| self.bound_from_score(score) < self.cutoff;
            let promising_scores = (MIN_USEFUL_SCORE..=best_score).rev().take_while(is_promising);
            let score_needed = promising_scores.last().unwrap_or(SplitScore::MAX);
            for (&guess, &score) in guesses.iter().zip(scores) {
                if score >= score_needed {
                    self.listed.push((self.bound_from_score(score), guess));
                }
            }
        }
    }

    #[inline(always)]
    fn update_least_bound(&mut self, bound: Cost) {
        self.least_bound = self.least_bound.min(bound);
        self.cutoff = self.cutoff.min(self.least_bound + self.window);
    }

    /// Bounds a guess by counting each secret's first three guesses. A higher `score` never gives a
    /// higher bound.
    #[inline(always)]
    fn bound_from_score(&self, score: SplitScore) -> Cost {
        let size = self.candidates.len() as Cost;
        let first_two_guesses = 2 * size - Cost::from(win_count(score));
        let not_found_by_then = size - Cost::from(part_count(score));
        first_two_guesses + self.cost_of_exceeding(1) * not_found_by_then
    }

    /// Returns what a secret adds to a bound if its part is too large for it to be found within
    /// `further_guesses` after the scanned one. It takes one more guess, or is lost if none is
    /// left.
    #[inline(always)]
    fn cost_of_exceeding(&self, further_guesses: usize) -> Cost {
        if further_guesses + 1 == self.state.guesses_left.count() { LOSS_PENALTY } else { 1 }
    }
}

impl PartSizeVisitor for GuessBounds<'_> {
    /// Records one block of guesses, given the sizes of their parts.
    #[inline(always)]
    fn visit<S: PartSize>(
        &mut self,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
    ) -> ControlFlow<()> {
        let zero = S::from(0);
        let one = S::from(1);
        let wins = &part_sizes[WIN];
        let open_sizes = &part_sizes[WIN + 1..];
        let open_parts = fold_parts(open_sizes, zero, |count, size| count + size.min(one));

        // Each lane's guesses and lost secrets are counted apart, since narrow integers vectorise
        // better than a `Cost`. Every secret starts with two guesses, and the win is deducted
        // below.
        let mut totals = [2 * self.candidates.len() as u32; LANES];
        let mut lost = [zero; LANES];
        for (further_guesses, &capacity) in (1..).zip([1].iter().chain(&self.capacities)) {
            let excess = fold_parts(open_sizes, zero, |sum, size| sum + size.excess_over(capacity));
            if self.cost_of_exceeding(further_guesses) == LOSS_PENALTY {
                lost = excess;
            } else {
                for lane in 0..LANES {
                    totals[lane] += excess[lane].into();
                }
            }
        }

        // The best lane has the fewest lost secrets, and of such lanes the least total.
        let fewest_lost = lost.iter().fold(lost[0], |fewest, &lost| fewest.min(lost));
        let mut least_total = u32::MAX;
        let mut most_open_parts = zero;
        for lane in 0..LANES {
            totals[lane] -= wins[lane].into();
            let total = if lost[lane] == fewest_lost { totals[lane] } else { u32::MAX };
            least_total = least_total.min(total);
            most_open_parts = most_open_parts.max(open_parts[lane]);
        }
        let to_cost =
            |total: u32, lost: S| Cost::from(total) + LOSS_PENALTY * Cost::from(lost.into());
        let least_in_block = to_cost(least_total, fewest_lost);
        self.update_least_bound(least_in_block);
        self.max_branching = self.max_branching.max(most_open_parts.into());

        if least_in_block < self.cutoff {
            for (lane, &guess) in guesses.iter().enumerate() {
                let bound = to_cost(totals[lane], lost[lane]);
                // A guess with only one part makes no progress.
                if bound < self.cutoff && open_parts[lane] + wins[lane] > one {
                    self.listed.push((bound, guess));
                }
            }
        }
        ControlFlow::Continue(())
    }
}
