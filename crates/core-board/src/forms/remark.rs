//! The message of a note or an error, and the remedies that would change how the text is read.
//!
//! A *note* goes with a text that was read, and tells the user of a guess or a skipped part.

use std::fmt::{self, Display};

/// The most characters of the input that a remark quotes.
const MAX_QUOTED_CHARS: usize = 40;

/// A change that would make the reader take a text differently. Each front end puts it into words,
/// because only the front end knows its own flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Set [`Options::zero_based`](super::Options::zero_based).
    CountFromZero,
    /// Clear [`Options::zero_based`](super::Options::zero_based).
    CountFromOne,
    /// Give another size in [`Options::variant`](super::Options::variant).
    GiveSize,
    /// Clear [`Options::fixes_size`](super::Options::fixes_size).
    FreeSize,
    /// Clear [`Options::fixes_connect`](super::Options::fixes_connect).
    FreeConnect,
    /// Read the lines as a [`Document`](super::Document).
    ReadAsDocument,
}

/// The message of a note or an error. It is shown without its remedies, and holds no control
/// character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    text: String,
    remedies: Vec<Remedy>,
    /// Whether this is about the layout of the whole input, so that only the first position that
    /// it applies to should carry it.
    pub(super) is_once_per_input: bool,
}

impl Remark {
    /// Returns the changes that would read the text differently, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    pub(super) fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), remedies: Vec::new(), is_once_per_input: false }
    }

    /// Returns a note that is given only once, however many positions it applies to.
    pub(super) fn once_per_input(text: impl Display) -> Self {
        Self { is_once_per_input: true, ..Self::new(text) }
    }

    pub(super) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// Puts a `location` such as `move 3` in front of the message.
    pub(super) fn with_location(self, location: impl Display) -> Self {
        Self { text: format!("{location}: {}", self.text), ..self }
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Returns the start of `text` in quotes, with control characters escaped, for use in a remark.
pub(super) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let mut start: String = characters.by_ref().take(MAX_QUOTED_CHARS).collect();
    if characters.next().is_some() {
        start.push_str("...");
    }
    format!("{start:?}")
}
