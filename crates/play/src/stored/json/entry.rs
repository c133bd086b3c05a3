//! Converts an entry to and from its JSON, and migrates one of version 1.

use serde::{Deserialize, Serialize};

use super::contents::ContentsJson;
use super::envelope::{self, StoredError};
use super::mastermind::BreakerJson;
use crate::record::Record;
use crate::stored::assistance::Assistance;
use crate::stored::contents::Contents;
use crate::stored::edit_log::EditLog;
use crate::stored::entry::{Entry, Migrated};
use crate::stored::id::GameId;

const FORMAT: &str = "pegdrop-game";

/// The stored form of an [`Entry`].
#[derive(Serialize)]
struct EntryJson {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    contents: ContentsJson,
}

/// The fields that every entry has. Version 1 has only `updated` and `game`.
#[derive(Default, Serialize, Deserialize)]
struct Header {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    updated: u64,
    /// The kind of the contents. They write this field themselves.
    #[serde(skip_serializing)]
    game: String,
    /// The log is left out as long as it only repeats the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    edits: Option<EditLog>,
    #[serde(default, skip_serializing_if = "Assistance::is_none")]
    assistance: Assistance,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice_of: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    migrated: Option<Migrated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<GameId>,
}

impl Entry {
    /// Returns this entry as a line of JSON, in the latest version of the format.
    pub fn to_json(&self) -> String {
        let log_repeats_moves = self.edits.as_str() == self.contents.state();
        let header = Header {
            id: Some(self.id),
            updated: self.updated,
            game: String::new(),
            edits: if log_repeats_moves { None } else { Some(self.edits.clone()) },
            assistance: self.assistance,
            practice_of: self.practice_of,
            migrated: self.migrated,
            tree: self.tree,
        };
        let contents = ContentsJson::from_contents(&self.contents);
        envelope::write(FORMAT, envelope::VERSION, EntryJson { header, contents })
    }

    /// Reads an entry in any version of the format.
    pub fn from_json(text: &str) -> Result<Self, StoredError> {
        let version = envelope::check(FORMAT, text)?;
        let header: Header = envelope::read_fields(text)?;
        let contents = ContentsJson::read(&header.game, text)?;
        let contents = contents.replay().map_err(StoredError::damaged)?;

        if version == 1
            && let Contents::Game(record) = contents
        {
            return Ok(Self::from_version_1(record, header.updated));
        }

        let id = header.id.ok_or_else(|| StoredError::damaged("it has no id"))?;
        let mut entry = Self::new(id, contents, header.updated);
        if let Some(edits) = header.edits {
            entry.edits = edits;
        }
        entry.assistance = header.assistance;
        entry.practice_of = header.practice_of;
        entry.migrated = header.migrated;
        entry.tree = header.tree;
        Ok(entry)
    }

    /// Makes the entry of a game from version 1.
    ///
    /// Its id is a hash of its time, its setup and its moves. So every copy of it gets the same
    /// one, on any device, and a file need not be rewritten until its game changes.
    pub fn from_version_1(record: Record, updated: u64) -> Self {
        let setup = setup_of(&record);
        // Version 1 kept no account of help, but a starting position shows in the game itself.
        let given_start = matches!(&record, Record::Link4(game) if game.starts_from_position());

        let contents = Contents::Game(record);
        let id = GameId::derived_from(&format!("{updated} {setup} {}", contents.state()));
        let mut entry = Self::new(id, contents, updated);
        entry.assistance.given_start = given_start;
        entry.migrated = Some(Migrated::Unchanged);
        entry
    }
}

/// Returns what tells `record` from other games with the same moves. Ids are made from this text,
/// so it must never change.
fn setup_of(record: &Record) -> String {
    match record {
        Record::Link4(game) => match game.opponent() {
            Some(opponent) => format!("link4 {} {opponent}", game.seed()),
            None => format!("link4 {}", game.seed()),
        },
        Record::Mastermind(game) => match game.secret() {
            Some(secret) => format!("mastermind {secret:#}"),
            None => "mastermind".into(),
        },
        Record::Crack(game) => format!("crack {} {}", game.seed(), game.breaker().name()),
    }
}

/// Returns a game as a line of JSON in version 1, which has any strategy tree inside the game.
pub fn write_version_1(record: &Record, updated: u64) -> String {
    let header = Header { updated, ..Header::default() };
    let mut json = EntryJson { header, contents: ContentsJson::from_record(record) };
    if let Record::Crack(game) = record
        && let ContentsJson::Crack(crack) = &mut json.contents
        && let BreakerJson::Tree { tree, .. } = &mut crack.strategy
    {
        *tree = game.tree_in_use();
    }
    envelope::write(FORMAT, 1, json)
}
