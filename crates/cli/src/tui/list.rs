//! Selecting and scrolling in a list, and making room for a long one.

use std::cell::Cell;
use std::ops::Range;

use play::text::Tone;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::canvas::{BOTTOM_ROWS, MIN_SIZE};
use super::input::Input;

/// The first row of a list, under the title and a blank row.
pub const TOP: u16 = 2;
const ROWS_PER_PAGE: isize = 10;

/// How far a view is scrolled.
#[derive(Default)]
pub struct Scroll {
    rows: usize,
    /// How far the latest frame could be scrolled. Only drawing can tell that, so drawing sets it.
    limit: Cell<usize>,
}

impl Scroll {
    /// The rows to skip in a frame that can be scrolled by `limit` rows. It remembers that limit.
    pub fn offset_within(&self, limit: usize) -> usize {
        self.limit.set(limit);
        self.rows.min(limit)
    }

    pub fn move_by(&mut self, rows: isize) {
        self.rows = self.rows.saturating_add_signed(rows).min(self.limit.get());
    }
}

/// How many rows `input` moves down a list, or `None` if it is no such input.
pub fn movement(input: Input<'_>) -> Option<isize> {
    use KeyCode::{Char, Down, End, Home, PageDown, PageUp, Up};
    match input {
        Input::Key(Up | Char('k')) => Some(-1),
        Input::Key(Down | Char('j')) => Some(1),
        Input::Key(PageUp) => Some(-ROWS_PER_PAGE),
        Input::Key(PageDown) => Some(ROWS_PER_PAGE),
        Input::Key(Home) => Some(isize::MIN),
        Input::Key(End) => Some(isize::MAX),
        Input::Scroll(notches) => Some(notches),
        _ => None,
    }
}

/// The item that comes `steps` after `current` among `items`, wrapping round at both ends.
pub fn cycle<T: Copy + PartialEq>(
    items: impl IntoIterator<Item = T>,
    current: T,
    steps: isize,
) -> T {
    let items: Vec<T> = items.into_iter().collect();
    let Some(index) = items.iter().position(|&item| item == current) else {
        return items.first().copied().unwrap_or(current);
    };
    items[(index as isize + steps).rem_euclid(items.len() as isize) as usize]
}

/// The indices to show of a list with `length` items, if there is `room` for only so many. The
/// `selected` one is as near the middle as it can be.
pub fn visible_range(selected: usize, room: usize, length: usize) -> Range<usize> {
    let first = selected.saturating_sub(room / 2).min(length.saturating_sub(room));
    first..length.min(first + room)
}

/// The mark before an item of a list, and the tone of that item.
pub fn selection_mark(is_selected: bool) -> (char, Tone) {
    if is_selected { ('▶', Tone::Good) } else { (' ', Tone::Plain) }
}

/// The size of a view that shows this many `rows`, as far as the `window` has room for them.
pub fn size_for_rows(window: Size, rows: usize) -> Size {
    let wanted = u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(TOP + BOTTOM_ROWS);
    Size::new(MIN_SIZE.width, wanted.clamp(MIN_SIZE.height, window.height))
}
