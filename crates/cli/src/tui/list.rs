//! Moving in a long list, and making room for it.

use std::cell::Cell;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use crate::tui::paint::{FOOT_ROWS, LEAST};
use crate::tui::screen::Input;

const PAGE: isize = 10;

/// How far a view is scrolled. Only drawing tells how far it can be.
#[derive(Default)]
pub struct Scroll {
    rows: usize,
    /// As of the latest frame.
    most: Cell<usize>,
}

impl Scroll {
    /// The rows to skip in a frame that can skip `most`.
    pub fn up_to(&self, most: usize) -> usize {
        self.most.set(most);
        self.rows.min(most)
    }

    pub fn by(&mut self, rows: isize) {
        self.rows = self.rows.saturating_add_signed(rows).min(self.most.get());
    }
}

/// How far `input` moves in a list.
pub fn step(input: Input<'_>) -> Option<isize> {
    use KeyCode::{Char, Down, End, Home, PageDown, PageUp, Up};
    Some(match input {
        Input::Key(Up | Char('k')) => -1,
        Input::Key(Down | Char('j')) => 1,
        Input::Key(PageUp) => -PAGE,
        Input::Key(PageDown) => PAGE,
        Input::Key(Home) => isize::MIN,
        Input::Key(End) => isize::MAX,
        Input::Scroll(notches) => notches,
        _ => return None,
    })
}

/// A canvas for a body of so many `rows`, as far as the `window` has room.
pub fn tall_enough(window: Size, rows: usize) -> Size {
    let wanted = u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(2 + FOOT_ROWS);
    Size::new(LEAST.width, wanted.clamp(LEAST.height, window.height))
}
