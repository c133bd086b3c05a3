//! Chooses a guess in a game whose guesses may run out.
//!
//! The aim is then to find the most secrets in time, and only after that to need the fewest
//! guesses. The caller passes its *usual guess*, the one that it would play without a limit. That
//! guess is kept unless another is better, so a limit that does not matter changes nothing.

use std::sync::atomic::AtomicU64;

use core_scoring::{Code, History};

use super::cost::{Cost, GuessesLeft, INFINITE_COST, LOSS_PENALTY, ProvedCost};
use super::node_state::NodeState;
use super::proof::{EXACT, SolverTables, SolverWorker};
use super::rollout::{HalvingSchedule, MAX_LEVEL, RatedGuess, RolloutLevel, RolloutSearch};
use super::work_limit::{QUICK_QUOTA, WorkLimit};
use crate::Choice;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::{CodeId, CodeSpace};

/// A good guess divides the size of a large set of candidates by at least this factor.
const MIN_SHRINK_FACTOR: usize = 4;
/// A limit is ignored if it allows more than this many guesses beyond what that factor calls for.
const SPARE_GUESSES: usize = 3;
/// A greedy rollout scores every guess against every candidate about this many times.
const SCANS_PER_ROLLOUT: u64 = 3;

/// A guess, and how many secrets it cannot find in time.
#[derive(Clone, Copy)]
pub(crate) struct Recommendation {
    pub choice: Choice<Code>,
    /// How many candidates are lost with this guess and the best play found after it, if known.
    pub lost_secrets: Option<usize>,
    /// The cost with this guess, if a search has proved it to be the least.
    pub cost: Option<ProvedCost>,
}

impl From<Choice<Code>> for Recommendation {
    fn from(choice: Choice<Code>) -> Self {
        Self { choice, lost_secrets: None, cost: None }
    }
}

/// Returns the best guess after `history` for the guesses that its rules leave. That is the `usual`
/// guess if it is as good as any.
pub(crate) fn best_guess_within_limit(
    history: &History,
    usual: Code,
    work_limit: WorkLimit,
    options: &SearchOptions,
) -> Result<Recommendation, SearchError> {
    with_search(history, usual, work_limit, options, |search| search.recommend())
}

/// Returns a heuristic's `usual` guess, unless greedy play after it would lose a secret and a quick
/// search finds a better guess. `candidate_count` is the number of codes that fit `history`.
pub(crate) fn replace_guess_if_it_loses(
    history: &History,
    candidate_count: usize,
    usual: Choice<Code>,
    options: &SearchOptions,
) -> Result<Recommendation, SearchError> {
    let guesses_left = GuessesLeft::in_game(history).effective_for(candidate_count).count();
    if guesses_left > SPARE_GUESSES + candidate_count.ilog(MIN_SHRINK_FACTOR) as usize {
        return Ok(usual.into());
    }
    let code_count = history.rules().code_count();
    let rollout_work = SCANS_PER_ROLLOUT * candidate_count as u64 * code_count as u64;
    // Even one rollout would exceed the quota. With two guesses left or fewer, there is no quota.
    if rollout_work > QUICK_QUOTA && guesses_left > 2 {
        return Ok(usual.into());
    }

    with_search(history, usual.play, WorkLimit::Quick, options, |search| {
        let rollouts = RolloutSearch::new(search.worker.tables.space, HalvingSchedule::Narrow);
        match search.within_quota(|search| search.rollout_usual_guess(&rollouts, 0))? {
            Some(cost) if cost >= LOSS_PENALTY => search.recommend(),
            _ => Ok(usual.into()),
        }
    })
}

/// Sets up a search for the position after `history`, and lends it to `run`.
fn with_search(
    history: &History,
    usual: Code,
    work_limit: WorkLimit,
    options: &SearchOptions,
    run: impl FnOnce(&mut GuessLimitSearch<'_, '_>) -> Result<Recommendation, SearchError>,
) -> Result<Recommendation, SearchError> {
    let space = CodeSpace::new(history.rules(), options.kernel);
    let state = NodeState::root(&space, history, GuessesLeft::in_game(history));
    // With two guesses left, the proof is a single scan and needs no quota.
    let work_limit = if state.guesses_left.count() > 2 { work_limit } else { WorkLimit::Unlimited };
    let (quota_per_step, threads) = work_limit.quota_and_threads(options.threads);
    let tables = SolverTables::new(&space, threads);
    run(&mut GuessLimitSearch {
        worker: SolverWorker::new(&tables, options),
        candidates: space.candidates(history),
        state,
        usual_guess: space.id_of(&usual),
        quota_per_step,
    })
}

