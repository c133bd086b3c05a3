//! Reading feedback from text, as the different games and their players write it.

use crate::{Feedback, FeedbackError, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Exact,
    NonExact,
}

impl Rules {
    /// The feedback that `text` spells, in either case:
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
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;/".contains(symbol);
        let text = text.to_lowercase().replace(" and ", "").replace(is_separator, "");
        // A is exact and B non-exact, but B is also black or bull.
        if matches!(text.as_bytes(), [b'1'..=b'9', b'b']) {
            return Err(FeedbackError::AmbiguousB);
        }
        let numbers = two_digits(&text).or_else(|| key_pegs(&text)).or_else(|| counts(&text));
        let (exact, non_exact) = numbers.ok_or(FeedbackError::NotTwoNumbers)?;
        self.feedback(exact, non_exact)
    }
}

fn two_digits(text: &str) -> Option<(usize, usize)> {
    let (exact, rest) = digit(text)?;
    digit(rest).filter(|(_, rest)| rest.is_empty()).map(|(non_exact, _)| (exact, non_exact))
}

fn digit(text: &str) -> Option<(usize, &str)> {
    Some((text.chars().next()?.to_digit(10)? as usize, &text[1..]))
}

fn key_pegs(text: &str) -> Option<(usize, usize)> {
    if ["none", "nothing"].contains(&text) {
        return Some((0, 0));
    }
    let pegs = text.replace("black", "b").replace("white", "w");
    let (black, white, empty) = (['b', '●'], ['w', '○'], ['-', '.', '_', '·']);
    let count = |kind: &[char]| pegs.matches(kind).count();
    let is_all_pegs = count(&black) + count(&white) + count(&empty) == pegs.chars().count();
    (is_all_pegs && !pegs.is_empty()).then(|| (count(&black), count(&white)))
}

/// One or two digits, each with what it counts.
fn counts(text: &str) -> Option<(usize, usize)> {
    let (mut exact, mut non_exact, mut rest) = (None, None, text);
    let b_is_cows = text.split(|symbol: char| symbol.is_ascii_digit()).any(|word| word == "a");
    while !rest.is_empty() {
        let (number, after) = digit(rest)?;
        let end = after.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(after.len());
        let slot = match kind(&after[..end], b_is_cows)? {
            Kind::Exact => &mut exact,
            Kind::NonExact => &mut non_exact,
        };
        if slot.replace(number).is_some() {
            return None;
        }
        rest = &after[end..];
    }
    exact.or(non_exact).map(|_| (exact.unwrap_or(0), non_exact.unwrap_or(0)))
}

fn kind(word: &str, b_is_cows: bool) -> Option<Kind> {
    let word = word.trim_end_matches(['s', '.']);
    match word.strip_suffix("peg").unwrap_or(word) {
        "b" if b_is_cows => Some(Kind::NonExact),
        "a" | "b" | "black" | "bull" | "exact" => Some(Kind::Exact),
        "c" | "w" | "white" | "cow" | "non-exact" | "nonexact" => Some(Kind::NonExact),
        _ => None,
    }
}
