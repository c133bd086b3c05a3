//! Choosing a guess where the guesses that are left may run out: first the most secrets found in
//! time, and then the fewest guesses.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;

use core_scoring::{Code, History};

use super::cost::{Allowance, LOSS, Total, UNBOUNDED};
use super::lookahead::{Lookahead, MAX_EFFORT, Width};
use super::optimal::{EXACT, Shared, Worker};
use super::problem::Problem;
use super::space::{CodeId, Space};
use super::{SearchError, SearchOptions};
use crate::Choice;

/// The work of each step of a prompt answer, which is mostly under a second.
const PROMPT_QUOTA: u64 = 6_000_000_000;
/// A good guess splits a large set at least this well, so more guesses than that takes are plenty.
const SLOWEST_SPLIT: usize = 4;

/// How long a search may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    /// It settles for an estimate if a proof would take long.
    Prompt,
    Endless,
}

/// A guess, and what is known of the secrets that it cannot find in time.
#[derive(Clone, Copy)]
pub(super) struct Timely {
    pub choice: Choice<Code>,
    /// How many those are with the best play found, if that was worked out.
    pub lost: Option<usize>,
}

impl From<Choice<Code>> for Timely {
    fn from(choice: Choice<Code>) -> Self {
        Self { choice, lost: None }
    }
}

/// The guesses that the rules leave after `history`. Past their end there is no limit.
pub(super) fn allowance(history: &History) -> Allowance {
    let left = history.rules().guesses().saturating_sub(history.clues().len());
    Allowance::new(Some(left).filter(|&left| left > 0))
}

/// The `usual` guess of a heuristic against the `codes` that fit `history`, unless playing on from
/// it would lose a secret and another guess does better.
pub(super) fn mend_estimate(
    history: &History,
    codes: usize,
    usual: Choice<Code>,
    options: &SearchOptions,
) -> Result<Timely, SearchError> {
    let allowance = allowance(history).for_size(codes);
    if allowance.guesses() > 3 + codes.ilog(SLOWEST_SPLIT) as usize {
        return Ok(usual.into());
    }
    // Playing on scores every guess against every secret about three times.
    if 3 * codes as u64 * history.rules().code_count() as u64 > PROMPT_QUOTA
        && allowance.guesses() > 2
    {
        return Ok(usual.into());
    }
    with_search(history, usual, Patience::Prompt, options, |search| {
        let lookahead = Lookahead::new(search.worker.shared.space, Width::Narrow);
        match search.within_quota(|search| search.play_out_usual(&lookahead, 0))? {
            Some(LOSS..) => search.best(),
            _ => Ok(usual.into()),
        }
    })
}

/// The best guess after `history` for the guesses left, which is the `usual` one if that is as good.
pub(super) fn best(
    history: &History,
    usual: Choice<Code>,
    patience: Patience,
    options: &SearchOptions,
) -> Result<Timely, SearchError> {
    with_search(history, usual, patience, options, |search| search.best())
}

fn with_search(
    history: &History,
    usual: Choice<Code>,
    patience: Patience,
    options: &SearchOptions,
    run: impl FnOnce(&mut Search<'_, '_>) -> Result<Timely, SearchError>,
) -> Result<Timely, SearchError> {
    let space = Space::new(history.rules(), options.kernel);
    let problem = Problem::new(&space, history, allowance(history));
    // Two guesses take a single scan. A quota is one thread's, so that answers never vary.
    let is_prompt = patience == Patience::Prompt && problem.allowance.guesses() > 2;
    let shared = Shared::new(&space, if is_prompt { NonZeroUsize::MIN } else { options.threads });
    run(&mut Search {
        worker: shared.worker(options),
        set: space.fitting(history),
        problem,
        usual: space.id_of(&usual.play),
        quota: if is_prompt { PROMPT_QUOTA } else { u64::MAX },
    })
}

struct Search<'s, 'a> {
    worker: Worker<'s, 'a>,
    set: Vec<CodeId>,
    problem: Problem,
    usual: CodeId,
    quota: u64,
}

impl Search<'_, '_> {
    /// What `work` gives, or `None` if it takes more than the quota.
    fn within_quota<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, SearchError>,
    ) -> Result<Option<T>, SearchError> {
        self.worker.quota = self.quota;
        let result = work(self).ok();
        self.worker.options.check_stop().map(|()| result)
    }

    fn best(&mut self) -> Result<Timely, SearchError> {
        let space = self.worker.shared.space;
        let timely = |(guess, total): (CodeId, Total), proved| Timely {
            choice: Choice { play: space.code(guess), proved },
            lost: Some((total / LOSS) as usize),
        };
        if let Some(proved) = self.within_quota(Self::prove)? {
            return Ok(timely(proved, true));
        }
        let (lookahead, mut found) = (Lookahead::new(space, Width::Narrow), None);
        self.within_quota(|search| {
            (0..=MAX_EFFORT).try_for_each(|effort| {
                let usual = search.play_out_usual(&lookahead, effort)?;
                let best =
                    lookahead.race(&mut search.worker, &search.set, &search.problem, effort)?;
                found = Some(if usual <= best.total {
                    (search.usual, usual)
                } else {
                    (best.guess, best.total)
                });
                Ok(())
            })
        })?;
        let usual = Choice::estimated(space.code(self.usual));
        Ok(found.map_or(usual.into(), |found| timely(found, false)))
    }

    fn prove(&mut self) -> Result<(CodeId, Total), SearchError> {
        let Self { worker, set, problem, usual, .. } = self;
        let total = worker.bound(set, problem, EXACT, UNBOUNDED)?;
        let next = problem.after(worker.shared.space, *usual);
        if worker.total_under(set, *usual, &next, &AtomicU64::new(total + 1))?.is_some() {
            return Ok((*usual, total));
        }
        let (guess, _) =
            worker.best_guess(set, problem, UNBOUNDED)?.ok_or(SearchError::NothingFits)?;
        Ok((guess, total))
    }

    fn play_out_usual(&mut self, lookahead: &Lookahead, effort: u8) -> Result<Total, SearchError> {
        let Self { worker, set, problem, usual, .. } = self;
        lookahead.total_with(worker, set, problem, *usual, effort, &AtomicU64::new(UNBOUNDED))
    }
}
