//! The identity of a game, and the hash from which identities and names are made.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The identity of a game, an analysis or a try at a puzzle or a lesson. It is written as 16
/// hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

/// The error for a text that is no [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id has 16 hexadecimal digits")]
#[non_exhaustive]
pub struct ParseGameIdError;

impl GameId {
    /// Returns the id that `text` stands for, on every machine and in every release.
    pub(super) fn derived_from(text: &str) -> Self {
        Self(hash(text))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() != 16 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(ParseGameIdError);
        }
        u64::from_str_radix(text, 16).map(Self).map_err(|_| ParseGameIdError)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseGameIdError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Returns the 64-bit FNV-1a hash of `text`. Stored files and links depend on it, and the standard
/// library's hash may change with any version of Rust.
pub(crate) fn hash(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    let mut hash = OFFSET_BASIS;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

/// Returns a hash of `text` in 8 hexadecimal digits, which is enough to tell the states of one game
/// apart.
pub(super) fn short_hash(text: &str) -> String {
    let hash = hash(text);
    format!("{:08x}", (hash ^ (hash >> 32)) as u32)
}
