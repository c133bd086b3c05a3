//! The layout that all screens with a board share.
//!
//! The board, the sentences about it and its controls are always in view together. The rest is a
//! panel beside them if the window is large, and otherwise a sheet that opens over them.

use maud::{Markup, html};

use crate::ui::{Button, Ui, UiAction};

/// A board that has been drawn.
pub struct DrawnBoard {
    pub markup: Markup,
    /// Its height for a width of 1, from which the style sheet works out the room that it needs.
    pub aspect: f32,
}

/// A page that the player has asked for, such as a review. It takes the place of the panel.
pub struct OpenPage {
    pub title: &'static str,
    pub contents: Markup,
    pub close: UiAction,
}

/// The parts of a screen with a board.
pub struct PlayLayout {
    pub title: String,
    /// The status line, and any more that there is to say about the board.
    pub sentences: Markup,
    /// Whether those are more than a line or two, so that a small board must shrink for them.
    pub is_wordy: bool,
    pub board: DrawnBoard,
    /// The controls that change the board.
    pub tray: Markup,
    /// All the rest.
    pub panel: Markup,
    pub page: Option<OpenPage>,
}

impl PlayLayout {
    pub fn draw(self, ui: &Ui<'_>) -> Markup {
        let has_sheet = self.page.is_some() || ui.transient.is_sheet_open;
        let sheet_button = self.sheet_button(ui);
        html! {
            section.play.wordy[self.is_wordy].has-sheet[has_sheet]
                style={ "--aspect:" (self.board.aspect) } {
                div.top { h1 { (self.title) } (sheet_button) }
                // The parts that can scroll take the focus, so that the keyboard can scroll them.
                div.say role="group" aria-label="About the board" tabindex="0" {
                    div { (self.sentences) }
                }
                div.board { (self.board.markup) }
                div.tray { (self.tray) }
                div.panel.card role="group" aria-label="More" tabindex="0" {
                    @match self.page {
                        Some(page) => {
                            div.heading {
                                h2 { (page.title) }
                                (ui.button("Close", page.close).key("Escape"))
                            }
                            (page.contents)
                        },
                        None => (self.panel),
                    }
                }
            }
        }
    }

    fn sheet_button(&self, ui: &Ui<'_>) -> Button<'static> {
        match &self.page {
            Some(page) => ui.button("Close", page.close.clone()).key("Escape"),
            None if ui.transient.is_sheet_open => {
                ui.button("Close", UiAction::ToggleSheet).key("Escape")
            }
            None => ui.button("More", UiAction::ToggleSheet),
        }
    }
}