/// A search for the best guess in one position.
struct GuessLimitSearch<'t, 'a> {
    worker: SolverWorker<'t, 'a>,
    candidates: Vec<CodeId>,
    state: NodeState,
    usual_guess: CodeId,
    quota_per_step: u64,
}

impl GuessLimitSearch<'_, '_> {
    /// Runs `step` with a fresh quota. Returns `None` if the quota runs out, and an error only if
    /// the options stop the search.
    fn within_quota<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, SearchError>,
    ) -> Result<Option<T>, SearchError> {
        self.worker.quota = self.quota_per_step;
        let result = step(self);
        self.worker.options.check_stop()?;
        Ok(result.ok())
    }

    /// Tries the proof first and then the rollouts. If neither has a result within its quota, the
    /// usual guess stands.
    fn recommend(&mut self) -> Result<Recommendation, SearchError> {
        let space = self.worker.tables.space;
        let recommendation = |rated: RatedGuess, proved: bool| Recommendation {
            choice: Choice { play: space.code(rated.guess), proved },
            lost_secrets: Some((rated.cost / LOSS_PENALTY) as usize),
            cost: proved.then_some(ProvedCost(rated.cost)),
        };
        if let Some(optimal) = self.within_quota(Self::prove)? {
            return Ok(recommendation(optimal, true));
        }
        match self.estimate()? {
            Some(best) => Ok(recommendation(best, false)),
            None => Ok(Choice::estimated(space.code(self.usual_guess)).into()),
        }
    }

    /// Returns an optimal guess with its cost, and prefers the usual guess.
    fn prove(&mut self) -> Result<RatedGuess, SearchError> {
        let Self { worker, candidates, state, usual_guess, .. } = self;
        let cost = worker.lower_bound(candidates, state, EXACT, INFINITE_COST)?;

        let next_state = state.after(worker.tables.space, *usual_guess);
        let cutoff = AtomicU64::new(cost + 1);
        if worker.cost_after_guess(candidates, *usual_guess, &next_state, &cutoff)?.is_some() {
            return Ok(RatedGuess { cost, guess: *usual_guess });
        }

        let optimal = worker.optimal_guess(candidates, state, INFINITE_COST)?;
        let (guess, _) = optimal.ok_or(SearchError::NothingFits)?;
        Ok(RatedGuess { cost, guess })
    }

    /// Runs rollouts at ever higher levels until the quota runs out. Returns the best guess of the
    /// last level that was finished, if any was, and prefers the usual guess.
    fn estimate(&mut self) -> Result<Option<RatedGuess>, SearchError> {
        let rollouts = RolloutSearch::new(self.worker.tables.space, HalvingSchedule::Narrow);
        let mut best = None;
        self.within_quota(|search| {
            for level in 0..=MAX_LEVEL {
                let usual_cost = search.rollout_usual_guess(&rollouts, level)?;
                let usual = RatedGuess { cost: usual_cost, guess: search.usual_guess };
                let Self { worker, candidates, state, .. } = search;
                let found = rollouts.best_guess(worker, candidates, state, level)?;
                best = Some(if usual.cost <= found.cost { usual } else { found });
            }
            Ok(())
        })?;
        Ok(best)
    }

    /// Returns the cost of a rollout at `level` after the usual guess.
    fn rollout_usual_guess(
        &mut self,
        rollouts: &RolloutSearch,
        level: RolloutLevel,
    ) -> Result<Cost, SearchError> {
        let Self { worker, candidates, state, usual_guess, .. } = self;
        let no_cutoff = AtomicU64::new(INFINITE_COST);
        rollouts.rollout_cost(worker, candidates, state, *usual_guess, level, &no_cutoff)
    }
}
