//! The branch-and-bound search.
//!
//! A guess is refuted as cheaply as possible: the bounds on all its cells are raised by looking
//! one guess ahead, then two, and only then are the cells solved. It is dropped as soon as their
//! sum reaches the best total so far.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use core_scoring::History;

use super::bounds::{self, Allowance, IMPOSSIBLE, Survey, Total};
use super::memo::{EXACT, Fact, Key, Lookahead, Memo};
use crate::mastermind::guesses::GuessLists;
use crate::mastermind::scoring::scan;
use crate::mastermind::space::{CodeId, Space};
use crate::mastermind::symmetry::Symmetry;
use crate::mastermind::{SearchError, SearchOptions, Tree};
use crate::parallel::{self, Crew};

/// A set this small is usually settled by its own codes, sooner than the memo could answer.
const TINY_SIZE: usize = 6;
/// Smaller sets are solved faster than threads can be started.
const PARALLEL_SIZE: usize = 50;
/// A larger set's guesses are solved in turn, with the threads inside each. Side by side, one
/// would be solved at great cost against a total that the other is about to lower.
const SERIAL_SIZE: usize = 1000;
/// A thread is started only for this many guesses or more.
const PARALLEL_GUESSES: usize = 8;
/// Progress is reported in steps of this many sets, so that threads do not fight over the count.
const PROGRESS_STEP: usize = 256;

/// What is known of a set besides its codes.
pub(super) struct Problem {
    symmetry: Symmetry,
    /// No guess splits the set into more cells, the win aside.
    branching: u32,
    allowance: Allowance,
}

impl Problem {
    pub fn after(space: &Space, history: &History, allowance: Allowance) -> Self {
        Self {
            symmetry: Symmetry::of(history),
            branching: space.class_count() as u32 - 1,
            allowance,
        }
    }
}

/// What the threads of a search have in common.
pub(super) struct Shared<'a> {
    space: &'a Space,
    options: &'a SearchOptions,
    memo: Memo,
    crew: Crew,
    lists: GuessLists<'a>,
}

impl<'a> Shared<'a> {
    pub fn new(space: &'a Space, options: &'a SearchOptions) -> Self {
        Self {
            space,
            options,
            memo: Memo::new(space.ids().len()),
            crew: Crew::new(options.threads),
            lists: GuessLists::new(space),
        }
    }

    pub fn worker(&self) -> Worker<'_, 'a> {
        Worker { shared: self, surveys: 0 }
    }
}

pub(super) struct Worker<'s, 'a> {
    shared: &'s Shared<'a>,
    surveys: usize,
}

impl Drop for Worker<'_, '_> {
    fn drop(&mut self) {
        self.shared.options.progress.advance(self.surveys % PROGRESS_STEP);
    }
}

/// One cell of a guess, and the best bound on it so far.
struct Cell<'p> {
    set: &'p [CodeId],
    key: Key,
    fact: Fact,
}

impl Worker<'_, '_> {
    /// An optimal tree for `set`, or `None` if there is none within the allowance. Once the
    /// proof is done, `threads` threads read the branches out of it.
    pub fn tree(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        threads: NonZeroUsize,
    ) -> Result<Option<Tree>, SearchError> {
        let Some((guess, next)) = self.best_guess(set, problem)? else { return Ok(None) };
        let shared = self.shared;
        let partition = shared.space.partition(set, guess);
        let cells: Vec<_> = partition.cells().collect();
        let branches = parallel::map(
            &cells,
            threads,
            || shared.worker(),
            |worker, &(class, cell)| {
                let branch = worker.tree(cell, &next, NonZeroUsize::MIN)?;
                Ok(branch.map(|branch| (shared.space.feedback(class), branch)))
            },
        );
        let branches = branches.into_iter().collect::<Result<Option<_>, _>>()?;
        Ok(branches.map(|branches| Tree {
            guess: shared.space.code(guess),
            can_win: partition.has_win(),
            branches,
        }))
    }

    /// The first optimal guess in an order that neither threads nor the memo can change, and the
    /// problem that its cells pose.
    pub fn best_guess(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
    ) -> Result<Option<(CodeId, Problem)>, SearchError> {
        let mut cell = self.cell(set, problem);
        self.raise(&mut cell, problem, EXACT, IMPOSSIBLE)?;
        if set.is_empty() || cell.fact.total >= IMPOSSIBLE {
            return Ok(None);
        }
        if set.len() <= 2 {
            return Ok(Some((set[0], self.next(problem, set[0], problem.branching))));
        }
        let cutoff = AtomicU32::new(cell.fact.total + 1);
        let survey = self.survey(set, problem, cell.fact.total + 1)?;
        for &(_, guess) in &survey.guesses {
            let next = self.next(problem, guess, survey.branching);
            if self.total_with(set, guess, &next, EXACT, &cutoff)? == cell.fact.total {
                return Ok(Some((guess, next)));
            }
        }
        Ok(None)
    }

    fn next(&self, problem: &Problem, guess: CodeId, branching: u32) -> Problem {
        let symmetry = problem.symmetry.after(self.shared.space.entry(guess));
        Problem { symmetry, branching, allowance: problem.allowance.after_guess() }
    }

