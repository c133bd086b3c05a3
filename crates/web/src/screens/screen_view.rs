//! What every view of the site can do.

use std::fmt::Display;

use maud::Markup;
use play::Refusal;
use play::app::{Action, View};
use play::stored::Memory;
use play::text::Styled;

use crate::ui::{Ui, UiAction};

/// The site's view of one screen.
pub trait ScreenView: View {
    /// The title of the page.
    fn title(&self) -> String;

    /// The screen as HTML.
    fn draw(&self, ui: &Ui<'_>) -> Markup;

    /// Carries out the action of one of this view's controls.
    fn handle(&mut self, _action: UiAction, _memory: &Memory) -> Reaction {
        Reaction::Done
    }

    /// A copy of this view, if `action` leads to what deserves its own entry in the history. The
    /// copy then handles the action, and this view stays as it is, for the player to go back to.
    fn copy_for(&self, _action: &UiAction) -> Option<Box<dyn ScreenView>> {
        None
    }

    /// Whether `action` closes a review, and so should lead back to the entry before it.
    fn is_closed_by(&self, _action: &UiAction) -> bool {
        false
    }

    /// The query that opens this screen as it stands, if the view has one of its own. Without one,
    /// the address bar keeps the link that opened the screen, or names the kind of its game.
    fn query(&self) -> Option<String> {
        None
    }

    /// Whether the view's job is the search for the computer's move.
    fn awaits_computer_move(&self) -> bool {
        false
    }
}

/// What is left to do once a view has handled an action.
pub enum Reaction {
    /// Nothing is left.
    Done,
    /// The action was refused, and the status line is to show this warning until the next one.
    Refused(Styled),
    /// The status line is to show this remark until the next action.
    Notice(Styled),
    /// The application is to carry out this action.
    Perform(Action),
}

impl Reaction {
    /// A refusal for this `cause`.
    pub fn warning(cause: impl Display) -> Self {
        Self::Refused(Styled::warning(cause))
    }

    /// The reaction that carries out the action in `result`, or refuses it with the error.
    pub fn from_action(result: Result<Action, impl Display>) -> Self {
        result.map_or_else(Self::warning, Self::Perform)
    }

    /// The reaction to a session's `result` for a command: a warning if the command was refused.
    pub fn from_result<T>(result: Result<T, Refusal>) -> Self {
        match result {
            Ok(_) => Self::Done,
            Err(refusal) => Self::warning(refusal),
        }
    }
}
