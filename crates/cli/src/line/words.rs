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
