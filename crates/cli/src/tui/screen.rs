//! What every screen does.

use ratatui::crossterm::event::KeyCode;

use super::paint::Canvas;
use crate::failure::Result;
use crate::session::Session;

/// Letters arrive in lower case, and mouse positions are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Point(u16, u16),
    Click(u16, u16),
}

pub enum Action {
    Stay,
    /// To the menu, or from the menu back to the game.
    Switch,
    Play(Box<Session>),
    Quit,
}

impl Action {
    /// What a key does on any screen that has no other use for it.
    pub fn of(input: Input) -> Self {
        match input {
            Input::Key(KeyCode::Char('q')) => Self::Quit,
            Input::Key(KeyCode::Esc) => Self::Switch,
            _ => Self::Stay,
        }
    }
}

pub trait Screen {
    fn draw(&self, canvas: &mut Canvas<'_>);

    fn handle(&mut self, input: Input) -> Action;

    /// Takes in finished searches and starts the ones that are due.
    fn update(&mut self) -> Result {
        Ok(())
    }

    fn is_animating(&self) -> bool {
        false
    }

    fn next_frame(&mut self) {}

    /// The command that resumes this screen's game, if it is unfinished.
    fn resume_command(&self) -> Option<String> {
        None
    }
}
