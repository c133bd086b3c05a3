//! One state of a game with its identity, and how two states of one game compare.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::assistance::Assistance;
use super::contents::Contents;
use super::edit_log::EditLog;
use super::id::GameId;
use crate::crack::breaker::Breaker;
use crate::record::Record;

/// One state of a game, an analysis, a puzzle or a lesson, with all that is stored about it.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub id: GameId,
    pub contents: Contents,
    /// The time of the last change, in milliseconds since the start of 1970.
    pub updated: u64,
    pub edits: EditLog,
    pub assistance: Assistance,
    /// The game that this one was played on from, if it is a practice game.
    pub practice_of: Option<GameId>,
    /// This is `None` unless the game began in version 1 of the format, which had no identities.
    pub migrated: Option<Migrated>,
    /// The id under which the game's strategy tree is stored apart from it, if it has one.
    pub tree: Option<GameId>,
}

/// What has become of a game from version 1. It is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Migrated {
    /// It has the moves that it had then.
    Unchanged,
    /// It has gone on since.
    Continued,
}

/// How one state of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    /// The other state went on from this one.
    Earlier,
    /// The same play has led to both.
    Same,
    /// This state went on from the other one.
    Later,
    /// They are different games, or the game has gone two ways.
    Apart,
}

impl Entry {
    pub fn new(id: GameId, contents: Contents, updated: u64) -> Self {
        Self {
            id,
            edits: EditLog::starting_with(contents.state()),
            contents,
            updated,
            assistance: Assistance::default(),
            practice_of: None,
            migrated: None,
            tree: None,
        }
    }

    /// Returns the id under which this entry's result counts. Only one result counts for each.
    ///
    /// It differs from the entry's own id only for a daily code from version 1.
    pub fn counting_id(&self) -> GameId {
        self.contents.daily_id().unwrap_or(self.id)
    }

    pub fn is_as_in_version_1(&self) -> bool {
        self.migrated == Some(Migrated::Unchanged)
    }

    /// Returns whether this game was set up as `record` is, and has at some time had its moves.
    pub fn has_passed_through(&self, record: &Record) -> bool {
        self.contents.record().is_some_and(|own| own.is_set_up_as(record))
            && self.edits.has_passed_through(&Contents::state_of(record))
    }

    pub fn relation_to(&self, other: &Self) -> Relation {
        if self.id != other.id {
            Relation::Apart
        } else if self.edits == other.edits {
            Relation::Same
        } else if self.leads_to(other) {
            Relation::Earlier
        } else if other.leads_to(self) {
            Relation::Later
        } else {
            Relation::Apart
        }
    }

    /// A finished game never changes, so nothing goes on from it, whatever a log says.
    fn leads_to(&self, later: &Self) -> bool {
        !self.contents.is_over() && self.edits.leads_to(&later.edits)
    }

    /// Returns whether this entry should take the place of `other`, which is the [same
    /// state](Relation::Same). Any fixed choice would do to make the order of imports irrelevant.
    pub fn is_better_copy_than(&self, other: &Self) -> bool {
        let rank = |entry: &Self| {
            let is_over = entry.contents.is_over();
            (is_over, entry.assistance, !entry.is_as_in_version_1(), Reverse(entry.updated))
        };
        rank(self) > rank(other)
    }

    /// Replaces the contents with the next state, which was reached at the time `now`.
    pub fn advance(&mut self, next: Contents, now: u64) {
        let before = self.contents.state();
        let after = next.state();
        self.edits.append(&before, &after);
        if next.record().is_some() && !after.starts_with(&before) {
            self.assistance.undos = true;
        }

        // A resume command reads the tree's file again, and that may have changed.
        if next.is_over() || breaker_of(&next) != breaker_of(&self.contents) {
            self.tree = None;
        }
        self.contents = next;
        self.updated = now;
        self.migrated = self.migrated.and(Some(Migrated::Continued));
    }
}

fn breaker_of(contents: &Contents) -> Option<&Breaker> {
    match contents.record()? {
        Record::Crack(game) => Some(game.breaker()),
        _ => None,
    }
}
