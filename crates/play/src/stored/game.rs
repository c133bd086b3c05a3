//! A game without its identity, as version 1 of the format had it.

use super::contents::Contents;
use super::entry::Entry;
use super::json::entry::write_version_1;
use super::json::envelope::StoredError;
use crate::record::Record;

/// A game, and the time when it last changed.
///
/// It has no identity. [`Memory::items`](super::Memory::items) tells more about each game.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    /// The game.
    pub record: Record,
    /// The time of the last change, in milliseconds since the start of 1970, in UTC.
    pub updated: u64,
}

impl StoredGame {
    /// Returns this game as a line of JSON, in version 1 of the format.
    ///
    /// A Mastermind secret is written in the clear, unless a seed or a date draws it.
    pub fn to_json(&self) -> String {
        write_version_1(&self.record, self.updated)
    }

    /// Reads the game in `json`, which may have any version of the format. This never starts an
    /// outside program that the game names.
    ///
    /// # Errors
    /// If the text is of a newer version, is not a stored game, or breaks the rules of its game.
    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        Self::from_entry(&Entry::from_json(json)?).ok_or(StoredError::damaged("it is no game"))
    }

    /// Returns the game in `entry`, unless that holds something else.
    pub(super) fn from_entry(entry: &Entry) -> Option<Self> {
        let Contents::Game(record) = &entry.contents else { return None };
        Some(Self { record: record.clone(), updated: entry.updated })
    }
}
