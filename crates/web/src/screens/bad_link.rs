//! The screen for a link that cannot be read.

use maud::{Markup, html};
use play::app::View;
use play::text::Styled;

use super::screen_view::ScreenView;
use crate::ui::{Ui, styled};

/// Says what is wrong with a link, and leads to the home page.
pub struct BadLinkView {
    /// What is wrong, as a phrase for the player.
    pub cause: String,
}

impl View for BadLinkView {}

impl ScreenView for BadLinkView {
    fn title(&self) -> String {
        "This link does not work".into()
    }

    fn draw(&self, _: &Ui<'_>) -> Markup {
        html! {
            section.page.card {
                h1 { (self.title()) }
                p { (styled(&Styled::warning(&self.cause))) }
                p { "It may have been cut short or changed on its way to you." }
                div.controls { a.button.primary href="?" { "Choose a game" } }
            }
        }
    }
}
