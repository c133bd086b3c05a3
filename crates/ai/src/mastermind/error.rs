//! The error of every Mastermind search.

use core_scoring::{Code, Rules};

use super::codebreaker::Codebreaker;

/// Why a search gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The rules have more codes than the strategy or search can handle.
    #[error("these rules have {codes} codes, and {work} handles at most {limit}; {}", advice(*.instead))]
    #[non_exhaustive]
    TooLarge {
        /// The name of the strategy or search that refused.
        work: &'static str,
        /// The number of codes under the rules.
        codes: usize,
        /// The most codes that the strategy or search can handle.
        limit: usize,
        /// A strategy that does the same job under these rules, if any does.
        instead: Option<Codebreaker>,
    },
    /// No code fits the clues.
    #[error("no code fits the clues")]
    NothingFits,
    /// A guess that was given to the search is no code under its rules.
    #[error("a guess breaks the rules")]
    IllegalGuess,
    /// The stop flag was raised, or the search reached one of its limits.
    #[error("the search was stopped")]
    Stopped,
}

/// Returns the end of the message for rules that are too large, which says what to do instead.
fn advice(instead: Option<Codebreaker>) -> String {
    match instead {
        Some(codebreaker) => format!("the strategy {codebreaker} works at this size"),
        None => {
            "choose fewer pegs or colours, or crack single codes with the strategy sampled".into()
        }
    }
}

/// Returns `guess` in the symbols of `rules`, or fails if it breaks them.
pub(super) fn checked_guess(rules: Rules, guess: &Code) -> Result<Code, SearchError> {
    rules.code(guess.pegs()).map_err(|_| SearchError::IllegalGuess)
}
