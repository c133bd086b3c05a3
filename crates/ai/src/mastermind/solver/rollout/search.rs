//! Nested rollouts with successive halving. The [parent module](super) explains the method.
//!
//! `best_guess` and `rollout_cost` recurse into each other, and compute only guesses and costs.
//! `build_plan` and `improve_plan` turn those into a whole strategy.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::schedule::{HalvingSchedule, RolloutLevel};
use super::shortlist::shortlist;
use crate::mastermind::error::SearchError;
use crate::mastermind::scoring::{CodeId, CodeSpace, EntropyTable};
use crate::mastermind::solver::cost::{Cost, INFINITE_COST, LOSS_PENALTY};
use crate::mastermind::solver::memo::{Memo, MemoEntry};
use crate::mastermind::solver::node_state::NodeState;
use crate::mastermind::solver::plan::Plan;
use crate::mastermind::solver::proof::{EXACT, SolverWorker};

/// A smaller set of candidates is finished faster than threads can be started.
const MIN_SIZE_FOR_HELPERS: usize = 200;
/// The number of guesses that are tried to see how many feedbacks a guess can really get.
const SAMPLED_GUESSES: usize = 17;

/// A guess, and the cost of the best strategy found that starts with it.
#[derive(Clone, Copy)]
pub(crate) struct RatedGuess {
    pub cost: Cost,
    pub guess: CodeId,
}

impl MemoEntry for RatedGuess {
    fn cost(self) -> Cost {
        self.cost
    }

    fn merge(self, other: Self) -> Self {
        if other.cost < self.cost { other } else { self }
    }
}

/// The settings and the memo of a search by rollouts, which all its threads share. Each method also
/// takes the calling thread's worker, which solves the small sets and counts the work.
pub(crate) struct RolloutSearch {
    /// The result of [`RolloutSearch::best_guess`] for each set of candidates and each level.
    memo: Memo<RatedGuess>,
    entropy: EntropyTable,
    schedule: HalvingSchedule,
    /// Up to this size, a set is solved exactly.
    max_exact_size: usize,
}

impl RolloutSearch {
    pub fn new(space: &CodeSpace, schedule: HalvingSchedule) -> Self {
        let code_count = space.ids().len();
        Self {
            memo: Memo::new(code_count),
            entropy: EntropyTable::new(code_count),
            schedule,
            max_exact_size: schedule.max_exact_size(estimate_feedbacks_per_guess(space)),
        }
    }

    /// Whether the proof solves this node. With two guesses left, it takes one scan at any size.
    fn is_solved_exactly(&self, candidates: &[CodeId], state: &NodeState) -> bool {
        candidates.len() <= self.max_exact_size || state.guesses_left.count() <= 2
    }

    /// Chooses a guess against `candidates`, which must not be empty, by successive halving. There
    /// is one round of rollouts at each level from 0 to `level`.
    pub fn best_guess(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        candidates: &[CodeId],
        state: &NodeState,
        level: RolloutLevel,
    ) -> Result<RatedGuess, SearchError> {
        let key = self.memo.key(candidates, state.guesses_left).with_tag(level);
        if let Some(stored) = self.memo.probe(key) {
            return Ok(stored);
        }

        let size = candidates.len();
        let shortlist_len = self.schedule.shortlist_len(size, level);
        let guesses = shortlist(worker, &self.entropy, candidates, &state.symmetry, shortlist_len)?;
        let mut survivors: Vec<_> =
            guesses.into_iter().map(|guess| RatedGuess { cost: INFINITE_COST, guess }).collect();

        for round in 0..=level {
            // A sole survivor needs only the last round, which gives its cost.
            if survivors.len() == 1 && round < level {
                continue;
            }

            let best_cost = AtomicU64::new(INFINITE_COST);
            for_each_in_parallel(worker, &mut survivors, size, |worker, rated| {
                rated.cost =
                    self.rollout_cost(worker, candidates, state, rated.guess, round, &best_cost)?;
                best_cost.fetch_min(rated.cost, Relaxed);
                Ok(())
            })?;

            // The best fraction survives, less any that are too far behind to catch up. If even the
            // best guess loses secrets, the margin counts lost secrets instead of guesses.
            survivors.sort_by_key(|rated| rated.cost);
            survivors.truncate(survivors.len().div_ceil(self.schedule.reduction_factor()));
            let best_cost = best_cost.into_inner();
            let margin_unit = if best_cost < LOSS_PENALTY { 1 } else { LOSS_PENALTY };
            let margin = margin_unit * self.schedule.margin(size, level - round);
            survivors.retain(|rated| rated.cost <= best_cost + margin);
        }

        let winner = *survivors.first().ok_or(SearchError::NothingFits)?;
        Ok(self.memo.store(key, winner))
    }

