//! Good strategies for sets that are too large to prove.
//!
//! The promising guesses run a race. Each is first played out greedily; the better ones are played
//! out again with a race of their own in every cell, and so on. Small sets are solved exactly.
//! Every total is that of a real strategy.

mod shortlist;
mod width;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use self::shortlist::shortlist;
pub(super) use self::width::{Effort, MAX_EFFORT, Width};
use super::SearchError;
use super::cost::{LOSS, Total, UNBOUNDED};
use super::entropy::Entropy;
use super::memo::{Knowledge, Memo};
use super::optimal::{EXACT, Worker};
use super::plan::Plan;
use super::problem::Problem;
use super::space::{CodeId, Space};

/// A smaller set is done faster than threads can be started.
const PARALLEL_SIZE: usize = 200;
/// The guesses that are tried to see how many feedbacks the rules really have.
const CLASS_SAMPLES: usize = 17;

/// The best guess found against a set.
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub total: Total,
    pub guess: CodeId,
}

impl Knowledge for Rated {
    fn total(self) -> Total {
        self.total
    }

    fn and(self, other: Self) -> Self {
        if other.total < self.total { other } else { self }
    }
}

/// What the threads of a look-ahead have in common, besides what their provers have.
pub(super) struct Lookahead {
    memo: Memo<Rated>,
    entropy: Entropy,
    width: Width,
    /// Up to this size, a set is solved exactly.
    exact_size: usize,
}

impl Lookahead {
    pub fn new(space: &Space, width: Width) -> Self {
        // Some rules can give only a few of their feedbacks.
        let all: Vec<_> = space.ids().collect();
        let samples = all.iter().step_by(all.len().div_ceil(CLASS_SAMPLES));
        let cells = |&guess| space.cell_sizes(&all, guess).iter().filter(|&&size| size > 0).count();
        Self {
            memo: Memo::new(all.len()),
            entropy: Entropy::up_to(all.len()),
            width,
            exact_size: width.exact_size(samples.map(cells).max().unwrap_or(1)),
        }
    }

    fn is_solved_exactly(&self, set: &[CodeId], problem: &Problem) -> bool {
        set.len() <= self.exact_size || problem.allowance.guesses() <= 2
    }

    /// The winner of a race against `set`, which must not be empty.
    pub fn race(
        &self,
        worker: &mut Worker<'_, '_>,
        set: &[CodeId],
        problem: &Problem,
        effort: Effort,
    ) -> Result<Rated, SearchError> {
        let key = self.memo.key(set, problem.allowance).variant(effort);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        let entrants = self.width.entrants(set.len(), effort);
        let guesses = shortlist(worker, &self.entropy, set, &problem.symmetry, entrants)?;
        let mut rivals: Vec<_> =
            guesses.into_iter().map(|guess| Rated { total: UNBOUNDED, guess }).collect();
        for stage in 0..=effort {
            if rivals.len() == 1 && stage < effort {
                continue;
            }
            let best = AtomicU64::new(UNBOUNDED);
            for_each(worker, &mut rivals, set.len(), |worker, rival| {
                rival.total = self.total_with(worker, set, problem, rival.guess, stage, &best)?;
                best.fetch_min(rival.total, Relaxed);
                Ok(())
            })?;
            rivals.sort_by_key(|rival| rival.total);
            rivals.truncate(rivals.len().div_ceil(self.width.thinning()));
            let best = best.into_inner();
            let unit = if best < LOSS { 1 } else { LOSS };
            let margin = self.width.margin(set.len(), effort - stage);
            rivals.retain(|rival| rival.total <= best + unit * margin);
        }
        Ok(self.memo.add(key, *rivals.first().ok_or(SearchError::NothingFits)?))
    }

