//! Compares a strategy's total of guesses with the optimum, or with the result of a short search.

use std::fmt;

use core_scoring::Rules;

use super::optimize::optimize;
use super::proof::{SolverTables, SolverWorker};
use super::rollout::{HalvingSchedule, RolloutSearch};
use super::root::Root;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::CodeSpace;
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size, is_optimal_play_quick};
use crate::mastermind::tree::Distribution;

/// Up to this many codes, rollouts at level 1 take a few seconds at most.
const MAX_CODES_FOR_LEVEL_1: usize = 40_000;

/// A strategy's total of guesses beside the best total that [`compare`] found. It is shown as a
/// sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The strategy's total of guesses.
    pub total: usize,
    /// The total of the best strategy that a short search finds.
    pub best: usize,
    /// Whether `best` is proved to be the optimum.
    pub proved: bool,
}

/// Compares the total of `distribution`, which belongs to a strategy under `rules`, with the
/// optimum if that is quick to prove, and otherwise with the result of a short search. The result
/// never varies. Progress counts the sets of codes examined.
///
/// # Errors
/// If the rules have more than 300,000 codes, or the search is stopped.
pub fn compare(
    distribution: &Distribution,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Comparison, SearchError> {
    check_size("evaluating a strategy", rules, MAX_LISTED_CODES, None)?;
    let total = distribution.total();
    if is_optimal_play_quick(rules)
        && let Some(optimum) = optimize(rules, None, options)?
    {
        return Ok(Comparison { total, best: optimum.distribution().total(), proved: true });
    }
    Ok(Comparison { total, best: short_search_total(rules, options)?, proved: false })
}

/// Returns the total of the strategy that rollouts at a low level find.
fn short_search_total(rules: Rules, options: &SearchOptions) -> Result<usize, SearchError> {
    let space = CodeSpace::new(rules, options.kernel);
    let tables = SolverTables::new(&space, options.threads);
    let root = Root::new(&space, None, None)?;
    let level = if root.all_codes.len() <= MAX_CODES_FOR_LEVEL_1 { 1 } else { 0 };

    let rollouts = RolloutSearch::new(&space, HalvingSchedule::Narrow);
    let mut worker = SolverWorker::new(&tables, options);
    let plan = root.build_plan(&rollouts, &mut worker, level);
    // A stopped search still gives a plan, but its total would be misleading.
    options.check_stop()?;
    Ok(plan.cost as usize)
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { total, best, proved } = *self;
        let reference = if proved { "the optimum" } else { "the best of a short search" };
        if total == best {
            return write!(f, "The total equals {reference}.");
        }

        let gap = total.abs_diff(best);
        let percent = 100.0 * gap as f64 / best as f64;
        let side = if total > best { "over" } else { "under" };
        write!(f, "The total is {gap} ({percent:.2}%) {side} {reference}, {best}.")
    }
}
