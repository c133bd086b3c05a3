//! The values that the menu's arrows change.

use ai::link4::{Difficulty, Opponent};
use core_board::Variant;
use play::stored::Settings;

use super::rules::Rule;
use crate::tui::screen::cycled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Opponent,
    Starts,
    Columns,
    Rows,
    Line,
    Rule(Rule),
    Code,
    Puzzles,
    Difficulty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Puzzles {
    New,
    Daily,
    Blunders,
}

/// Whose code is broken in Mastermind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Random,
    Daily,
    Friend,
}

/// The stored settings, and the choices that hold only for now.
pub struct Choices {
    pub settings: Settings,
    pub puzzles: Puzzles,
    pub code: Code,
}

/// A setting as it is shown.
pub struct Shown {
    pub label: &'static str,
    pub value: String,
    /// What the value means, if that needs saying.
    pub detail: Option<String>,
}

impl Setting {
    /// Whether it has any effect, given the other `choices`.
    pub fn matters(self, choices: &Choices) -> bool {
        match self {
            Self::Starts => choices.settings.opponent.is_some(),
            Self::Difficulty => choices.puzzles == Puzzles::New,
            _ => true,
        }
    }

    pub fn change(self, Choices { settings, puzzles, code }: &mut Choices, step: isize) {
        let board = settings.board;
        let resized = |kept: fn(Variant) -> (u32, u32)| {
            cycled(Variant::all().filter(|&other| kept(other) == kept(board)), board, step)
        };
        match self {
            Self::Opponent => {
                settings.opponent =
                    cycled(Settings::opponents().map(Some).chain([None]), settings.opponent, step);
            }
            Self::Starts => settings.computer_starts = !settings.computer_starts,
            Self::Columns => settings.board = resized(|board| (board.height(), board.connect())),
            Self::Rows => settings.board = resized(|board| (board.width(), board.connect())),
            Self::Line => settings.board = resized(Variant::size),
            Self::Rule(rule) => settings.rules = rule.changed(settings.rules, step),
            Self::Code => *code = cycled([Code::Random, Code::Daily, Code::Friend], *code, step),
            Self::Puzzles => {
                *puzzles = cycled([Puzzles::New, Puzzles::Daily, Puzzles::Blunders], *puzzles, step)
            }
            Self::Difficulty => {
                settings.difficulty = cycled(Difficulty::ALL, settings.difficulty, step)
            }
        }
    }

    pub fn show(self, Choices { settings, puzzles, code }: &Choices) -> Shown {
        let Settings { board, rules, difficulty, .. } = *settings;
        let (label, value, detail) = match self {
            Self::Opponent => {
                let (name, summary) = opponent(settings);
                ("Opponent", name, Some(summary))
            }
            Self::Starts => {
                ("Starts", if settings.computer_starts { "computer" } else { "you" }.into(), None)
            }
            Self::Columns => ("Columns", board.width().to_string(), None),
            Self::Rows => ("Rows", board.height().to_string(), None),
            Self::Line => ("In a row", board.connect().to_string(), None),
            Self::Rule(rule) => {
                let (label, value) = rule.shown(rules);
                (label, value, None)
            }
            Self::Code => {
                let (name, detail) = match code {
                    Code::Random => ("a random one", "set by the computer"),
                    Code::Daily => ("today's", "the same for everybody, with a result to share"),
                    Code::Friend => ("a friend's", "two players take turns, and keep a score"),
                };
                ("Code", name.into(), Some(detail.into()))
            }
            Self::Puzzles => {
                let (name, detail) = match puzzles {
                    Puzzles::New => ("new ones", "as many as you like"),
                    Puzzles::Daily => ("today's", "the same for everybody"),
                    Puzzles::Blunders => ("my blunders", "from your latest games"),
                };
                ("Puzzles", name.into(), Some(detail.into()))
            }
            Self::Difficulty => {
                let detail = match difficulty.moves().into_inner() {
                    (least, most) if least == most => format!("see {most} of your moves ahead"),
                    (least, most) => format!("see {least} to {most} of your moves ahead"),
                };
                ("Difficulty", format!("{difficulty} of 5"), Some(detail))
            }
        };
        Shown { label, value, detail }
    }
}

/// The opponent's name, and how it plays.
fn opponent(settings: &Settings) -> (String, String) {
    match settings.opponent {
        None => ("a friend".into(), "two players at one keyboard".into()),
        Some(Opponent::Perfect) if settings.board != Variant::STANDARD => {
            ("perfect".into(), "proves what it can in a second".into())
        }
        Some(opponent @ Opponent::Level(level)) => {
            (format!("level {}", level.get()), opponent.summary())
        }
        Some(opponent) => (opponent.to_string(), opponent.summary()),
    }
}
