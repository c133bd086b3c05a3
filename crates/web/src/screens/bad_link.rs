//! What a link that cannot be read leads to.

use maud::{Markup, html};
use play::text::Styled;

use super::Screen;
use crate::ui::{Ui, styled};

pub struct BadLink(pub String);

impl Screen for BadLink {
    fn title(&self) -> String {
        "This link does not work".into()
    }

    fn view(&self, _: &Ui<'_>) -> Markup {
        html! {
            section.page.card {
                h1 { (self.title()) }
                p { (styled(&Styled::warning(&self.0))) }
                p { "It may have been cut short or changed on its way to you." }
                div.controls { a.button.primary href="?" { "Choose a game" } }
            }
        }
    }
}
