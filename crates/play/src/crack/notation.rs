//! Reading what a player types about the computer's guesses.

use core_scoring::{Code, Feedback, FeedbackError, Rules};

use crate::refusal::Refusal;

/// What a typed line says.
pub(super) enum Entry {
    Feedback(Feedback),
    /// The guess that was really made, and perhaps its feedback.
    Guess(Code, Option<Feedback>),
}

/// Feedback, or else a guess if `allows_guess` or the word `guess` comes first.
pub(super) fn entry(rules: Rules, text: &str, allows_guess: bool) -> Result<Entry, Refusal> {
    let feedback = rules.parse_feedback(text);
    let announced = text.strip_prefix("guess");
    let is_feedback = feedback != Err(FeedbackError::NotTwoNumbers);
    let is_numbers = !text.contains(char::is_alphabetic) && guess(rules, text).is_err();
    if announced.is_none() && (is_feedback || is_numbers || !allows_guess) {
        return Ok(Entry::Feedback(feedback?));
    }
    guess(rules, announced.unwrap_or(text)).map(|(guess, feedback)| Entry::Guess(guess, feedback))
}

/// The index of one of `count` clues, from its number, and perhaps its right feedback.
pub(super) fn correction(
    rules: Rules,
    text: &str,
    count: usize,
) -> Result<(usize, Option<Feedback>), Refusal> {
    let (number, rest) = text.split_once([' ', '\t', ',', ':', '=']).unwrap_or((text, ""));
    match number.parse() {
        _ if count == 0 => Err(Refusal::NoClueYet),
        Ok(number) if (1..=count).contains(&number) => {
            Ok((number - 1, optional_feedback(rules, rest)?))
        }
        _ => Err(Refusal::NoSuchClue(count)),
    }
}

/// A code, and perhaps feedback after it: `RRYY`, `RRYY=12` or `RRYY 1 2`.
pub(super) fn guess(rules: Rules, text: &str) -> Result<(Code, Option<Feedback>), Refusal> {
    let second_last_digit = text.rmatch_indices(|symbol: char| symbol.is_ascii_digit()).nth(1);
    let trailing = second_last_digit.map(|(start, _)| text.split_at(start));
    let (code, feedback) = text
        .split_once('=')
        .or(trailing.filter(|(code, _)| rules.parse_code(code).is_ok()))
        .unwrap_or((text, ""));
    Ok((rules.parse_code(code)?, optional_feedback(rules, feedback)?))
}

fn optional_feedback(rules: Rules, text: &str) -> Result<Option<Feedback>, FeedbackError> {
    let given = Some(text).filter(|text| !text.trim().is_empty());
    given.map(|text| rules.parse_feedback(text)).transpose()
}
