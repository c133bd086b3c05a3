//! The keys for commands in the views of Mastermind.
//!
//! A player's own symbols may use any letter for a peg. A command whose letter is taken moves to a
//! function key.

use core_scoring::{Color, Rules};
use play::app::Action;
use ratatui::crossterm::event::KeyCode;

use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::target::key_named;
use crate::tui::view::Response;

/// The key that fills the rest of the row. No symbol can take it, nor the next.
pub const FILL_KEY: char = '*';
/// The key after which a colour's key crosses that colour out.
pub const CROSS_OUT_KEY: char = '-';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Review,
    GiveUp,
    Quit,
    ListCodes,
    Explain,
}

impl Shortcut {
    const ALL: [Self; 7] = [
        Self::Undo,
        Self::Redo,
        Self::Review,
        Self::GiveUp,
        Self::Quit,
        Self::ListCodes,
        Self::Explain,
    ];

    /// The shortcut whose key under `rules` is `input`, if any.
    pub fn of(input: Input<'_>, rules: Rules) -> Option<Self> {
        let Input::Key(pressed) = input else { return None };
        Self::ALL.into_iter().find(|shortcut| key_named(shortcut.key_name(rules)) == Some(pressed))
    }

    /// The name of this shortcut's key under `rules`.
    pub fn key_name(self, rules: Rules) -> &'static str {
        let (letter, function_key) = match self {
            Self::Undo => ("u", "F2"),
            Self::Redo => ("z", "F3"),
            Self::Review => ("v", "F4"),
            Self::GiveUp => ("x", "F5"),
            Self::Quit => ("q", "F6"),
            Self::ListCodes => ("l", "F7"),
            Self::Explain => ("e", "F8"),
        };
        let is_peg = letter.chars().any(|symbol| rules.color(symbol).is_some());
        if is_peg { function_key } else { letter }
    }

    /// What this shortcut does, in a word or two.
    pub fn effect(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Review => "review",
            Self::GiveUp => "give up",
            Self::Quit => "quit",
            Self::ListCodes => "list codes",
            Self::Explain => "explain",
        }
    }

    /// Adds this shortcut to `footer`, if it `works` at the moment.
    pub fn add_if(self, works: bool, footer: &mut Footer, rules: Rules) {
        footer.add_if(works, self.key_name(rules), self.effect());
    }
}

/// The same as [`Response::default_for`], but with the key that quits under `rules`.
pub fn default_response(input: Input<'_>, rules: Rules) -> Response {
    if input == Input::Key(KeyCode::Esc) {
        Response::Perform(Action::Back)
    } else if Shortcut::of(input, rules) == Some(Shortcut::Quit) {
        Response::Quit
    } else {
        Response::Stay
    }
}

/// The digit that chooses `color`: 1 for the first colour, and 0 for the tenth. There is none if
/// digits are pegs themselves.
pub fn number_key(rules: Rules, color: Color) -> Option<char> {
    if rules.colors().iter().any(|&color| rules.symbol(color).is_ascii_digit()) {
        return None;
    }
    char::from_digit((color.index() as u32 + 1) % 10, 10)
}
