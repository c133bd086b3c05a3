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
    /// The status line is to show this remark until the next action.
    Notice(Styled),
    /// The application is to carry out this action.
    Perform(Action),
}

impl Reaction {
    /// A notice that gives the `cause` of a refusal.
    pub fn warning(cause: impl Display) -> Self {
        Self::Notice(Styled::warning(cause))
    }

    /// The reaction to a session's `result` for a command: a warning if the command was refused.
    pub fn from_result<T>(result: Result<T, Refusal>) -> Self {
        match result {
            Ok(_) => Self::Done,
            Err(refusal) => Self::warning(refusal),
        }
    }
}
