//! The Mastermind coach at a prompt: the words that ask for its pages, and its answers.

use core_scoring::Rules;
use play::Refusal;
use play::mastermind::{Advice, Ask, Coach, Step, parse_guess, words};
use play::text::{Styled, Tone};

use super::keywords::split_first_word;
use crate::system::console::Console;
use crate::system::failure::Result;

/// Splits `text` into a word that may be a command, and the rest. It gives `None` for a code, since
/// the player's own symbols may spell any word.
pub fn split_command(text: &str, rules: Rules) -> Option<(String, &str)> {
    if rules.parse_code(text).is_ok() {
        return None;
    }
    Some(split_first_word(text.strip_prefix('/').unwrap_or(text)))
}

/// Reads `codes`, `explain` or `explain GUESS`. It gives `None` for any other text.
pub fn read_page_request(text: &str, rules: Rules) -> Option<std::result::Result<Ask, Refusal>> {
    let (word, rest) = split_command(text, rules)?;
    match (word.as_str(), rest) {
        ("codes" | "list", "") => Some(Ok(Ask::ListCodes)),
        ("explain", "") => Some(Ok(Ask::Explain(None))),
        ("explain", guess) => {
            Some(parse_guess(rules, guess).map(|guess| Ask::Explain(Some(guess))))
        }
        _ => None,
    }
}

/// Prints the hint or the review that `advice` announces.
pub fn print_advice(console: &mut Console, coach: &Coach, advice: Advice, rules: Rules) -> Result {
    match advice {
        Advice::Hint => {
            let Some(hint) = coach.hint().ready() else { return Ok(()) };
            console.print_lines(words::hint(rules, hint, coach.step()))?;
            if coach.step() < Step::Guess {
                console.print_line(Styled::new(Tone::Faint, "Type hint again for more."))?;
            }
            Ok(())
        }
        Advice::Review => print_page(console, coach, rules),
    }
}

/// Prints the page that the `coach` has ready.
pub fn print_page(console: &mut Console, coach: &Coach, rules: Rules) -> Result {
    console.print_paragraphs(words::page(rules, coach).unwrap_or_default())
}
