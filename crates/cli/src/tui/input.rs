//! Turns the terminal's events into the input that views handle.

use core_board::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::target::Target;
use crate::system::failure::{Failure, Result};

/// Something that the player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A key, with any letter in lower case. A click on the name of a key counts as that key.
    Key(KeyCode),
    /// The mouse has moved onto this target.
    Hover(Target),
    Click(Target),
    /// The wheel has turned by this many notches, where down is positive.
    Scroll(isize),
    /// Pasted text, which is never taken for keys.
    Paste(&'a str),
}

impl<'a> Input<'a> {
    /// The input that `event` stands for, given the `targets` of the latest frame. Ctrl-C and
    /// Ctrl-D give the failure that ends the program.
    pub fn from_event(event: &'a Event, targets: &[(Rect, Target)]) -> Result<Option<Self>> {
        match event {
            Event::Key(key) => Self::from_key(key),
            Event::Mouse(mouse) => Ok(Self::from_mouse(mouse, targets)),
            Event::Paste(text) => Ok(Some(Self::Paste(text))),
            _ => Ok(None),
        }
    }

    fn from_key(key: &KeyEvent) -> Result<Option<Self>> {
        // Windows reports the release of a key too.
        if key.kind == KeyEventKind::Release {
            return Ok(None);
        }
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let code = match key.code {
            KeyCode::Char('c') if has_control => return Err(Failure::Interrupted),
            KeyCode::Char('d') if has_control => return Err(Failure::Quit),
            // Some terminals send Enter and Backspace as these control characters.
            KeyCode::Char('j') if has_control => KeyCode::Enter,
            KeyCode::Char('h') if has_control => KeyCode::Backspace,
            _ if has_control => return Ok(None),
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        Ok(Some(Self::Key(code)))
    }

    fn from_mouse(mouse: &MouseEvent, targets: &[(Rect, Target)]) -> Option<Self> {
        let pointer = Position::new(mouse.column, mouse.row);
        // The target that was drawn last lies on top.
        let topmost = targets.iter().rfind(|(area, _)| area.contains(pointer));
        let target = topmost.map(|&(_, target)| target);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => match target? {
                Target::Key(key) => Some(Self::Key(key)),
                other => Some(Self::Click(other)),
            },
            MouseEventKind::Moved => target.map(Self::Hover),
            MouseEventKind::ScrollUp => Some(Self::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Self::Scroll(1)),
            _ => None,
        }
    }

    /// Whether this is more than a move of the mouse. Such input dismisses a notice.
    pub fn is_deliberate(self) -> bool {
        !matches!(self, Self::Hover(_))
    }

    /// The cell of the Link 4 board that is under the pointer, if any.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Hover(Target::Cell(cell)) | Self::Click(Target::Cell(cell)) => Some(cell),
            _ => None,
        }
    }
}
