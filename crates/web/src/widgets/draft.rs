//! The draft, which is the code that a player puts together, and the buttons that edit it.

use core_scoring::{Color, Rules};
use maud::{Markup, html};
use play::Refusal;
use play::mastermind::{Draft, Hole};

use super::mastermind_board::{color_name, peg};
use crate::ui::{Button, Ui, UiAction};

/// More than this many buttons would be too small for a finger on a narrow phone.
const MAX_COLORS_PER_ROW: usize = 7;

/// Carries out `action` if it is one that edits `draft`.
///
/// # Errors
/// If the draft refuses it.
pub fn edit(draft: &mut Draft, action: &UiAction) -> Result<(), Refusal> {
    match *action {
        UiAction::PutPeg(color) => draft.put(color),
        UiAction::SelectHole(place) => draft.point_at(place),
        UiAction::FillDraft(code) => draft.fill(&code),
        UiAction::FillRest => draft.fill_rest()?,
        UiAction::ErasePeg => draft.erase(),
        UiAction::ToggleHold => draft.toggle_hold(),
        _ => {}
    }
    Ok(())
}

/// The holes of `draft`, each as a button that moves the cursor there.
pub fn holes(ui: &Ui<'_>, rules: Rules, draft: &Draft) -> Markup {
    html! {
        @for (place, &hole) in draft.holes().iter().enumerate() {
            @let held = if hole.is_held() { ", held" } else { "" };
            button.hole.held[hole.is_held()] type="button"
                data-do=(ui.register(UiAction::SelectHole(place)))
                aria-current=[(place == draft.cursor()).then_some(true)]
                aria-label={ "Peg " (place + 1) ": " (hole_in_words(rules, hole)) (held) } {
                @if let Some(color) = hole.color() { (peg(rules, color)) }
            }
        }
    }
}

fn hole_in_words(rules: Rules, hole: Hole) -> String {
    match hole.color() {
        Some(color) => color_name(rules, color),
        None => "empty".into(),
    }
}

/// What a screen reader says about `draft`. It is silent on an empty row.
pub fn in_words(rules: Rules, draft: &Draft) -> String {
    if draft.holes().iter().all(|&hole| hole == Hole::Empty) {
        return String::new();
    }
    let names: Vec<String> = draft.holes().iter().map(|&hole| hole_in_words(rules, hole)).collect();
    names.join(", ")
}

/// A button for each colour, with the action that `choose` gives for it, and then any
/// `last_button`. A colour's shortcuts are its symbol and, unless any symbol is a digit, its
/// number, with 0 for the tenth.
pub fn color_buttons(
    ui: &Ui<'_>,
    rules: Rules,
    crossed_out: &[Color],
    choose: impl Fn(Color) -> UiAction,
    last_button: Option<Button<'_>>,
) -> Markup {
    // Buttons that need two rows are shared out evenly between them.
    let button_count = rules.colors().len() + usize::from(last_button.is_some());
    let per_row = button_count.div_ceil(button_count.div_ceil(MAX_COLORS_PER_ROW));
    let has_digits = rules.colors().iter().any(|&color| rules.symbol(color).is_ascii_digit());
    html! {
        div.colors role="group" aria-label="The colours" data-arrows
            style={ "--per-row:" (per_row) } {
            @for (number, &color) in (1..).zip(rules.colors()) {
                @let symbol = rules.symbol(color).to_lowercase();
                @let is_crossed_out = crossed_out.contains(&color);
                @let action = choose(color);
                button.crossed[is_crossed_out] type="button"
                    data-repeat[rules.allows_repeats() && matches!(action, UiAction::PutPeg(_))]
                    data-do=(ui.register(action))
                    data-key={ (symbol) @if !has_digits { " " (number % 10) } } {
                    (peg(rules, color))
                    @if is_crossed_out { span.hidden { "crossed out" } }
                }
            }
            @if let Some(button) = last_button { span.cross-out { (button) } }
        }
    }
}

/// The buttons that erase a peg of `draft`, and that fill the rest of its row.
pub fn edit_buttons(ui: &Ui<'_>, rules: Rules, draft: &Draft) -> Markup {
    let can_fill = draft.clone().fill_rest().is_ok();
    html! {
        (ui.button("Erase", UiAction::ErasePeg).key("Backspace").repeatable())
        @if rules.allows_repeats() {
            (ui.button("Fill", UiAction::FillRest).key("*").enabled(can_fill))
        }
    }
}
