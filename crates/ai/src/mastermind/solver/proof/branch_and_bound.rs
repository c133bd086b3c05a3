//! The branch-and-bound search for the exact cost of a set of candidates.
//!
//! Nearly all guesses are worse than the best one, so the search is built to refute a guess
//! cheaply. It raises the lower bounds of all the guess's parts by looking one guess ahead, then
//! two, and only then solves the parts. It drops the guess as soon as their sum reaches the best
//! cost so far.
//!
//! Three methods recurse into each other:
//!
//! 1. `raise_bound` takes a node, scans its guesses, and keeps the result in the memo.
//! 2. `search_guesses` takes the promising guesses of that scan, and finds their least bound.
//! 3. `bound_after_guess` takes one guess, and calls `raise_bound` on each of its parts.
//!
//! A *cutoff* is a cost at which the caller loses interest, like beta in alpha-beta search. A
//! result that reaches the cutoff is a true lower bound, but need not be the best one.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::guess_bounds::{BoundedGuess, GuessBounds};
use super::lower_bound::{Depth, EXACT, LowerBound, bound_from_candidate_guesses, bound_from_size};
use super::worker::SolverWorker;
use crate::mastermind::error::SearchError;
use crate::mastermind::scoring::CodeId;
use crate::mastermind::solver::cost::{Cost, INFINITE_COST, LOSS_PENALTY};
use crate::mastermind::solver::memo::{MemoEntry, MemoKey};
use crate::mastermind::solver::node_state::NodeState;
use crate::mastermind::solver::plan::Plan;
use crate::parallel;

/// Up to this size, trying a set's own candidates as the guess usually gives its cost sooner than a
/// probe of the memo would.
const MAX_SIZE_TO_DELAY_PROBE: usize = 9;
/// Up to this size, looking two guesses ahead takes as long as solving the set.
const MAX_SIZE_TO_SOLVE_AT_ONCE: usize = 20;
/// Up to this size, a set's cost is seldom [`FIRST_WINDOW`] or more above its bound from counting.
const MAX_SIZE_FOR_WINDOW: usize = 60;
/// The first scan of such a set lists only the guesses that are less than this above the least
/// bound.
const FIRST_WINDOW: Cost = 2;
/// The factor by which an aspiration window grows when no guess has fitted into it.
const WINDOW_GROWTH: Cost = 4;
/// Smaller sets are solved faster than threads can be started.
const MIN_SIZE_FOR_HELPERS: usize = 50;
/// A larger set's guesses are solved one by one, and the threads work inside each. In parallel, one
/// guess would be solved at great expense against a cutoff that another is about to lower.
const MAX_SIZE_FOR_PARALLEL_GUESSES: usize = 1000;
/// A helper thread is started only if more than this many promising guesses are waiting.
const MIN_GUESSES_FOR_HELPER: usize = 8;

/// A set of candidates whose cost is wanted, with the best lower bound on it so far.
struct Subproblem<'c> {
    candidates: &'c [CodeId],
    /// The set's key in the memo. It is not computed if the first bound is already exact.
    key: MemoKey,
    bound: LowerBound,
}

impl SolverWorker<'_, '_> {
    /// Returns an optimal plan for `candidates`, or `None` if every plan loses a secret.
    ///
    /// The proof comes first. The plans of the branches are then rebuilt on `threads` threads,
    /// which is quick because the memo holds their costs.
    pub fn optimal_plan(
        &mut self,
        candidates: &[CodeId],
        state: &NodeState,
        threads: NonZeroUsize,
    ) -> Result<Option<Plan>, SearchError> {
        let Some((guess, next_state)) = self.optimal_guess(candidates, state, LOSS_PENALTY)? else {
            return Ok(None);
        };
        self.optimal_plan_after(candidates, state, guess, &next_state, threads)
    }

    /// Does what [`Self::optimal_plan`] does, but with `guess` as the first guess. `next_state` is
    /// the state after it.
    pub fn optimal_plan_after(
        &mut self,
        candidates: &[CodeId],
        state: &NodeState,
        guess: CodeId,
        next_state: &NodeState,
        threads: NonZeroUsize,
    ) -> Result<Option<Plan>, SearchError> {
        let Self { tables, options, .. } = *self;
        let partition = tables.space.partition(candidates, guess);
        let parts: Vec<_> = partition.open_parts().collect();
        let results = parallel::map(
            &parts,
            threads,
            || SolverWorker::new(tables, options),
            |worker, &(_, part)| worker.optimal_plan(part, next_state, NonZeroUsize::MIN),
        );

        let mut branches = Vec::with_capacity(results.len());
        for result in results {
            let Some(branch) = result? else { return Ok(None) };
            branches.push(branch);
        }
        Ok(Some(Plan::new(guess, &partition, state.guesses_left, branches)))
    }

