//! The screen before a game against an outside program. Such a game can only have been
//! imported from the terminal.

use maud::{Markup, html};
use play::Record;
use play::app::{Action, View};
use play::text::printable;

use super::screen_view::ScreenView;
use crate::ui::{Ui, UiAction};

/// Says that a browser cannot run the game's opponent, and offers to open the game anyway.
pub struct ConsentView {
    pub game: Record,
}

impl View for ConsentView {}

impl ScreenView for ConsentView {
    fn title(&self) -> String {
        "This opponent cannot play here".into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        html! {
            section.page.card {
                h1 { (self.title()) }
                p { (printable(&self.game.title())) "." }
                p {
                    "Outside programs run only in the terminal. Here you can look at the game and "
                    "review it, but the program will not reply."
                }
                div.controls {
                    (ui.button("Open it anyway", UiAction::App(Action::AllowProgram)).primary())
                    a.button href="?" { "Choose a game" }
                }
            }
        }
    }
}
