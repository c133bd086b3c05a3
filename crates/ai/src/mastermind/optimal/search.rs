//! The branch-and-bound search.
//!
//! A guess is refuted as cheaply as possible: the bounds on all its cells are raised by looking
//! one guess ahead, then two, and only then are the cells solved. It is dropped as soon as their
//! sum reaches the best total so far.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::bounds::{self, Depth, EXACT, Fact};
use super::survey::Survey;
use super::worker::Worker;
use crate::mastermind::SearchError;
use crate::mastermind::cost::{LOSS, Total, UNBOUNDED};
use crate::mastermind::memo::{Key, Knowledge};
use crate::mastermind::plan::Plan;
use crate::mastermind::problem::Problem;
use crate::mastermind::space::CodeId;
use crate::parallel;

/// A set this small is usually settled by its own codes, sooner than the memo could answer.
const TINY_SIZE: usize = 9;
/// Up to this size, looking two guesses ahead costs as much as solving.
const SHALLOW_SIZE: usize = 20;
/// Up to this size, a total is seldom [`FIRST_WINDOW`] or more over its bound from counting.
const WINDOW_SIZE: usize = 60;
const FIRST_WINDOW: Total = 2;
/// Smaller sets are solved faster than threads can be started.
const PARALLEL_SIZE: usize = 50;
/// A larger set's guesses are solved in turn, with the threads inside each. Side by side, one
/// would be solved at great cost against a total that the other is about to lower.
const SERIAL_SIZE: usize = 1000;
/// A thread is started only for this many guesses or more.
const PARALLEL_GUESSES: usize = 8;

/// One cell of a guess, and the best bound on it so far.
struct Cell<'p> {
    set: &'p [CodeId],
    key: Key,
    fact: Fact,
}

impl Worker<'_, '_> {
    /// An optimal plan for `set`, or `None` if every plan loses a secret. Once the proof is done,
    /// `threads` threads read the branches out of it.
    pub fn plan(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        threads: NonZeroUsize,
    ) -> Result<Option<Plan>, SearchError> {
        let Some((guess, next)) = self.best_guess(set, problem, LOSS)? else { return Ok(None) };
        let (shared, options) = (self.shared, self.options);
        let partition = shared.space.partition(set, guess);
        let cells: Vec<_> = partition.cells().collect();
        let branches = parallel::map(
            &cells,
            threads,
            || shared.worker(options),
            |worker, &(_, cell)| worker.plan(cell, &next, NonZeroUsize::MIN),
        );
        let branches = branches.into_iter().collect::<Result<Option<_>, _>>()?;
        Ok(branches.map(|branches| Plan::new(guess, &partition, problem.allowance, branches)))
    }

    /// The first optimal guess in an order that neither threads nor the memo can change, and the
    /// problem that its cells pose; or `None` if the set is empty or its total reaches `cutoff`.
    pub fn best_guess(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        cutoff: Total,
    ) -> Result<Option<(CodeId, Problem)>, SearchError> {
        let (space, total) = (self.shared.space, self.bound(set, problem, EXACT, cutoff)?);
        if set.is_empty() || total >= cutoff {
            return Ok(None);
        }
        if set.len() <= 2 || problem.allowance.guesses() <= 1 {
            return Ok(Some((set[0], problem.after(space, set[0]))));
        }
        let mut survey = Survey::new(set, problem, total + 1, UNBOUNDED);
        survey.by_sizes(self)?;
        for (_, guess) in survey.promising(space) {
            let next = problem.narrowed_after(space, guess, survey.branching);
            if self.total_under(set, guess, &next, &AtomicU64::new(total + 1))?.is_some() {
                return Ok(Some((guess, next)));
            }
        }
        Ok(None)
    }

    /// A bound on the least total of `set`, as good as a search to `depth` can give, or any that
    /// reaches `cutoff`.
    pub fn bound(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        depth: Depth,
        cutoff: Total,
    ) -> Result<Total, SearchError> {
        let mut cell = self.cell(set, problem);
        self.raise(&mut cell, problem, depth, cutoff)?;
        Ok(cell.fact.total)
    }

    /// The least total of `set` if `guess` is played, or `None` unless that is under `best`.
    pub fn total_under(
        &mut self,
        set: &[CodeId],
        guess: CodeId,
        next: &Problem,
        best: &AtomicU64,
    ) -> Result<Option<Total>, SearchError> {
        let total = self.bound_with(set, guess, next, EXACT, best)?;
        Ok((total < best.load(Relaxed)).then_some(total))
    }