    /// Returns an optimal guess and the state of its parts, or `None` if there are no `candidates`
    /// or their cost reaches `cutoff`.
    ///
    /// Of several optimal guesses, it returns the first in an order that depends on neither the
    /// threads nor the memo, so the result never varies.
    pub fn optimal_guess(
        &mut self,
        candidates: &[CodeId],
        state: &NodeState,
        cutoff: Cost,
    ) -> Result<Option<(CodeId, NodeState)>, SearchError> {
        let space = self.tables.space;
        let cost = self.lower_bound(candidates, state, EXACT, cutoff)?;
        if candidates.is_empty() || cost >= cutoff {
            return Ok(None);
        }
        if candidates.len() <= 2 || state.guesses_left.count() <= 1 {
            return Ok(Some((candidates[0], state.after(space, candidates[0]))));
        }

        // The memo holds costs but no guesses, so this looks for a guess that achieves the cost.
        let mut guess_bounds = GuessBounds::new(candidates, state, cost + 1, INFINITE_COST);
        guess_bounds.scan_by_sizes(self)?;
        for (_, guess) in guess_bounds.take_promising(space) {
            let next_state = state.after_with_branching(space, guess, guess_bounds.max_branching);
            let cutoff = AtomicU64::new(cost + 1);
            if self.cost_after_guess(candidates, guess, &next_state, &cutoff)?.is_some() {
                return Ok(Some((guess, next_state)));
            }
        }
        Ok(None)
    }

    /// Returns the best lower bound on the cost of `candidates` that a search to `depth` can give,
    /// or any bound that reaches `cutoff`. At the depth [`EXACT`], a result under the cutoff is the
    /// cost.
    pub fn lower_bound(
        &mut self,
        candidates: &[CodeId],
        state: &NodeState,
        depth: Depth,
        cutoff: Cost,
    ) -> Result<Cost, SearchError> {
        let mut subproblem = self.subproblem(candidates, state);
        self.raise_bound(&mut subproblem, state, depth, cutoff)?;
        Ok(subproblem.bound.cost)
    }

    /// Returns the exact cost of `candidates` if `guess` is played first, or `None` if that reaches
    /// `cutoff`. `next_state` is the state after the guess.
    pub fn cost_after_guess(
        &mut self,
        candidates: &[CodeId],
        guess: CodeId,
        next_state: &NodeState,
        cutoff: &AtomicU64,
    ) -> Result<Option<Cost>, SearchError> {
        let cost = self.bound_after_guess(candidates, guess, next_state, EXACT, cutoff)?;
        Ok((cost < cutoff.load(Relaxed)).then_some(cost))
    }

