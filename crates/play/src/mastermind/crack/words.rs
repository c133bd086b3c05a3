//! The computer's attempt at a code, as text.

use super::session::{CrackSession, Phase};
use crate::mastermind::words::code;
use crate::text::{Styled, Tone, count};

/// The clues with these `indices` as a phrase: `no code fits clues 1 and 3 together`.
pub fn conflict(indices: &[usize]) -> String {
    let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
    match &numbers[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("no code fits clues {} and {last} together", first.join(", "))
        }
        _ => format!("no code fits clue {}", numbers.concat()),
    }
}

/// How the computer's attempt ended, or `None` while it goes on.
pub fn ending(session: &CrackSession) -> Option<Styled> {
    let guesses = count(session.history().clues().len(), "guess");
    match session.phase() {
        Phase::Cracked(secret) => Some(
            Styled::new(Tone::Good, format_args!("Cracked in {guesses}!"))
                .plain(" The code is ")
                .then(code(session.history().rules(), secret))
                .plain("."),
        ),
        Phase::OutOfGuesses => {
            Some(Styled::new(Tone::Fair, format_args!("Not cracked in {guesses}. The code holds.")))
        }
        _ => None,
    }
}
