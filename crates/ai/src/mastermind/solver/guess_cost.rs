//! Proves what some given guesses cost, so that they can be compared with the best one.

use std::sync::atomic::AtomicU64;

use core_scoring::{Code, History};

use super::cost::{GuessesLeft, INFINITE_COST, ProvedCost};
use super::node_state::NodeState;
use super::proof::{SolverTables, SolverWorker};
use super::work_limit::WorkLimit;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::CodeSpace;

/// Returns the cost of each of `guesses` after `history`, with the best play after it. A cost is
/// `None` if it is above `ceiling`, or if its proof would take more than `work_limit` allows.
pub(crate) fn costs_of_guesses(
    history: &History,
    guesses: &[Code],
    ceiling: Option<ProvedCost>,
    work_limit: WorkLimit,
    options: &SearchOptions,
) -> Result<Vec<Option<ProvedCost>>, SearchError> {
    let (quota, threads) = work_limit.quota_and_threads(options.threads);
    let space = CodeSpace::new(history.rules(), options.kernel);
    let tables = SolverTables::new(&space, threads);
    let state = NodeState::root(&space, history, GuessesLeft::in_game(history));
    let candidates = space.candidates(history);
    let cutoff = AtomicU64::new(ceiling.map_or(INFINITE_COST, |ProvedCost(cost)| cost + 1));

    let mut worker = SolverWorker::new(&tables, options);
    worker.quota = quota;
    let mut costs = Vec::new();
    for guess in guesses {
        let guess = space.id_of(guess);
        let cost =
            worker.cost_after_guess(&candidates, guess, &state.after(&space, guess), &cutoff);
        // A stop is an error, but running out of the quota is not.
        options.check_stop()?;
        costs.push(cost.ok().flatten().map(ProvedCost));
    }
    Ok(costs)
}
