//! The words that mean the same at every prompt. None of them spells a code or a move.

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
