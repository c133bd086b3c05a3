//! The words that mean the same at every prompt. None of them spells a move, or a code in our
//! own symbols.

use core_scoring::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Hint,
    Undo,
    Redo,
    Review,
    Help,
    Quit,
}

impl Word {
    pub fn of(text: &str) -> Option<Self> {
        Some(match text.to_ascii_lowercase().as_str() {
            "hint" => Self::Hint,
            "undo" | "u" => Self::Undo,
            "redo" => Self::Redo,
            "review" => Self::Review,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            _ => return None,
        })
    }

    /// In the player's own symbols a word may spell a code, and is then one, unless `/` comes first.
    pub fn unless_a_code(text: &str, rules: Rules) -> Option<Self> {
        Self::of(text.strip_prefix('/').unwrap_or(text)).filter(|_| rules.parse_code(text).is_err())
    }

    /// The line of help that says so, where it can happen.
    pub fn escape_help(rules: Rules) -> Option<&'static str> {
        rules.symbols().map(|_| "If one of these words spells a code, type it after a slash: /hint")
    }
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// The first word of `text` in lower case, and the rest.
pub fn split(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}
