//! The context in which one frame is drawn.

use std::cell::RefCell;

use maud::{Markup, html};
use play::app::Status;
use play::stored::Memory;
use play::text::Styled;

use super::action::UiAction;
use super::button::Button;
use super::text::{styled, waiting};

/// What the page shows besides the state of its screen. The next action resets it.
#[derive(Default)]
pub struct Transient {
    /// A remark on the latest action, such as why it was refused.
    pub notice: Option<Styled>,
    /// Whether a search has failed. It is not tried again until the player does something.
    pub is_halted: bool,
    /// Whether the sheet with the rest of the screen's controls covers the board.
    pub is_sheet_open: bool,
}

/// Gives a view what it may read while it draws, and collects the actions of its controls.
pub struct Ui<'a> {
    /// The player's games and settings.
    pub memory: &'a Memory,
    pub transient: &'a Transient,
    /// The page's address without its query.
    base_url: &'a str,
    /// The action of each control so far. The page names a control by its index here.
    actions: RefCell<Vec<UiAction>>,
}

/// One option of a drop-down list.
pub struct SelectOption {
    pub label: String,
    pub is_selected: bool,
    /// What choosing this option does.
    pub action: UiAction,
}

impl<'a> Ui<'a> {
    /// The context for a frame that has no controls yet.
    pub fn new(memory: &'a Memory, base_url: &'a str, transient: &'a Transient) -> Self {
        Self { memory, transient, base_url, actions: RefCell::default() }
    }

    /// The actions of all the controls that were drawn, by their indices.
    pub fn into_actions(self) -> Vec<UiAction> {
        self.actions.into_inner()
    }

    /// Notes `action`, and returns the value of `data-do` for a control that carries it out.
    pub fn register(&self, action: UiAction) -> usize {
        let mut actions = self.actions.borrow_mut();
        actions.push(action);
        actions.len() - 1
    }

    /// A button that carries out `action`.
    pub fn button<'b>(&self, label: &'b str, action: UiAction) -> Button<'b> {
        Button::new(label, self.register(action))
    }

    /// A drop-down list under its `label`.
    pub fn select(&self, label: &str, options: Vec<SelectOption>) -> Markup {
        html! {
            label.field {
                span { (label) }
                select {
                    @for option in options {
                        option data-do=(self.register(option.action)) selected[option.is_selected] {
                            (option.label)
                        }
                    }
                }
            }
        }
    }

    /// The status line of a session, followed by any `tip` on which control to use.
    pub fn status(&self, status: &Status, tip: Option<&str>) -> Markup {
        self.status_line(html! {
            @if let Some(event) = &status.event { (styled(event)) " " }
            @if status.is_waiting {
                (waiting(styled(&status.state)))
            } @else {
                (styled(&status.state))
            }
            @if let Some(tip) = tip { " " (tip) }
        })
    }

    /// The line that a screen reader speaks when it changes. It shows the notice if there is one,
    /// and else `contents`.
    pub fn status_line(&self, contents: Markup) -> Markup {
        html! {
            p.status role="status" {
                @match &self.transient.notice {
                    Some(notice) => (styled(notice)),
                    None => (contents),
                }
                @if self.transient.is_halted {
                    " " (self.button("Try again", UiAction::RetrySearch))
                }
            }
        }
    }

    /// The whole address of the link that has this `query`.
    pub fn address(&self, query: &str) -> String {
        format!("{}{query}", self.base_url)
    }
}
