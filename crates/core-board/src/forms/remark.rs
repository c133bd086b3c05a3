//! Notes and errors, with what would change the reading.

use std::fmt::{self, Display};

use super::reading::Form;

/// What would read a text otherwise. A front end words it, as it knows its own flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Setting [`Options::zero_based`](super::Options::zero_based).
    CountFromZero,
    /// Clearing it.
    CountFromOne,
    /// Another size in [`Options::variant`](super::Options::variant).
    GiveSize,
    /// Clearing [`Options::fixes_size`](super::Options::fixes_size).
    FreeSize,
    /// Clearing [`Options::fixes_connect`](super::Options::fixes_connect).
    FreeConnect,
    /// Reading the lines as a [`Document`](super::Document).
    ReadAsDocument,
}

/// A phrase about a text. It is shown without its remedies, and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    text: String,
    remedies: Vec<Remedy>,
    /// It is about a whole file's layout, so that its first row says it for all.
    pub(super) is_general: bool,
}

impl Remark {
    /// What would read the text otherwise, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    pub(super) fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), remedies: Vec::new(), is_general: false }
    }

    pub(super) fn general(text: impl Display) -> Self {
        Self { is_general: true, ..Self::new(text) }
    }

    pub(super) fn with(mut self, remedies: impl Into<Option<Remedy>>) -> Self {
        self.remedies.extend(remedies.into());
        self
    }

    /// This remark, about the part of a text at `place`.
    pub(super) fn at(self, place: impl Display) -> Self {
        Self { text: format!("{place}: {}", self.text), ..self }
    }

    /// This remark as the error of a text that came nearest to `form`.
    pub(super) fn against(self, form: impl Into<Option<Form>>) -> ReadError {
        ReadError { form: form.into(), remark: self, id: None, is_repeat: false }
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Why a text is no position or game. It is shown as the form, the place and what is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The form that the text came nearest to, if any.
    pub form: Option<Form>,
    /// The place, and what is wrong.
    pub remark: Remark,
    /// As in [`Reading::id`](super::Reading::id).
    pub id: Option<String>,
    /// The line belongs to the same text as the error before it, which has said all.
    pub is_repeat: bool,
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form {
            // "move 3" names this form already.
            None | Some(Form::Moves) => self.remark.fmt(f),
            Some(form) => write!(f, "as {form}: {}", self.remark),
        }
    }
}

impl std::error::Error for ReadError {}

/// The start of `text`, quoted and escaped.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let ellipsis = text.chars().nth(SHOWN).map(|_| "...").unwrap_or_default();
    format!("{:?}", text.chars().take(SHOWN).collect::<String>() + ellipsis)
}
