//! The help that a player had in a game.

use serde::{Deserialize, Serialize};

/// The kinds of help that were used before a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assistance {
    /// Whether the player saw a hint, a review or the analysis board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
    /// Whether a move was taken back or corrected.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub undos: bool,
    /// Whether the game began with moves or a position that were given to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub given_start: bool,
}

impl Assistance {
    /// Returns whether no help was used.
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the name of each kind of help that was used.
    pub(super) fn names(self) -> Vec<&'static str> {
        let mut kinds = Vec::new();
        if self.hints {
            kinds.push("hints");
        }
        if self.undos {
            kinds.push("undos");
        }
        if self.given_start {
            kinds.push("given start");
        }
        kinds
    }
}
