//! What the mouse can point at.
//!
//! A view names its targets while it draws, so it needs no geometry when it handles a click.

use core_board::Cell;
use core_scoring::Color;
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A button, or the name of a key. A click on it presses this key.
    Key(KeyCode),
    /// A cell of the Link 4 board.
    Cell(Cell),
    /// The item with this index in the view's list, or the hole with this index in a row of pegs.
    Item(usize),
    /// A colour to choose in Mastermind.
    Color(Color),
    /// A peg of an earlier guess, by the index of its clue and its place in the code.
    Peg { clue: usize, place: usize },
    /// An arrow in the menu, which moves the setting with this index by this many steps.
    Arrow { setting: usize, steps: isize },
    /// On the analysis board, the position after this many moves of the line with this index.
    Move { line: usize, moves: usize },
}

/// The key that a footer calls `name`, or `None` for a name such as `1-7`.
pub fn key_named(name: &str) -> Option<KeyCode> {
    Some(match name {
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Backspace" => KeyCode::Backspace,
        "Space" => KeyCode::Char(' '),
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "←" => KeyCode::Left,
        "→" => KeyCode::Right,
        "↑" => KeyCode::Up,
        "↓" => KeyCode::Down,
        _ => match name.strip_prefix('F') {
            Some(number) => KeyCode::F(number.parse().ok()?),
            None => KeyCode::Char(name.parse().ok()?),
        },
    })
}