    /// Gives `candidates` their first bound, from their number and from the memo.
    #[inline]
    fn subproblem<'c>(&self, candidates: &'c [CodeId], state: &NodeState) -> Subproblem<'c> {
        let bound = bound_from_size(candidates.len(), state.max_branching, state.guesses_left);
        if bound.depth == EXACT {
            return Subproblem { candidates, key: MemoKey::default(), bound };
        }

        let memo = &self.tables.memo;
        let key = memo.key(candidates, state.guesses_left);
        let stored =
            if candidates.len() > MAX_SIZE_TO_DELAY_PROBE { memo.probe(key) } else { None };
        Subproblem { candidates, key, bound: bound.merge(stored.unwrap_or(bound)) }
    }

    /// Raises the bound of `node` as far as a search to `depth` can, or at least to `cutoff`.
    fn raise_bound(
        &mut self,
        node: &mut Subproblem<'_>,
        state: &NodeState,
        depth: Depth,
        cutoff: Cost,
    ) -> Result<(), SearchError> {
        let space = self.tables.space;
        let memo = &self.tables.memo;
        let size = node.candidates.len();
        let depth = if depth > 1 && size <= MAX_SIZE_TO_SOLVE_AT_ONCE { EXACT } else { depth };
        let suffices = |bound: LowerBound| bound.depth >= depth || bound.cost >= cutoff;

        // Two cheap sources of a bound come before any scan. The first needs a guess that tells
        // nearly all candidates apart, so it is skipped if they outnumber the feedbacks.
        if !suffices(node.bound) && node.bound.depth == 0 && size <= space.feedback_count() {
            let bound = bound_from_candidate_guesses(space, node.candidates, state.guesses_left);
            node.bound = node.bound.merge(bound);
        }
        if !suffices(node.bound) {
            node.bound = node.bound.merge(memo.probe(node.key).unwrap_or(node.bound));
        }

        // Listing every guess under a distant cutoff takes longer than scanning again. So a small
        // set starts with an aspiration window above its least bound, which widens until a guess
        // fits.
        let mut window = if size <= MAX_SIZE_FOR_WINDOW { FIRST_WINDOW } else { INFINITE_COST };
        while !suffices(node.bound) {
            // At depth 1, only the least bound is wanted, and no guess is listed.
            let list_cutoff = if depth == 1 { 0 } else { cutoff };
            let mut guess_bounds = GuessBounds::new(node.candidates, state, list_cutoff, window);
            // A guess that matches the node's bound shows that the scan cannot raise it. A deeper
            // search still needs the whole list, unless that guess's bound is at most two guesses
            // for each candidate, which makes it exact.
            let good_enough =
                if depth == 1 { node.bound.cost } else { node.bound.cost.min(2 * size as Cost) };
            guess_bounds.scan_quickly(self, good_enough)?;

            let least_bound = guess_bounds.least_bound;
            let window_end = guess_bounds.cutoff;
            let bound = if guess_bounds.is_exact() {
                LowerBound { cost: least_bound, depth: EXACT }
            } else if depth == 1 || least_bound >= cutoff {
                LowerBound { cost: least_bound, depth: 1 }
            } else {
                let range = node.bound.cost.max(least_bound)..window_end;
                let cost =
                    self.search_guesses(node.candidates, state, guess_bounds, depth, range)?;
                // If no guess came in under the window's end, a wider search could show more.
                let depth_reached = if cost < window_end { depth } else { 1 };
                LowerBound { cost: round_up_to_possible_cost(cost), depth: depth_reached }
            };
            node.bound = memo.store(node.key, bound.merge(node.bound));

            // The next window is much wider, and reaches well past what has just been proved.
            let proved_gap = node.bound.cost - least_bound;
            window = (window * WINDOW_GROWTH).max(2 * proved_gap).min(INFINITE_COST);
        }
        Ok(())
    }

    /// Searches the promising guesses of a scan to `depth`, and returns their least bound, clamped
    /// to the ends of `range`. The start of the range is a known lower bound, and its end is the
    /// cutoff.
    fn search_guesses(
        &mut self,
        candidates: &[CodeId],
        state: &NodeState,
        mut guess_bounds: GuessBounds<'_>,
        depth: Depth,
        range: Range<Cost>,
    ) -> Result<Cost, SearchError> {
        let space = self.tables.space;
        let guesses = guess_bounds.take_promising(space);
        let best = AtomicU64::new(range.end);
        let next_index = AtomicUsize::new(0);

        // The guesses are sorted, so once one cannot beat the best, no later one can.
        let can_beat_best =
            |&&(bound, _): &&BoundedGuess| bound.max(range.start) < best.load(Relaxed);
        let search_next_guess = |worker: &mut SolverWorker<'_, '_>| {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(&(_, guess)) = guesses.get(index).filter(can_beat_best) else {
                return Ok(false);
            };
            let next_state = state.after_with_branching(space, guess, guess_bounds.max_branching);
            let bound = worker.bound_after_guess(candidates, guess, &next_state, depth, &best)?;
            best.fetch_min(bound, Relaxed);
            Ok(true)
        };

        let size = candidates.len();
        if size < MIN_SIZE_FOR_HELPERS || (size > MAX_SIZE_FOR_PARALLEL_GUESSES && depth == EXACT) {
            while search_next_guess(self)? {}
        } else {
            let is_help_wanted = || {
                let later_guess = guesses.get(next_index.load(Relaxed) + MIN_GUESSES_FOR_HELPER);
                later_guess.filter(can_beat_best).is_some()
            };
            self.repeat_with_helpers(search_next_guess, is_help_wanted)?;
        }
        Ok(best.into_inner().max(range.start))
    }

    /// Returns the bound to `depth` on the cost of `candidates` if `guess` is played first, or any
    /// bound that reaches `cutoff`. Other threads may lower the cutoff meanwhile.
    pub fn bound_after_guess(
        &mut self,
        candidates: &[CodeId],
        guess: CodeId,
        next_state: &NodeState,
        depth: Depth,
        cutoff: &AtomicU64,
    ) -> Result<Cost, SearchError> {
        self.charge_partition(candidates.len())?;
        let partition = self.tables.space.partition(candidates, guess);
        let mut parts: Vec<Subproblem<'_>> =
            partition.open_parts().map(|(_, part)| self.subproblem(part, next_state)).collect();
        let mut sum =
            candidates.len() as Cost + parts.iter().map(|part| part.bound.cost).sum::<Cost>();

        parts.retain(|part| part.bound.depth != EXACT);
        // Small parts come first, because their bounds rise the most for the work.
        parts.sort_unstable_by_key(|part| part.candidates.len());

        // This is iterative deepening over all parts together. The guess itself uses up one ply.
        let is_within_depth = |&part_depth: &Depth| part_depth < depth || depth == EXACT;
        for part_depth in [1, 2, EXACT].into_iter().filter(is_within_depth) {
            for part in &mut parts {
                let cutoff = cutoff.load(Relaxed);
                if sum >= cutoff {
                    return Ok(sum);
                }
                let sum_of_others = sum - part.bound.cost;
                self.raise_bound(part, next_state, part_depth, cutoff - sum_of_others)?;
                sum = sum_of_others + part.bound.cost;
            }
        }
        Ok(sum)
    }
}

/// Tightens a lower bound that counts more guesses than any strategy makes. A strategy can reach
/// such a bound only by losing one more secret. The remainder by the penalty is the count of
/// guesses, which for any strategy is under half the penalty.
#[inline(always)]
fn round_up_to_possible_cost(bound: Cost) -> Cost {
    if bound % LOSS_PENALTY > LOSS_PENALTY / 2 {
        bound.next_multiple_of(LOSS_PENALTY)
    } else {
        bound
    }
}
