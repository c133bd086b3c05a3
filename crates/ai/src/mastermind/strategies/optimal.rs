//! The strategy `optimal`, which takes each guess from the opening book or from the solver.

use core_scoring::History;

use super::opening_book;
use crate::Choice;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::size_limits::{is_optimal_play_quick, is_proof_quick};
use crate::mastermind::solver::{
    GuessesLeft, OptimalGuess, Recommendation, WorkLimit, best_guess_within_limit,
    optimal_guess_without_limit,
};

/// Returns the best guess after `history` for the guesses that its rules leave.
///
/// A tight limit on guesses can make the proof long. Under rules where optimal play is otherwise
/// quick, the result is then an estimate, so that a player still does not have to wait.
pub(crate) fn next_guess(
    history: &History,
    options: &SearchOptions,
) -> Result<Recommendation, SearchError> {
    // The guess that is optimal without a limit on guesses stays so if its strategy fits the limit.
    let unlimited = match opening_book::look_up(history) {
        Some(guess) => OptimalGuess {
            guess,
            guesses_needed: opening_book::WORST_CASE - history.clues().len(),
            cost: None,
        },
        None => optimal_guess_without_limit(history, options)?,
    };
    if unlimited.guesses_needed <= GuessesLeft::in_game(history).count() {
        let choice = Choice::proved(unlimited.guess);
        return Ok(Recommendation { choice, lost_secrets: None, cost: unlimited.cost });
    }

    let is_quick = is_optimal_play_quick(history.rules());
    let work_limit = if is_quick { WorkLimit::Quick } else { WorkLimit::Unlimited };
    best_guess_within_limit(history, unlimited.guess, work_limit, options)
}

/// Whether [`next_guess`] answers quickly after `history`, whose rules must pass
/// [`is_optimal_play_quick`]. It does not if a player has left the opening book with many
/// candidates.
pub(crate) fn is_quick_after(history: &History) -> bool {
    let rules = history.rules();
    if is_proof_quick(rules) || opening_book::look_up(history).is_some() {
        return true;
    }
    let candidate_count = rules.codes().filter(|code| history.fits(code)).count();
    candidate_count <= opening_book::MAX_SEARCHED_CANDIDATES
}
