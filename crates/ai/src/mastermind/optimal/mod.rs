//! The strategy with the least total of guesses, found and proved by branch and bound.

mod bounds;
mod memo;
pub(super) mod opening;
mod search;

use core_scoring::{Code, History, Rules};

use self::bounds::Allowance;
use self::search::{Problem, Shared};
use super::space::Space;
use super::{Codebreaker, SearchError, SearchOptions, Tree};

/// Bulls and Cows is the largest game that is proved in seconds.
pub(super) const MAX_CODES: usize = 5040;
/// Up to this many codes, a search takes well under a second.
const PROMPT_CODES: usize = 1296;

/// Searches for the strategy with the least total of guesses over all secrets under `rules`,
/// among those that never need more than `max_guesses`. Returns `None` if it proves that there is
/// no such strategy. The rules' own number of guesses is no limit here.
///
/// The tree is the same at any number of threads. Progress counts the sets of codes examined.
///
/// # Errors
/// If the rules have more than 5,040 codes, or the search is stopped.
pub fn optimize(
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<Option<Tree>, SearchError> {
    Codebreaker::Optimal.check(rules)?;
    let space = Space::new(rules, options.kernel);
    let shared = Shared::new(&space, options);
    let problem = Problem::after(&space, &History::new(rules), Allowance::new(max_guesses));
    shared.worker().tree(&space.ids().collect::<Vec<_>>(), &problem, options.threads)
}

/// A guess that is optimal after `history`.
pub(super) fn guess(history: &History, options: &SearchOptions) -> Result<Code, SearchError> {
    if let Some(guess) = opening::look_up(history) {
        return Ok(guess);
    }
    let space = Space::new(history.rules(), options.kernel);
    let shared = Shared::new(&space, options);
    let problem = Problem::after(&space, history, Allowance::new(None));
    let best = shared.worker().best_guess(&space.fitting(history), &problem)?;
    best.map(|(guess, _)| space.code(guess)).ok_or(SearchError::NothingFits)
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
