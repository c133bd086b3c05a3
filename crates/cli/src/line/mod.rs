//! The line interface: prompts on a terminal, and a readable transcript through a pipe.

pub mod crack;
pub mod link4;
pub mod mastermind;

use crate::console::Console;
use crate::failure::{Failure, Result};

/// The words that mean the same at every prompt. None of them spells a code or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Hint,
    Undo,
    Redo,
    Review,
    Help,
    Quit,
}

impl Word {
    fn of(text: &str) -> Option<Self> {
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

fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// Prints the command that resumes an unfinished game.
pub fn say_resume(console: &mut Console, command: Option<String>) -> Result {
    command.map_or(Ok(()), |command| console.say(format_args!("Resume with: {command}")))
}

/// Passes on how a game was left, after printing its resume command.
fn leave(console: &mut Console, outcome: Result, command: Option<String>) -> Result {
    if matches!(outcome, Err(Failure::OutputClosed)) {
        return outcome;
    }
    let said = say_resume(console, command);
    outcome.and(said)
}
