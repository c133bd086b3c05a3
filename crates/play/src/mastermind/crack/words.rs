//! The text that only this game needs: a conflict between clues, the ending, and a tip.
//!
//! A front end takes codes, clues and advice from [`mastermind::words`](crate::mastermind::words).

use ai::mastermind::Codebreaker;
use core_scoring::Rules;

use super::breaker::Breaker;
use super::session::{CrackSession, Phase};
use crate::mastermind::words::codes::code;
use crate::text::{Styled, Tone, count, listed};

/// Returns a phrase for a conflict between the clues with these `indices`, such as
/// `no code fits clues 1 and 3 together`.
pub fn conflict(indices: &[usize]) -> String {
    let numbers: Vec<usize> = indices.iter().map(|index| index + 1).collect();
    match numbers[..] {
        [number] => format!("no code fits clue {number}"),
        _ => format!("no code fits clues {} together", listed(&numbers, "and")),
    }
}

/// Returns how the game in `session` ended, or `None` while it goes on.
pub fn ending(session: &CrackSession) -> Option<Styled> {
    let history = session.history();
    let guesses = count(history.clues().len(), "guess");
    let line = match session.phase() {
        Phase::Cracked(secret) => Styled::new(Tone::Good, format_args!("Cracked in {guesses}!"))
            .plain(" The code is ")
            .then(code(history.rules(), secret))
            .plain("."),
        Phase::OutOfGuesses => {
            Styled::new(Tone::Fair, format_args!("Not cracked in {guesses}. The code holds."))
        }
        _ => return None,
    };
    Some(line)
}

/// Returns a phrase that recommends `sampled`, if `breaker` is the far weaker default of the
/// command line under `rules`.
pub fn better_strategy(breaker: &Breaker, rules: Rules) -> Option<String> {
    let default = Codebreaker::best_for(rules);
    let recommended = Codebreaker::recommended_for(rules);
    (default != recommended && *breaker == default.into())
        .then(|| format!("--strategy {recommended} needs far fewer guesses than {default}"))
}
