//! What the mouse can point at. A screen names these as it draws, so it needs no geometry later.

use core_board::Cell;
use core_scoring::Color;
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Key(KeyCode),
    Cell(Cell),
    /// The item with this index in the screen's list.
    Item(usize),
    /// A colour to choose.
    Color(Color),
    /// In the clue with this index, the peg at this place.
    Peg(usize, usize),
    /// An arrow that moves the setting with this index by this step.
    Arrow(usize, isize),
    /// In the line of play with this index, the position after so many moves.
    Move(usize, usize),
}

impl Spot {
    /// The key that a footer calls `name`.
    pub fn key_named(name: &str) -> Option<Self> {
        Some(Self::Key(match name {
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
            _ if name.starts_with('F') => KeyCode::F(name[1..].parse().ok()?),
            _ => KeyCode::Char(name.parse().ok()?),
        }))
    }
}
