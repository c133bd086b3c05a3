//! The words that mean the same at every prompt. None of them spells a move, or a code in the
//! built-in symbols.

use core_scoring::Rules;

/// A word that every prompt understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Hint,
    Undo,
    Redo,
    Review,
    Help,
    Quit,
}

impl Keyword {
    /// The keyword that `text` is, in upper or lower case.
    pub fn parse(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "hint" => Some(Self::Hint),
            "undo" | "u" => Some(Self::Undo),
            "redo" => Some(Self::Redo),
            "review" => Some(Self::Review),
            "help" | "h" | "?" => Some(Self::Help),
            "quit" | "q" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }

    /// The keyword that `text` is in a game of Mastermind. With the player's own symbols, a word
    /// may spell a code. It then counts as that code, unless a slash comes before it.
    pub fn parse_unless_code(text: &str, rules: Rules) -> Option<Self> {
        if rules.parse_code(text).is_ok() {
            return None;
        }
        Self::parse(text.strip_prefix('/').unwrap_or(text))
    }

    /// The line of help about that slash, if `rules` have the player's own symbols.
    pub fn slash_help(rules: Rules) -> Option<&'static str> {
        const HELP: &str = "If one of these words spells a code, type it after a slash: /hint";
        rules.symbols().is_some().then_some(HELP)
    }
}

/// Whether `text` says yes, or `None` if it says neither yes nor no.
pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// Splits `text` into its first word, in lower case, and the rest.
pub fn split_first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}