    /// `set` with what counting and the memo say about it.
    fn cell<'p>(&self, set: &'p [CodeId], problem: &Problem) -> Cell<'p> {
        let fact = bounds::by_size(set.len(), problem.branching, problem.allowance);
        if fact.lookahead == EXACT {
            return Cell { set, key: Key::default(), fact };
        }
        let key = self.shared.memo.key(set, problem.allowance);
        let known = if set.len() > TINY_SIZE { self.shared.memo.get(key) } else { Fact::default() };
        Cell { set, key, fact: fact.and(known) }
    }

    /// The guesses whose counting bound is under `cutoff`, best first.
    fn survey(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        cutoff: Total,
    ) -> Result<Survey, SearchError> {
        let Shared { space, options, lists, .. } = self.shared;
        let guesses = lists.against(set, problem.symmetry.unused);
        options.spend(guesses.ids().len())?;
        self.surveys += 1;
        if self.surveys.is_multiple_of(PROGRESS_STEP) {
            options.progress.advance(PROGRESS_STEP);
        }
        let mut survey = Survey::new(set.len(), problem.branching, cutoff);
        scan(space, guesses, set, &mut survey);
        survey.guesses.retain(|&(_, guess)| problem.symmetry.is_lowest(space.entry(guess)));
        survey.guesses.sort_unstable();
        Ok(survey)
    }

    /// Raises the cell's bound as far as `lookahead` can, or at least to `cutoff`.
    fn raise(
        &mut self,
        cell: &mut Cell<'_>,
        problem: &Problem,
        lookahead: Lookahead,
        cutoff: Total,
    ) -> Result<(), SearchError> {
        let Shared { space, memo, .. } = self.shared;
        let settled = |fact: Fact| fact.lookahead >= lookahead || fact.total >= cutoff;
        if !settled(cell.fact) && cell.fact.lookahead == 0 && cell.set.len() <= space.class_count()
        {
            cell.fact = cell.fact.and(bounds::by_own_codes(space, cell.set, problem.allowance));
        }
        if !settled(cell.fact) {
            cell.fact = cell.fact.and(memo.get(cell.key));
        }
        if settled(cell.fact) {
            return Ok(());
        }
        let survey = self.survey(cell.set, problem, if lookahead == 1 { 0 } else { cutoff })?;
        let fact = if lookahead == 1 || survey.least >= cutoff {
            Fact { total: survey.least, lookahead: 1 }
        } else {
            let floor = cell.fact.total.max(survey.least);
            let total = self.least_total(cell.set, problem, &survey, lookahead, floor..cutoff)?;
            if total > IMPOSSIBLE / 2 {
                // No real total is this large.
                Fact { total: IMPOSSIBLE, lookahead: EXACT }
            } else {
                Fact { total, lookahead: if total < cutoff { lookahead } else { 1 } }
            }
        };
        cell.fact = memo.add(cell.key, fact.and(cell.fact));
        Ok(())
    }

    /// The least bound of the surveyed guesses, clamped to the ends of `range`.
    fn least_total(
        &mut self,
        set: &[CodeId],
        problem: &Problem,
        survey: &Survey,
        lookahead: Lookahead,
        range: std::ops::Range<Total>,
    ) -> Result<Total, SearchError> {
        let best = AtomicU32::new(range.end);
        let is_promising =
            |&&(bound, _): &&(Total, CodeId)| bound.max(range.start) < best.load(Relaxed);
        let cursor = AtomicUsize::new(0);
        let next_guess = || survey.guesses.get(cursor.fetch_add(1, Relaxed)).filter(is_promising);
        let try_next = |worker: &mut Worker<'_, '_>| {
            let Some(&(_, guess)) = next_guess() else { return Ok(false) };
            let next = worker.next(problem, guess, survey.branching);
            best.fetch_min(worker.total_with(set, guess, &next, lookahead, &best)?, Relaxed);
            Ok(true)
        };
        let shared = self.shared;
        if set.len() < PARALLEL_SIZE || (set.len() > SERIAL_SIZE && lookahead == EXACT) {
            while try_next(self)? {}
        } else {
            let has_more = || {
                survey
                    .guesses
                    .get(cursor.load(Relaxed) + PARALLEL_GUESSES)
                    .filter(is_promising)
                    .is_some()
            };
            shared.crew.repeat(self, || shared.worker(), try_next, has_more)?;
        }
        Ok(best.into_inner().max(range.start))
    }

    /// The bound on `set` if `guess` is played, to `lookahead`, or any bound that reaches `best`.
    fn total_with(
        &mut self,
        set: &[CodeId],
        guess: CodeId,
        next: &Problem,
        lookahead: Lookahead,
        best: &AtomicU32,
    ) -> Result<Total, SearchError> {
        let partition = self.shared.space.partition(set, guess);
        let mut cells: Vec<Cell<'_>> =
            partition.cells().map(|(_, set)| self.cell(set, next)).collect();
        let mut total =
            set.len() as Total + cells.iter().map(|cell| cell.fact.total).sum::<Total>();
        cells.retain(|cell| cell.fact.lookahead != EXACT);
        // Small cells first: their bounds rise the most for the work.
        cells.sort_unstable_by_key(|cell| cell.set.len());
        for pass in [1, 2, EXACT].into_iter().filter(|&pass| pass < lookahead || lookahead == EXACT)
        {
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