    /// Returns the cost of `candidates` if `guess` is played and its parts are searched at `level`.
    /// It may return [`INFINITE_COST`] if no level could bring that cost under `cutoff`.
    pub fn rollout_cost(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        candidates: &[CodeId],
        state: &NodeState,
        guess: CodeId,
        level: RolloutLevel,
        cutoff: &AtomicU64,
    ) -> Result<Cost, SearchError> {
        let space = worker.tables.space;
        let partition = space.partition(candidates, guess);
        let next_state = state.after(space, guess);

        // The cutoff is used only where one thread rates all the guesses. With several threads,
        // what it cuts off would vary from run to run.
        if candidates.len() < MIN_SIZE_FOR_HELPERS
            && partition.open_parts().all(|(_, part)| self.is_solved_exactly(part, &next_state))
        {
            let cost = worker.cost_after_guess(candidates, guess, &next_state, cutoff)?;
            return Ok(cost.unwrap_or(INFINITE_COST));
        }

        let mut part_costs: Vec<_> = partition.open_parts().map(|(_, part)| (part, 0)).collect();
        for_each_in_parallel(worker, &mut part_costs, candidates.len(), |worker, (part, cost)| {
            *cost = if self.is_solved_exactly(part, &next_state) {
                worker.lower_bound(part, &next_state, EXACT, INFINITE_COST)?
            } else {
                self.best_guess(worker, part, &next_state, level)?.cost
            };
            Ok(())
        })?;
        Ok(candidates.len() as Cost + part_costs.iter().map(|&(_, cost)| cost).sum::<Cost>())
    }

    /// Builds the strategy that the rollouts of `level` find. The plan is always complete: if the
    /// search is stopped, the remaining nodes get [a plan without search](Plan::without_search).
    pub fn build_plan(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        candidates: &[CodeId],
        state: &NodeState,
        level: RolloutLevel,
    ) -> Plan {
        let space = worker.tables.space;
        let Some(guess) = self.guess_for_plan(worker, candidates, state, level) else {
            return Plan::without_search(space, candidates, state.guesses_left);
        };
        self.build_plan_after(worker, candidates, state, guess, level)
    }

    /// Does what [`Self::build_plan`] does, but with `guess` as the first guess.
    pub fn build_plan_after(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        candidates: &[CodeId],
        state: &NodeState,
        guess: CodeId,
        level: RolloutLevel,
    ) -> Plan {
        let space = worker.tables.space;
        let partition = space.partition(candidates, guess);
        let next_state = state.after(space, guess);
        let mut part_plans: Vec<_> = partition.open_parts().map(|(_, part)| (part, None)).collect();
        // This work never fails, so every part gets its plan.
        let _ = for_each_in_parallel(worker, &mut part_plans, candidates.len(), |worker, slot| {
            let (part, plan) = slot;
            *plan = Some(self.build_plan(worker, part, &next_state, level));
            Ok(())
        });
        let branches = part_plans.into_iter().filter_map(|(_, plan)| plan).collect();
        Plan::new(guess, &partition, state.guesses_left, branches)
    }