    /// `set` with what counting and the memo say about it.
    #[inline]
    fn cell<'p>(&self, set: &'p [CodeId], problem: &Problem) -> Cell<'p> {
        let fact = bounds::by_size(set.len(), problem.branching, problem.allowance);
        if fact.depth == EXACT {
            return Cell { set, key: Key::default(), fact };
        }
        let key = self.shared.memo.key(set, problem.allowance);
        let known = if set.len() > TINY_SIZE { self.shared.memo.get(key) } else { None };
        Cell { set, key, fact: fact.and(known.unwrap_or(fact)) }
    }

    /// Raises the cell's bound as far as `depth` can, or at least to `cutoff`.
    fn raise(
        &mut self,
        cell: &mut Cell<'_>,
        problem: &Problem,
        depth: Depth,
        cutoff: Total,
    ) -> Result<(), SearchError> {
        let (space, memo) = (self.shared.space, &self.shared.memo);
        let depth = if depth > 1 && cell.set.len() <= SHALLOW_SIZE { EXACT } else { depth };
        let settled = |fact: Fact| fact.depth >= depth || fact.total >= cutoff;
        if !settled(cell.fact) && cell.fact.depth == 0 && cell.set.len() <= space.class_count() {
            cell.fact = cell.fact.and(bounds::by_own_codes(space, cell.set, problem.allowance));
        }
        if !settled(cell.fact) {
            cell.fact = cell.fact.and(memo.get(cell.key).unwrap_or(cell.fact));
        }
        // Listing every guess under a distant cutoff costs more than looking again.
        let mut window = if cell.set.len() <= WINDOW_SIZE { FIRST_WINDOW } else { UNBOUNDED };
        while !settled(cell.fact) {
            let mut survey =
                Survey::new(cell.set, problem, if depth == 1 { 0 } else { cutoff }, window);
            // Nothing needs a list once a guess leaves each secret alone in its cell.
            let enough = if depth == 1 {
                cell.fact.total
            } else {
                cell.fact.total.min(2 * cell.set.len() as Total)
            };
            survey.quickly(self, enough)?;
            let (least, reach) = (survey.least, survey.cutoff);
            let fact = if survey.is_exact() {
                Fact { total: least, depth: EXACT }
            } else if depth == 1 || least >= cutoff {
                Fact { total: least, depth: 1 }
            } else {
                let floor = cell.fact.total.max(least);
                let total = self.least_bound(cell.set, problem, survey, depth, floor..reach)?;
                // No strategy has so many guesses, so it must lose one more secret.
                let bound =
                    if total % LOSS > LOSS / 2 { total.next_multiple_of(LOSS) } else { total };
                Fact { total: bound, depth: if total < reach { depth } else { 1 } }
            };
            cell.fact = memo.add(cell.key, fact.and(cell.fact));
            window = (window * 4).max(2 * (cell.fact.total - least)).min(UNBOUNDED);
        }
        Ok(())
    }

    /// The least bound of the surveyed guesses, clamped to the ends of `range`.
    fn least_bound(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        mut survey: Survey<'_>,
        depth: Depth,
        range: Range<Total>,
    ) -> Result<Total, SearchError> {
        let space = self.shared.space;
        let (guesses, best) = (survey.promising(space), AtomicU64::new(range.end));
        let is_promising =
            |&&(bound, _): &&(Total, CodeId)| bound.max(range.start) < best.load(Relaxed);
        let cursor = AtomicUsize::new(0);
        let next_guess = || guesses.get(cursor.fetch_add(1, Relaxed)).filter(is_promising);
        let try_next = |worker: &mut Worker<'_, '_>| {
            let Some(&(_, guess)) = next_guess() else { return Ok(false) };
            let next = problem.narrowed_after(space, guess, survey.branching);
            best.fetch_min(worker.bound_with(set, guess, &next, depth, &best)?, Relaxed);
            Ok(true)
        };
        if set.len() < PARALLEL_SIZE || (set.len() > SERIAL_SIZE && depth == EXACT) {
            while try_next(self)? {}
        } else {
            let later = || guesses.get(cursor.load(Relaxed) + PARALLEL_GUESSES);
            self.with_idle_threads(try_next, || later().filter(is_promising).is_some())?;
        }
        Ok(best.into_inner().max(range.start))
    }

    /// The bound on `set` if `guess` is played, to `depth`, or any bound that reaches `best`.
    fn bound_with(
        &mut self,
        set: &[CodeId],
        guess: CodeId,
        next: &Problem,
        depth: Depth,
        best: &AtomicU64,
    ) -> Result<Total, SearchError> {
        self.charge_partition(set.len())?;
        let partition = self.shared.space.partition(set, guess);
        let mut cells: Vec<Cell<'_>> =
            partition.cells().map(|(_, set)| self.cell(set, next)).collect();
        let mut total =
            set.len() as Total + cells.iter().map(|cell| cell.fact.total).sum::<Total>();
        cells.retain(|cell| cell.fact.depth != EXACT);
        // Small cells first: their bounds rise the most for the work.
        cells.sort_unstable_by_key(|cell| cell.set.len());
        for pass in [1, 2, EXACT].into_iter().filter(|&pass| pass < depth || depth == EXACT) {
            for cell in &mut cells {
                let cutoff = best.load(Relaxed);
                if total >= cutoff {
                    return Ok(total);
                }
                let others = total - cell.fact.total;
                self.raise(cell, next, pass, cutoff - others)?;
                total = others + cell.fact.total;
            }
        }
        Ok(total)
    }
}
