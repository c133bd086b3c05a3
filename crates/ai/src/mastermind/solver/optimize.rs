//! Runs the proof to its end, for a whole game or for the position after some clues.

use std::num::NonZeroUsize;

use core_scoring::{Code, History, Rules};

use super::cost::{GuessesLeft, ProvedCost};
use super::node_state::NodeState;
use super::proof::{SolverTables, SolverWorker};
use super::root::Root;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::CodeSpace;
use crate::mastermind::tree::Tree;

/// Searches for the strategy with the least total of guesses over all secrets under `rules`,
/// among those that never need more than `max_guesses`. Returns `None` if it proves that there is
/// no such strategy. The rules' own number of guesses is no limit here.
///
/// The tree is the same at any number of threads. Progress counts the sets of codes examined.
///
/// ```
/// use ai::mastermind::{SearchOptions, optimize};
/// use core_scoring::Rules;
///
/// let options = SearchOptions::default();
/// let tree = optimize(Rules::default(), None, &options)?.expect("there is no limit");
/// assert_eq!(tree.distribution().total(), 2463);
/// assert_eq!(optimize(Rules::default(), Some(4), &options)?, None);
/// # Ok::<(), ai::mastermind::SearchError>(())
/// ```
///
/// # Errors
/// If the rules have more than 10,000 codes (32,768 in hard mode), or the search is stopped.
pub fn optimize(
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<Option<Tree>, SearchError> {
    prove_optimum(None, rules, max_guesses, options)
}

/// Does what [`optimize`] does, but among the strategies whose first guess is `opening`.
///
/// # Errors
/// As for [`optimize`], and if the opening breaks the rules.
pub fn optimize_opening(
    opening: Code,
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<Option<Tree>, SearchError> {
    prove_optimum(Some(opening), rules, max_guesses, options)
}

/// Finds the optimal strategy, with the given `opening` or with any.
pub(crate) fn prove_optimum(
    opening: Option<Code>,
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<Option<Tree>, SearchError> {
    Codebreaker::Optimal.check(rules)?;
    let space = CodeSpace::new(rules, options.kernel);
    let tables = SolverTables::new(&space, options.threads);
    let root = Root::new(&space, opening, max_guesses)?;

    let plan = root.optimal_plan(&mut SolverWorker::new(&tables, options), options.threads)?;
    Ok(plan.map(|plan| plan.to_tree(&space, &root.all_codes)))
}

/// The next guess of a strategy that is optimal if the guesses are not limited.
pub(crate) struct OptimalGuess {
    pub guess: Code,
    /// The strategy finds every secret within this many more guesses, including this one.
    pub guesses_needed: usize,
    /// The strategy's cost, if it was searched for.
    pub cost: Option<ProvedCost>,
}

/// Proves which guess after `history` is optimal, ignoring the rules' limit on guesses. It fails if
/// no code fits the clues or the search is stopped.
pub(crate) fn optimal_guess_without_limit(
    history: &History,
    options: &SearchOptions,
) -> Result<OptimalGuess, SearchError> {
    let space = CodeSpace::new(history.rules(), options.kernel);
    let tables = SolverTables::new(&space, options.threads);
    let state = NodeState::root(&space, history, GuessesLeft::UNLIMITED);
    let candidates = space.candidates(history);

    let mut worker = SolverWorker::new(&tables, options);
    let plan = worker.optimal_plan(&candidates, &state, NonZeroUsize::MIN)?;
    let plan = plan.ok_or(SearchError::NothingFits)?;
    Ok(OptimalGuess {
        guess: space.code(plan.guess),
        guesses_needed: plan.worst_case(),
        cost: Some(ProvedCost(plan.cost)),
    })
}
