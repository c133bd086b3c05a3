//! Setting a strategy beside the optimum, or beside our best.

use std::fmt;

use core_scoring::{History, Rules};

use super::cost::Allowance;
use super::lookahead::{Lookahead, Width};
use super::optimal::{self, Shared};
use super::problem::Problem;
use super::space::{MAX_CODES, Space};
use super::{Distribution, SearchError, SearchOptions, optimize};

/// Up to this many codes, a race among the promising guesses takes some seconds at most.
const RACED_CODES: usize = 40_000;

/// A strategy's guesses beside the optimum or our best. It is shown as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The strategy's total of guesses.
    pub total: usize,
    /// The total of the best strategy that we find in a moment.
    pub best: usize,
    /// Whether that is proved to be the optimum.
    pub proved: bool,
}

/// Sets `distribution`, which is of a strategy under `rules`, beside the optimum if that is quick
/// to prove, and else beside a short search of ours. The result never varies. Progress counts the
/// sets of codes examined.
///
/// # Errors
/// If the rules have more than 300,000 codes, or the search is stopped.
pub fn compare(
    distribution: &Distribution,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Comparison, SearchError> {
    SearchError::check_size("evaluating a strategy", rules, MAX_CODES, None)?;
    let total = distribution.total();
    if optimal::is_prompt(rules)
        && let Some(optimum) = optimize(rules, None, options)?
    {
        return Ok(Comparison { total, best: optimum.distribution().total(), proved: true });
    }
    let space = Space::new(rules, options.kernel);
    let (shared, set) = (Shared::new(&space, options.threads), space.ids().collect::<Vec<_>>());
    let problem = Problem::new(&space, &History::new(rules), Allowance::UNLIMITED);
    let effort = u8::from(set.len() <= RACED_CODES);
    let plan = Lookahead::new(&space, Width::Narrow).plan(
        &mut shared.worker(options),
        &set,
        &problem,
        effort,
    );
    options.check_stop().map(|()| Comparison { total, best: plan.total as usize, proved: false })
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { total, best, proved } = *self;
        let rival = if proved { "the optimum" } else { "the best of a short search" };
        let (gap, side) = (total.abs_diff(best), if total > best { "over" } else { "under" });
        match gap {
            0 => write!(f, "The total equals {rival}."),
            _ => write!(
                f,
                "The total is {gap} ({:.2}%) {side} {rival}, {best}.",
                100.0 * gap as f64 / best as f64
            ),
        }
    }
}