    /// Chooses the guess for one node of a plan, or returns `None` if the search is stopped.
    fn guess_for_plan(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        candidates: &[CodeId],
        state: &NodeState,
        level: RolloutLevel,
    ) -> Option<CodeId> {
        if self.is_solved_exactly(candidates, state) {
            let (guess, _) = worker.optimal_guess(candidates, state, INFINITE_COST).ok()??;
            Some(guess)
        } else if level == 0 {
            // There is only one guess to choose from, so no rollout is needed.
            shortlist(worker, &self.entropy, candidates, &state.symmetry, 1).ok()?.pop()
        } else {
            Some(self.best_guess(worker, candidates, state, level).ok()?.guess)
        }
    }

    /// Replaces each subtree of `plan` for which the rollouts of `level` find a cheaper one. It
    /// works from the leaves up, so if the search is stopped, the plan keeps all that was gained by
    /// then.
    pub fn improve_plan(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        plan: &mut Plan,
        candidates: &[CodeId],
        state: &NodeState,
        level: RolloutLevel,
    ) -> Result<(), SearchError> {
        let achievable_cost = if self.is_solved_exactly(candidates, state) {
            worker.lower_bound(candidates, state, EXACT, plan.cost)?
        } else {
            self.improve_branches(worker, plan, candidates, state, level)?;
            self.best_guess(worker, candidates, state, level)?.cost
        };

        if achievable_cost < plan.cost {
            // The new plan can still be worse, if the search is stopped while it is built.
            let new_plan = self.build_plan(worker, candidates, state, level);
            if new_plan.cost < plan.cost {
                *plan = new_plan;
            }
        }
        Ok(())
    }

    /// Improves each branch of `plan`, and updates its cost even if the search is stopped.
    pub fn improve_branches(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        plan: &mut Plan,
        candidates: &[CodeId],
        state: &NodeState,
        level: RolloutLevel,
    ) -> Result<(), SearchError> {
        let space = worker.tables.space;
        let partition = space.partition(candidates, plan.guess);
        let next_state = state.after(space, plan.guess);
        let mut branches = std::mem::take(&mut plan.branches);

        let mut part_plans: Vec<_> = partition.open_parts().zip(&mut branches).collect();
        let size = candidates.len();
        let result = for_each_in_parallel(worker, &mut part_plans, size, |worker, slot| {
            let ((_, part), branch) = slot;
            self.improve_plan(worker, branch, part, &next_state, level)
        });
        *plan = Plan::new(plan.guess, &partition, state.guesses_left, branches);
        result
    }
}

/// Estimates the most different feedbacks that one guess can get. Under some rules, that is far
/// fewer than the number of pegs allows.
fn estimate_feedbacks_per_guess(space: &CodeSpace) -> usize {
    let all_codes: Vec<_> = space.ids().collect();
    let sample = all_codes.iter().step_by(all_codes.len().div_ceil(SAMPLED_GUESSES));
    let feedback_count =
        |&guess| space.part_sizes(&all_codes, guess).iter().filter(|&&size| size > 0).count();
    sample.map(feedback_count).max().unwrap_or(1)
}

/// Does `work` on each item. Idle threads help if the node's `candidate_count` makes that
/// worthwhile.
fn for_each_in_parallel<T: Send>(
    worker: &mut SolverWorker<'_, '_>,
    items: &mut [T],
    candidate_count: usize,
    work: impl Fn(&mut SolverWorker<'_, '_>, &mut T) -> Result<(), SearchError> + Sync,
) -> Result<(), SearchError> {
    if candidate_count < MIN_SIZE_FOR_HELPERS {
        return items.iter_mut().try_for_each(|item| work(worker, item));
    }

    let items_left = AtomicUsize::new(items.len());
    let queue = Mutex::new(items.iter_mut());
    let work_on_next_item = |worker: &mut SolverWorker<'_, '_>| {
        let Some(item) = queue.lock().unwrap_or_else(PoisonError::into_inner).next() else {
            return Ok(false);
        };
        items_left.fetch_sub(1, Relaxed);
        work(worker, item)?;
        Ok(true)
    };
    worker.repeat_with_helpers(work_on_next_item, || items_left.load(Relaxed) > 1)
}
