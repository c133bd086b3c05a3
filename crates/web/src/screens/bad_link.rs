//! The screen for a link that cannot be opened.

use maud::{Markup, html};
use play::app::View;
use play::friend::LinkError;
use play::stored::Slot;
use play::text::Styled;

use super::screen_view::ScreenView;
use crate::ui::{Ui, UiAction, styled};

/// Says what is wrong with a link, and leads on.
pub enum BadLinkView {
    /// The link cannot be read, for the cause in this phrase.
    Unreadable(String),
    /// A friend's link cannot be followed. It belongs to the game in this slot, if to any.
    FromFriend(LinkError, Option<Slot>),
}

impl View for BadLinkView {}

impl ScreenView for BadLinkView {
    fn title(&self) -> String {
        "This link does not work".into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let (cause, remark, game) = match self {
            Self::Unreadable(cause) => (
                Styled::warning(cause),
                "It may have been cut short or changed on its way to you.",
                None,
            ),
            Self::FromFriend(cause, game) => {
                (Styled::warning(cause), "None of your games has changed.", *game)
            }
        };
        html! {
            section.page.card {
                h1 { (self.title()) }
                p { (styled(&cause)) }
                p { (remark) }
                div.controls {
                    @if let Some(game) = game {
                        (ui.button("Open the game", UiAction::open(game)).primary())
                    }
                    a.button.primary[game.is_none()] href="?" { "Choose a game" }
                }
            }
        }
    }
}
