//! Reads feedback from text, as the different games and their players write it.
//!
//! The board game answers with black and white *key pegs*. Bulls and Cows counts bulls and cows,
//! which are also written as A and B. In each pair, the first is exact and the second non-exact.

use crate::{Feedback, FeedbackError, Rules};

const BLACK_PEGS: &[char] = &['b', '●'];
const WHITE_PEGS: &[char] = &['w', '○'];
const EMPTY_HOLES: &[char] = &['-', '.', '_', '·'];

/// The two numbers of some feedback, before they are checked against the rules.
struct PegCounts {
    exact: usize,
    non_exact: usize,
}

/// Which of the two numbers a label such as `black` or `cows` stands for.
#[derive(Clone, Copy)]
enum PegKind {
    Exact,
    NonExact,
}

impl Rules {
    /// Reads the feedback that `text` spells, in either case and any of these forms:
    ///
    /// - two digits, exact first: `1 2`, `1,2` or `12`
    /// - a black key peg for each exact one and a white for each other: `bww`, `bw--`, `●○○` or
    ///   `black white white`; or `none`
    /// - counts of these: `1 black 2 white`, `2 white`, `1b2w`, `1A2B`, `1 bull 2 cows` or
    ///   `1 exact, 2 non-exact`
    ///
    /// # Errors
    /// If the text is none of these, or [`Rules::feedback`] refuses its numbers.
    pub fn parse_feedback(self, text: &str) -> Result<Feedback, FeedbackError> {
        let is_separator = |character: char| character.is_whitespace() || ",;/".contains(character);
        let text = text.to_lowercase().replace(" and ", "").replace(is_separator, "");

        // In `2B` alone, B could be the non-exact of `0A2B`, or the exact of black and bull.
        if matches!(text.as_bytes(), [b'1'..=b'9', b'b']) {
            return Err(FeedbackError::AmbiguousB);
        }

        let counts = parse_two_digits(&text)
            .or_else(|| parse_key_pegs(&text))
            .or_else(|| parse_labelled_counts(&text))
            .ok_or(FeedbackError::NotTwoNumbers)?;
        self.feedback(counts.exact, counts.non_exact)
    }
}

/// Reads text such as `12`.
fn parse_two_digits(text: &str) -> Option<PegCounts> {
    let (exact, rest) = split_first_digit(text)?;
    let (non_exact, rest) = split_first_digit(rest)?;
    rest.is_empty().then_some(PegCounts { exact, non_exact })
}

/// Reads text such as `bww-`, `blackwhitewhite` or `none`.
fn parse_key_pegs(text: &str) -> Option<PegCounts> {
    if text == "none" || text == "nothing" {
        return Some(PegCounts { exact: 0, non_exact: 0 });
    }

    let pegs = text.replace("black", "b").replace("white", "w");
    let exact = pegs.matches(BLACK_PEGS).count();
    let non_exact = pegs.matches(WHITE_PEGS).count();
    let empty = pegs.matches(EMPTY_HOLES).count();
    if pegs.is_empty() || exact + non_exact + empty != pegs.chars().count() {
        return None;
    }
    Some(PegCounts { exact, non_exact })
}

/// Reads one or two digits that each have a label, such as `1a2b` or `2white`. A count that is
/// left out is 0.
fn parse_labelled_counts(text: &str) -> Option<PegCounts> {
    if text.is_empty() {
        return None;
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let has_label_a = text.split(is_digit).any(|label| label == "a");

    let mut exact = None;
    let mut non_exact = None;
    let mut rest = text;
    while !rest.is_empty() {
        let (number, after_digit) = split_first_digit(rest)?;
        let label_end = after_digit.find(is_digit).unwrap_or(after_digit.len());
        let count = match parse_label(&after_digit[..label_end], has_label_a)? {
            PegKind::Exact => &mut exact,
            PegKind::NonExact => &mut non_exact,
        };
        if count.is_some() {
            return None;
        }
        *count = Some(number);
        rest = &after_digit[label_end..];
    }
    Some(PegCounts { exact: exact.unwrap_or(0), non_exact: non_exact.unwrap_or(0) })
}

/// Tells what `label` counts. B means black or bull, unless the feedback also has the label A.
fn parse_label(label: &str, has_label_a: bool) -> Option<PegKind> {
    let singular = label.trim_end_matches(['s', '.']);
    match singular.strip_suffix("peg").unwrap_or(singular) {
        "b" if has_label_a => Some(PegKind::NonExact),
        "a" | "b" | "black" | "bull" | "exact" => Some(PegKind::Exact),
        "c" | "w" | "white" | "cow" | "non-exact" | "nonexact" => Some(PegKind::NonExact),
        _ => None,
    }
}

/// Returns the value of the digit that `text` starts with, and the text after it.
fn split_first_digit(text: &str) -> Option<(usize, &str)> {
    let digit = text.chars().next()?.to_digit(10)?;
    Some((digit as usize, &text[1..]))
}
