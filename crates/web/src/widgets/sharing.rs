//! What the player sends to others: links, results, and their name.

use maud::{Markup, html};
use play::app::Action;
use play::friend::NameError;
use play::stored::Memory;

use crate::ui::Ui;

/// A button that hands `text` to the device's list of apps, or else copies it.
pub fn button(label: &str, text: &str, is_primary: bool) -> Markup {
    html! { button.primary[is_primary] type="button" data-share=(text) { (label) } }
}

/// The `text` to share, and a button that is named "Share `subject`".
pub fn text_box(subject: &str, text: &str) -> Markup {
    html! {
        div.share {
            (button(&format!("Share {subject}"), text, false))
            pre { (text) }
        }
    }
}

/// The form for the name in the player's links. It is sent as soon as the player leaves it.
pub fn name_form(ui: &Ui<'_>) -> Markup {
    html! {
        form.name {
            label {
                span { "Your name" }
                input name="text" maxlength="24" autocomplete="nickname" placeholder="if you like"
                    data-submits value=[&ui.memory.settings().name];
            }
        }
    }
}

/// The action that stores the `text` of the [`name_form`]. A blank one removes the name.
///
/// # Errors
/// If the text is no name.
pub fn rename(text: &str, memory: &Memory) -> Result<Action, NameError> {
    let mut settings = memory.settings().clone();
    settings.name = if text.trim().is_empty() { None } else { Some(text.parse()?) };
    Ok(Action::ChangeSettings(settings))
}