    /// The total of `set` if `guess` is played and its cells get `effort`. It may be
    /// [`UNBOUNDED`] if no effort could bring it under `best`.
    pub fn total_with(
        &self,
        worker: &mut Worker<'_, '_>,
        set: &[CodeId],
        problem: &Problem,
        guess: CodeId,
        effort: Effort,
        best: &AtomicU64,
    ) -> Result<Total, SearchError> {
        let space = worker.shared.space;
        let (partition, next) = (space.partition(set, guess), problem.after(space, guess));
        // With threads, what `best` cuts off would vary from run to run.
        if set.len() < PARALLEL_SIZE
            && partition.cells().all(|(_, cell)| self.is_solved_exactly(cell, &next))
        {
            return Ok(worker.total_under(set, guess, &next, best)?.unwrap_or(UNBOUNDED));
        }
        let mut cells: Vec<_> = partition.cells().map(|(_, cell)| (cell, 0)).collect();
        for_each(worker, &mut cells, set.len(), |worker, (cell, total)| {
            *total = if self.is_solved_exactly(cell, &next) {
                worker.bound(cell, &next, EXACT, UNBOUNDED)?
            } else {
                self.race(worker, cell, &next, effort)?.total
            };
            Ok(())
        })?;
        Ok(set.len() as Total + cells.iter().map(|&(_, total)| total).sum::<Total>())
    }

    /// The strategy that races of `effort` find. Once the search must end, the rest is hasty.
    pub fn plan(
        &self,
        worker: &mut Worker<'_, '_>,
        set: &[CodeId],
        problem: &Problem,
        effort: Effort,
    ) -> Plan {
        let space = worker.shared.space;
        let guess = if self.is_solved_exactly(set, problem) {
            worker.best_guess(set, problem, UNBOUNDED).ok().flatten().map(|(guess, _)| guess)
        } else if effort == 0 {
            shortlist(worker, &self.entropy, set, &problem.symmetry, 1)
                .ok()
                .and_then(|mut list| list.pop())
        } else {
            self.race(worker, set, problem, effort).ok().map(|rated| rated.guess)
        };
        let Some(guess) = guess else { return Plan::hasty(space, set, problem.allowance) };
        let (partition, next) = (space.partition(set, guess), problem.after(space, guess));
        let mut cells: Vec<_> = partition.cells().map(|(_, cell)| (cell, None)).collect();
        let _ = for_each(worker, &mut cells, set.len(), |worker, (cell, plan)| {
            *plan = Some(self.plan(worker, cell, &next, effort));
            Ok(())
        });
        let branches = cells.into_iter().filter_map(|(_, plan)| plan).collect();
        Plan::new(guess, &partition, problem.allowance, branches)
    }

    /// Improves `plan` from its leaves up, so that whatever is found before the search must end
    /// is kept.
    pub fn improve(
        &self,
        worker: &mut Worker<'_, '_>,
        plan: &mut Plan,
        set: &[CodeId],
        problem: &Problem,
        effort: Effort,
    ) -> Result<(), SearchError> {
        let space = worker.shared.space;
        let found = if self.is_solved_exactly(set, problem) {
            worker.bound(set, problem, EXACT, plan.total)?
        } else {
            let (partition, next) =
                (space.partition(set, plan.guess), problem.after(space, plan.guess));
            let mut branches = std::mem::take(&mut plan.branches);
            let mut cells: Vec<_> = partition.cells().zip(&mut branches).collect();
            let improved =
                for_each(worker, &mut cells, set.len(), |worker, ((_, cell), branch)| {
                    self.improve(worker, branch, cell, &next, effort)
                });
            *plan = Plan::new(plan.guess, &partition, problem.allowance, branches);
            improved?;
            self.race(worker, set, problem, effort)?.total
        };
        if found < plan.total {
            let rival = self.plan(worker, set, problem, effort);
            if rival.total < plan.total {
                *plan = rival;
            }
        }
        Ok(())
    }
}

/// Does `work` on each item, with any idle threads if it concerns `secrets` enough.
fn for_each<T: Send>(
    worker: &mut Worker<'_, '_>,
    items: &mut [T],
    secrets: usize,
    work: impl Fn(&mut Worker<'_, '_>, &mut T) -> Result<(), SearchError> + Sync,
) -> Result<(), SearchError> {
    if secrets < PARALLEL_SIZE {
        return items.iter_mut().try_for_each(|item| work(worker, item));
    }
    let (left, items) = (AtomicUsize::new(items.len()), Mutex::new(items.iter_mut()));
    let step = |worker: &mut Worker<'_, '_>| {
        let Some(item) = items.lock().unwrap_or_else(PoisonError::into_inner).next() else {
            return Ok(false);
        };
        left.fetch_sub(1, Relaxed);
        work(worker, item).map(|()| true)
    };
    worker.with_idle_threads(step, || left.load(Relaxed) > 1)
}
