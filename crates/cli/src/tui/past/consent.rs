//! Asking before a stored game runs a program.

use play::Record;
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

/// A stored game against an outside program, which waits for a yes.
pub struct Consent(pub Record);

impl Screen for Consent {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.title("Run a program?", "");
        let program = Styled::new(Tone::Strong, self.0.outside_program().unwrap_or_default());
        canvas.put_all(
            1,
            2,
            ["This game is against an outside program:".into(), "".into(), program],
        );
        canvas.keys([Some(("y", "run it"))], Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        match input {
            Input::Key(KeyCode::Char('y')) => Action::Run(self.0.clone()),
            Input::Key(KeyCode::Char('n')) => Action::Back,
            _ => Action::of(input),
        }
    }

    fn is_a_view(&self) -> bool {
        true
    }
}
