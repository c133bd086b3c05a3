//! Parses what a player types in answer to the computer's guesses.
//!
//! A line may be feedback (`1 2`, `bww`, `1A2B`), a guess (`RRYY`), a guess with its feedback, or a
//! correction. These forms overlap: `BBWW` is four key pegs, but also a code of blue and white
//! pegs. Feedback then wins, unless the word `guess` comes first.
//!
//! *Key pegs* are the board game's feedback: a black one (`b`) for each exact peg, and a white one
//! (`w`) for each non-exact peg.

use core_scoring::{Clue, Code, CodeError, Feedback, FeedbackError, Rules};

use crate::refusal::Refusal;

/// The meaning of a line that is not a correction.
pub(super) enum TypedLine {
    Feedback(Feedback),
    /// The guess that was really made in place of the computer's, and perhaps its feedback.
    Guess(Code, Option<Feedback>),
}

/// Parses `text` as feedback. It parses it as a guess if it starts with the word `guess`, or if it
/// is not feedback and `allows_bare_guess` is set.
pub(super) fn parse_line(
    rules: Rules,
    text: &str,
    allows_bare_guess: bool,
) -> Result<TypedLine, Refusal> {
    if let Some(rest) = strip_keyword(rules, text, "guess") {
        let (guess, feedback) = parse_guess(rules, rest)?;
        return Ok(TypedLine::Guess(guess, feedback));
    }

    match rules.parse_feedback(text) {
        Ok(feedback) => Ok(TypedLine::Feedback(feedback)),
        Err(FeedbackError::NotTwoNumbers) if allows_bare_guess => match parse_guess(rules, text) {
            Ok((guess, feedback)) => Ok(TypedLine::Guess(guess, feedback)),
            // The text is neither, so the error is about what the player more likely meant.
            Err(refusal) if looks_like_guess(rules, text, &refusal) => Err(refusal),
            Err(_) => Err(FeedbackError::NotTwoNumbers.into()),
        },
        Err(error) => Err(error.into()),
    }
}

/// Returns the rest of `text` if it starts with `keyword`.
///
/// A player's own symbols may spell the keyword, so a text that is a valid guess never has one.
pub(super) fn strip_keyword<'a>(rules: Rules, text: &'a str, keyword: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(keyword)?;
    if parse_guess(rules, text).is_ok() { None } else { Some(rest) }
}

/// Returns whether `text`, which got this `refusal` as a guess, was more likely meant as a guess
/// than as feedback.
fn looks_like_guess(rules: Rules, text: &str, refusal: &Refusal) -> bool {
    match refusal {
        Refusal::Code(CodeError::NotACode(_)) => false,
        Refusal::Code(CodeError::Repeated(_)) => true,
        _ => {
            let pegs = text.chars().filter(|&symbol| rules.color(symbol).is_some()).count();
            let lacks_at_most_one_peg = pegs + 1 >= rules.pegs();
            text.starts_with(char::is_alphabetic) && lacks_at_most_one_peg
        }
    }
}

/// Parses the number of a wrong clue, from 1 to `clue_count`, and perhaps its right feedback.
///
/// Returns the index of that clue, from 0, with the feedback.
pub(super) fn parse_correction(
    rules: Rules,
    text: &str,
    clue_count: usize,
) -> Result<(usize, Option<Feedback>), Refusal> {
    if clue_count == 0 {
        return Err(Refusal::NoClueYet);
    }
    let (number, rest) = text.split_once([' ', '\t', ',', ':', '=']).unwrap_or((text, ""));
    match number.parse() {
        Ok(number) if (1..=clue_count).contains(&number) => {
            Ok((number - 1, parse_optional_feedback(rules, rest)?))
        }
        _ => Err(Refusal::NoSuchClue(clue_count)),
    }
}

/// Parses a code, and perhaps feedback after it: `RRYY`, `RRYY=12`, `RRYY 1 2` or `RRYY bww`.
pub(super) fn parse_guess(rules: Rules, text: &str) -> Result<(Code, Option<Feedback>), Refusal> {
    if let Some((code, feedback)) = text.split_once('=') {
        return Ok((rules.parse_code(code)?, parse_optional_feedback(rules, feedback)?));
    }

    if let Some((code, rest)) = split_after_code(rules, text) {
        match parse_optional_feedback(rules, rest) {
            // The rest is not feedback, so the whole text is read as a code below.
            Err(FeedbackError::NotTwoNumbers) => {}
            feedback => return Ok((code, feedback?)),
        }
    }
    Ok((rules.parse_code(text)?, None))
}

/// Finds a code at the start of `text`, and returns it with the rest, which may be feedback.
///
/// The code may end at any white space, or before the last two digits, as in `RRYY12`.
fn split_after_code(rules: Rules, text: &str) -> Option<(Code, &str)> {
    let spaces = text.match_indices(char::is_whitespace);
    let second_last_digit = text.rmatch_indices(|symbol: char| symbol.is_ascii_digit()).nth(1);

    for (end, _) in spaces.chain(second_last_digit) {
        let (start, rest) = text.split_at(end);
        if let Ok(code) = rules.parse_code(start) {
            return if may_be_extra_pegs(rules, start, rest) { None } else { Some((code, rest)) };
        }
    }
    None
}

/// Returns whether `rest` may be pegs too many for `code`, and so must not be read as feedback.
///
/// For example, the last B of `R Y B O B` may be a fifth peg as well as one black key peg.
fn may_be_extra_pegs(rules: Rules, code: &str, rest: &str) -> bool {
    let rest_is_pegs = matches!(rules.parse_code(rest), Ok(_) | Err(CodeError::WrongLength { .. }));
    let code_has_spaces = code.trim().contains(char::is_whitespace);
    rest_is_pegs && rest.contains(char::is_alphabetic) && code_has_spaces
}

fn parse_optional_feedback(rules: Rules, text: &str) -> Result<Option<Feedback>, FeedbackError> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    rules.parse_feedback(text).map(Some)
}

/// Returns `clue` in a form that [`parse_guess`] reads, such as `RRYY=10`.
pub(super) fn write_clue(Clue { guess, feedback }: &Clue) -> String {
    format!("{guess:#}={}{}", feedback.exact(), feedback.non_exact())
}
