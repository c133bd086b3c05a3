//! What every screen does.

use core_board::Cell;
use play::{Activity, Breakdown, Finished, Job, Record};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::paint::{Canvas, LEAST};
use super::spot::Spot;

/// Letters arrive in lower case. A click on the name of a key is that key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    Key(KeyCode),
    Point(Spot),
    Click(Spot),
    /// The wheel, by so many notches down.
    Scroll(isize),
    /// Text, which is never taken for keys.
    Paste(&'a str),
}

impl Input<'_> {
    /// Whether the player has done something, after which a notice is old.
    pub fn is_deliberate(self) -> bool {
        !matches!(self, Self::Point(_))
    }

    /// The cell under the pointer.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Point(Spot::Cell(cell)) | Self::Click(Spot::Cell(cell)) => Some(cell),
            _ => None,
        }
    }
}

pub enum Action {
    Stay,
    /// Stay, with a new game in the place of this one.
    Keep(Record),
    Open(Box<Activity>),
    /// Open this game, whose outside program the player has agreed to.
    Run(Record),
    /// To the screen that opened this one, or else to the menu.
    Back,
    Quit,
}

impl Action {
    /// What a key does on any screen that has no other use for it.
    pub fn of(input: Input<'_>) -> Self {
        match input {
            Input::Key(KeyCode::Char('q')) => Self::Quit,
            Input::Key(KeyCode::Esc) => Self::Back,
            _ => Self::Stay,
        }
    }

    pub fn open(activity: Activity) -> Self {
        Self::Open(Box::new(activity))
    }
}

/// A screen turns input into the commands of its session, and draws that.
pub trait Screen {
    fn draw(&self, canvas: &mut Canvas<'_>);

    fn handle(&mut self, input: Input<'_>) -> Action;

    /// How much of the `window` it takes, in the middle.
    fn size(&self, _window: Size) -> Size {
        LEAST
    }

    fn job(&self) -> Option<Job> {
        None
    }

    fn accept(&mut self, _finished: Finished) -> Result<(), Breakdown> {
        Ok(())
    }

    fn record(&self) -> Option<Record> {
        None
    }

    /// What to print when the program ends, if this is no game and yet has work to return to.
    fn parting(&self) -> Option<String> {
        None
    }

    /// Whether it only shows what is stored, so that it is made afresh each time.
    fn is_a_view(&self) -> bool {
        false
    }

    fn is_animating(&self) -> bool {
        false
    }

    fn next_frame(&mut self) -> Result<(), Breakdown> {
        Ok(())
    }
}

/// The item that is `step` round from `current` among `choices`, of which there are some.
pub fn cycled<T: Copy + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    current: T,
    step: isize,
) -> T {
    let choices: Vec<T> = choices.into_iter().collect();
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize]
}

/// The first of `room` items around the one with `index`, in a list of `len`.
pub fn first_shown(index: usize, room: usize, len: usize) -> usize {
    index.saturating_sub(room / 2).min(len.saturating_sub(room))
}
