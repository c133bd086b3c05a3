//! The terminal's events as input.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::screen::Input;
use super::spot::Spot;
use crate::system::failure::{Failure, Result};

/// `spots` are those of the latest frame. Ctrl-C and Ctrl-D end the program.
pub fn input<'a>(event: &'a Event, spots: &[(Rect, Spot)]) -> Result<Option<Input<'a>>> {
    Ok(match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c') => return Err(Failure::Interrupted),
            KeyCode::Char('d') => return Err(Failure::Left),
            KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
            KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
            _ => None,
        },
        Event::Key(key) => Some(Input::Key(
            key.code
                .as_char()
                .map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase())),
        )),
        Event::Mouse(mouse) => {
            let pointer = Position::new(mouse.column, mouse.row);
            let spot =
                spots.iter().rfind(|(place, _)| place.contains(pointer)).map(|&(_, spot)| spot);
            match (mouse.kind, spot) {
                (MouseEventKind::Down(MouseButton::Left), Some(Spot::Key(key))) => {
                    Some(Input::Key(key))
                }
                (MouseEventKind::Down(MouseButton::Left), _) => spot.map(Input::Click),
                (MouseEventKind::Moved, _) => spot.map(Input::Point),
                (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
                (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
                _ => None,
            }
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    })
}
