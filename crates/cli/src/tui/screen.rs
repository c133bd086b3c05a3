//! What the screen of every game does.

use play::{Breakdown, Finished, Job, Record};
use ratatui::crossterm::event::KeyCode;

use super::paint::Canvas;

/// Letters arrive in lower case, and mouse positions are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    Key(KeyCode),
    Point(u16, u16),
    Click(u16, u16),
    /// Text, which is never taken for keys.
    Paste(&'a str),
}

pub enum Action {
    Stay,
    /// Stay, and put this game, which the screen has replaced, on the shelf.
    Keep(Record),
    ToMenu,
    Quit,
}

impl Action {
    /// What a key does on any screen that has no other use for it.
    pub fn of(input: Input<'_>) -> Self {
        match input {
            Input::Key(KeyCode::Char('q')) => Self::Quit,
            Input::Key(KeyCode::Esc) => Self::ToMenu,
            _ => Self::Stay,
        }
    }
}

/// A screen turns input into the commands of its session, and draws that.
pub trait Screen {
    fn draw(&self, canvas: &mut Canvas<'_>);

    fn handle(&mut self, input: Input<'_>) -> Action;

    fn job(&self) -> Option<Job>;

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown>;

    fn record(&self) -> Record;

    fn is_animating(&self) -> bool {
        false
    }

    fn next_frame(&mut self) -> Result<(), Breakdown> {
        Ok(())
    }
}

/// `index` moved by `step` round a list of `len`.
pub fn cycle(index: usize, step: isize, len: usize) -> usize {
    (index as isize + step).rem_euclid(len as isize) as usize
}
