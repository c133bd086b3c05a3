//! Asks before a stored game runs an outside program.

use play::Record;
use play::app::{Action, View};
use play::stored::Memory;
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::view::{Response, ScreenView};

/// Shows the program that `game` would run, and waits for a yes.
pub struct ConsentView {
    pub game: Record,
}

impl View for ConsentView {}

impl ScreenView for ConsentView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        canvas.title("Run a program?", "");
        let program = Styled::new(Tone::Strong, self.game.outside_program().unwrap_or_default());
        let lead = Styled::from("This game is against an outside program:");
        canvas.paragraphs(1, 2, [lead, Styled::default(), program]);

        let mut footer = Footer::default();
        footer.add("y", "run it");
        footer.add_exits("menu");
        footer.draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        match input {
            Input::Key(KeyCode::Char('y')) => Response::Perform(Action::AllowProgram),
            Input::Key(KeyCode::Char('n')) => Response::Perform(Action::Back),
            _ => Response::default_for(input),
        }
    }
}
