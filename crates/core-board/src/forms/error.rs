//! The error of a text that cannot be read as a position or a game.

use std::fmt::{self, Display};

use super::form::Form;
use super::remark::Remark;

/// Why a text is no position or game. It is shown as the form, the place and what is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The form that the text most resembles, if any.
    pub form: Option<Form>,
    /// Where in the text the fault is, and what it is.
    pub remark: Remark,
    /// The `id` of the JSON object or table row, as in [`Reading::id`](super::Reading::id).
    pub id: Option<String>,
    /// Whether this error repeats the previous one, and so need not be reported. A
    /// [`Pipe`](super::Pipe) refuses every line of a position that spans several, such as a grid,
    /// and sets this on the lines that continue it.
    pub is_repeat: bool,
}

impl ReadError {
    /// Returns the error of a text that resembles `form`.
    pub(super) fn new(form: Form, remark: Remark) -> Self {
        Self { form: Some(form), remark, id: None, is_repeat: false }
    }

    /// Returns the error of a text that resembles no form.
    pub(super) fn without_form(message: impl Display) -> Self {
        Self { form: None, remark: Remark::new(message), id: None, is_repeat: false }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form {
            // A remark about moves starts with words such as "move 3", which name the form already.
            None | Some(Form::Moves) => self.remark.fmt(f),
            Some(form) => write!(f, "as {form}: {}", self.remark),
        }
    }
}

impl std::error::Error for ReadError {}
