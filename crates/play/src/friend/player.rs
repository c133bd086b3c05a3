//! The friend at the other end of a link.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::is_control;

const MAX_NAME_CHARS: usize = 24;

/// What a player calls themselves: 1 to 24 characters, of which none is a control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Box<str>);

/// The error for a text that is no [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is one line of 1 to {MAX_NAME_CHARS} characters")]
#[non_exhaustive]
pub struct NameError;

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        let is_valid =
            (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(is_control);
        if is_valid { Ok(Self(name.into())) } else { Err(NameError) }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The other player of a game by link. It is shown as their name, or else as `your friend`.
///
/// The names of its fields are part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// The random number that all links of this game share.
    pub(crate) game: u64,
    /// The name in their latest link.
    pub(crate) name: Option<Name>,
    /// The address of the site that their latest link leads to, if that is known. A terminal has no
    /// address of its own to put in its reply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) site: Option<Box<str>>,
}

impl Friend {
    /// Makes a friend who has yet to answer in the game with the number `game`.
    pub(crate) fn unknown(game: u64) -> Self {
        Self { game, name: None, site: None }
    }
}

impl fmt::Display for Friend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => name.fmt(f),
            None => f.pad("your friend"),
        }
    }
}
