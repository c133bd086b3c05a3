//! The player's settings, as the home page offers them.

use maud::{Markup, html};
use play::app::{Action, MenuItem, Setting};
use play::mastermind::words;

use crate::ui::{SelectOption, Ui, UiAction, styled};

/// A drop-down list for each setting that changes any of these menu `items`.
pub fn for_items(ui: &Ui<'_>, items: &[MenuItem]) -> Markup {
    let is_used = |setting: &Setting| items.iter().any(|item| item.settings().contains(setting));
    let settings: Vec<Setting> = Setting::ALL.iter().copied().filter(is_used).collect();
    html! {
        div.settings {
            @for &setting in &settings { (drop_down(ui, setting)) }
        }
        @if settings.contains(&Setting::Symbols) { (own_colors_form(ui)) }
    }
}

/// The choices of `setting`. If its value needs explaining, it takes a whole row, with the
/// explanation below.
fn drop_down(ui: &Ui<'_>, setting: Setting) -> Markup {
    let settings = ui.memory.settings();
    let mut options = Vec::new();
    for choice in setting.choices(settings) {
        options.push(SelectOption {
            label: choice.label,
            is_selected: choice.is_current,
            action: UiAction::App(Action::ChangeSettings(choice.settings)),
        });
    }

    let detail = setting.detail(settings);
    html! {
        div.wide[detail.is_some()] {
            (ui.select(setting.label(), options))
            @if let Some(detail) = detail { p.detail.faint { (detail) } }
        }
    }
}

/// The form in which the player types symbols of their own. The line below it says why those were
/// refused, or else what the rules are.
fn own_colors_form(ui: &Ui<'_>) -> Markup {
    let settings = ui.memory.settings();
    html! {
        form.fields {
            label.field {
                span { "Your own colours" }
                input name="text" required maxlength="400" autocapitalize="none"
                    placeholder="red, green, black or 123456" value=[settings.own_symbols()];
            }
            button { "Use" }
        }
        p.outcome role="status" {
            @if let Some(notice) = &ui.transient.notice {
                (styled(notice))
            } @else {
                span.faint { (settings.rules) ". " }
                @if let Some(legend) = words::legend(settings.rules) { (styled(&legend)) }
            }
        }
    }
}
