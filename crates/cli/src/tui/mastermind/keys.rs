//! The keys of the Mastermind screens, which give way to the player's own symbols.

use core_scoring::{Color, Rules};
use ratatui::crossterm::event::KeyCode;

use crate::tui::paint::Key;
use crate::tui::screen::{Action, Input};
use crate::tui::spot::Spot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Review,
    GiveUp,
    Quit,
}

impl Shortcut {
    const ALL: [Self; 5] = [Self::Undo, Self::Redo, Self::Review, Self::GiveUp, Self::Quit];

    /// Its letter, or a function key where that letter is a peg, and what it does.
    pub fn key(self, rules: Rules) -> Key<'static> {
        let (letter, stand_in, effect) = match self {
            Self::Undo => ("u", "F2", "undo"),
            Self::Redo => ("z", "F3", "redo"),
            Self::Review => ("v", "F4", "review"),
            Self::GiveUp => ("x", "F5", "give up"),
            Self::Quit => ("q", "F6", "quit"),
        };
        let is_a_peg = letter.chars().any(|letter| rules.color(letter).is_some());
        (if is_a_peg { stand_in } else { letter }, effect)
    }

    pub fn of(input: Input<'_>, rules: Rules) -> Option<Self> {
        let Input::Key(pressed) = input else { return None };
        Self::ALL
            .into_iter()
            .find(|shortcut| Spot::key_named(shortcut.key(rules).0) == Some(Spot::Key(pressed)))
    }
}

/// [`Action::of`], with the key that quits under `rules`.
pub fn leaving(input: Input<'_>, rules: Rules) -> Action {
    match input {
        Input::Key(KeyCode::Esc) => Action::Back,
        _ if Shortcut::of(input, rules) == Some(Shortcut::Quit) => Action::Quit,
        _ => Action::Stay,
    }
}

/// The digit that chooses `color`, from 1, unless digits are pegs themselves.
pub fn number_key(rules: Rules, color: Color) -> Option<char> {
    let has_digits = rules.colors().iter().any(|&color| rules.symbol(color).is_ascii_digit());
    char::from_digit((color.index() as u32 + 1) % 10, 10).filter(|_| !has_digits)
}
