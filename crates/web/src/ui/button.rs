//! A button, with a builder for its shortcut and its state.

use maud::{Markup, Render, html};

/// A button that is ready to be drawn. [`Ui::button`](super::Ui::button) makes one.
pub struct Button<'a> {
    label: &'a str,
    action_index: usize,
    key: Option<&'a str>,
    is_primary: bool,
    is_enabled: bool,
    is_repeatable: bool,
    /// Whether a toggle is on. It is `None` for a button that is no toggle.
    is_pressed: Option<bool>,
}

impl<'a> Button<'a> {
    pub(super) fn new(label: &'a str, action_index: usize) -> Self {
        Self {
            label,
            action_index,
            key: None,
            is_primary: false,
            is_enabled: true,
            is_repeatable: false,
            is_pressed: None,
        }
    }

    /// Gives the button a shortcut. `key` is the browser's name for it, such as `u` or `ArrowLeft`.
    pub fn key(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Makes the button stand out as the likely next step, which Enter takes too.
    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Lets quick presses all count, as for a button that steps through a list. On any other
    /// button, the second tap of a double tap is ignored.
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    /// Dims the button unless `is_enabled`. A dimmed button keeps the focus and still sends its
    /// action, so that the player hears why that is refused.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Makes the button a toggle, which is on if `is_pressed`.
    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }
}

impl Render for Button<'_> {
    fn render(&self) -> Markup {
        let tooltip = self.key.map(|key| format!("Key: {key}"));
        let aria_disabled = (!self.is_enabled).then_some(true);
        html! {
            button.primary[self.is_primary] type="button" data-do=(self.action_index)
                data-key=[self.key] data-repeat[self.is_repeatable] title=[tooltip]
                aria-disabled=[aria_disabled] aria-pressed=[self.is_pressed] {
                (self.label)
            }
        }
    }
}
