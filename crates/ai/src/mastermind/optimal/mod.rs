//! The strategy with the least total of guesses, found and proved by branch and bound.

mod bounds;
pub(super) mod opening;
mod search;
mod survey;
mod worker;

use std::num::NonZeroUsize;

use core_scoring::{History, Rules};

pub(super) use self::bounds::{EXACT, small_size};
pub(super) use self::worker::{Shared, Worker};
use super::cost::Allowance;
use super::in_time::{self, Patience, Timely};
use super::problem::Problem;
use super::space::Space;
use super::{Codebreaker, SearchError, SearchOptions, Tree};
use crate::Choice;

/// Four pegs in ten colours, whose proof takes minutes.
pub(super) const MAX_CODES: usize = 10_000;
/// Up to this many codes, a search takes well under a second.
const PROMPT_CODES: usize = 1296;

/// Searches for the strategy with the least total of guesses over all secrets under `rules`,
/// among those that never need more than `max_guesses`. Returns `None` if it proves that there is
/// no such strategy. The rules' own number of guesses is no limit here.
///
/// The tree is the same at any number of threads. Progress counts the sets of codes examined.
///
/// # Errors
/// If the rules have more than 10,000 codes, or the search is stopped.
pub fn optimize(
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<Option<Tree>, SearchError> {
    Codebreaker::Optimal.check(rules)?;
    let space = Space::new(rules, options.kernel);
    let shared = Shared::new(&space, options.threads);
    let problem = Problem::new(&space, &History::new(rules), Allowance::new(max_guesses));
    let set: Vec<_> = space.ids().collect();
    let plan = shared.worker(options).plan(&set, &problem, options.threads)?;
    Ok(plan.map(|plan| plan.to_tree(&space, &set)))
}

/// The best guess after `history` for the guesses left. Where a game under its rules never has to
/// wait, but those guesses make a proof long, it is an estimate.
pub(super) fn guess(history: &History, options: &SearchOptions) -> Result<Timely, SearchError> {
    let (rules, allowance) = (history.rules(), in_time::allowance(history));
    let (usual, guesses_needed) = match opening::look_up(history) {
        Some(guess) => (guess, opening::WORST - history.clues().len()),
        None => {
            let space = Space::new(rules, options.kernel);
            let shared = Shared::new(&space, options.threads);
            let problem = Problem::new(&space, history, Allowance::UNLIMITED);
            let plan = shared.worker(options).plan(
                &space.fitting(history),
                &problem,
                NonZeroUsize::MIN,
            )?;
            plan.map(|plan| (space.code(plan.guess), plan.depth()))
                .ok_or(SearchError::NothingFits)?
        }
    };
    if guesses_needed <= allowance.guesses() {
        return Ok(Choice::proved(usual).into());
    }
    let patience = if is_prompt(rules) { Patience::Prompt } else { Patience::Endless };
    in_time::best(history, Choice::estimated(usual), patience, options)
}

/// Whether a game under `rules` that follows [`guess`] never has to wait for it.
pub(super) fn is_prompt(rules: Rules) -> bool {
    rules.code_count() <= PROMPT_CODES || opening::covers(rules)
}

/// Whether [`guess`] answers promptly after `history`, whose rules must pass [`is_prompt`].
pub(super) fn is_prompt_after(history: &History) -> bool {
    let rules = history.rules();
    rules.code_count() <= PROMPT_CODES
        || opening::look_up(history).is_some()
        || rules.codes().filter(|code| history.fits(code)).count() <= opening::MAX_SEARCHED
}
