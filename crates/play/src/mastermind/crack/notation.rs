//! Reading what a player types about the computer's guesses.

use core_scoring::{Code, CodeError, Feedback, FeedbackError, Rules};

use crate::refusal::Refusal;

/// What a typed line says.
pub(super) enum Entry {
    Feedback(Feedback),
    /// The guess that was really made, and perhaps its feedback.
    Guess(Code, Option<Feedback>),
}

/// Feedback, or else a guess if `allows_guess` or the word `guess` comes first.
pub(super) fn entry(rules: Rules, text: &str, allows_guess: bool) -> Result<Entry, Refusal> {
    let as_guess = |text| guess(rules, text).map(|(guess, feedback)| Entry::Guess(guess, feedback));
    if let Some(announced) = text.strip_prefix("guess").filter(|_| as_guess(text).is_err()) {
        return as_guess(announced);
    }
    match rules.parse_feedback(text) {
        Err(unread @ FeedbackError::NotTwoNumbers) if allows_guess => {
            as_guess(text).map_err(|refusal| {
                if is_nearly_a_guess(rules, text, &refusal) { refusal } else { unread.into() }
            })
        }
        feedback => Ok(Entry::Feedback(feedback?)),
    }
}

/// Whether `text`, which got this `refusal` as a guess, was more likely meant as one than as feedback.
fn is_nearly_a_guess(rules: Rules, text: &str, refusal: &Refusal) -> bool {
    let keys = text.chars().filter(|&symbol| rules.color(symbol).is_some()).count();
    match refusal {
        Refusal::Code(CodeError::NotACode(_)) => false,
        Refusal::Code(CodeError::Repeated(_)) => true,
        _ => text.starts_with(char::is_alphabetic) && keys + 1 >= rules.pegs(),
    }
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

/// A code, and perhaps feedback after it: `RRYY`, `RRYY=12`, `RRYY 1 2` or `RRYY bww`.
pub(super) fn guess(rules: Rules, text: &str) -> Result<(Code, Option<Feedback>), Refusal> {
    let second_last_digit = text.rmatch_indices(|symbol: char| symbol.is_ascii_digit()).nth(1);
    let breaks = text.match_indices(char::is_whitespace).chain(second_last_digit);
    let mut halves = breaks.map(|(start, _)| text.split_at(start));
    let trailing = halves
        .find(|(code, _)| rules.parse_code(code).is_ok())
        .filter(|&(code, rest)| !is_more_pegs(rules, code, rest));
    let (code, feedback) = text.split_once('=').or(trailing).unwrap_or((text, ""));
    match optional_feedback(rules, feedback) {
        Err(FeedbackError::NotTwoNumbers) if !text.contains('=') => {
            Ok((rules.parse_code(text)?, None))
        }
        feedback => Ok((rules.parse_code(code)?, feedback?)),
    }
}

/// Whether `rest` may be a peg too many, as the last B of `R Y B O B` may, and not a black key peg.
fn is_more_pegs(rules: Rules, code: &str, rest: &str) -> bool {
    let are_pegs = matches!(rules.parse_code(rest), Ok(_) | Err(CodeError::WrongLength { .. }));
    are_pegs && rest.contains(char::is_alphabetic) && code.trim().contains(char::is_whitespace)
}

fn optional_feedback(rules: Rules, text: &str) -> Result<Option<Feedback>, FeedbackError> {
    let given = Some(text).filter(|text| !text.trim().is_empty());
    given.map(|text| rules.parse_feedback(text)).transpose()
}
