//! The text that only this game needs: a conflict between clues, and the ending.
//!
//! A front end takes codes, clues and advice from [`mastermind::words`](crate::mastermind::words).

use super::session::{CrackSession, Phase};
use crate::mastermind::words::codes::code;
use crate::text::{Styled, Tone, count};

/// Returns a phrase for a conflict between the clues with these `indices`, such as
/// `no code fits clues 1 and 3 together`.
pub fn conflict(indices: &[usize]) -> String {
    let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
    match &numbers[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("no code fits clues {} and {last} together", others.join(", "))
        }
        _ => format!("no code fits clue {}", numbers.concat()),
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
