//! Recognises two states of one game in imports from version 1 of the format.
//!
//! Version 1 had no identities. Each state of a game therefore gets an id of its own when it is
//! migrated, and only the moves and the times can show that two of them belong together.

use std::collections::{HashMap, HashSet};

use super::state::Memory;
use super::tracked::Slot;
use crate::record::Record;

impl Memory {
    /// Returns the games from version 1 that are earlier states of another game.
    ///
    /// Only pairs with a game among the `added` ones are compared. The games in `distinct` come
    /// from a single export, so no two of them are one game.
    pub(super) fn outdated_from_version_1(
        &self,
        added: &HashSet<Slot>,
        distinct: &HashSet<Slot>,
    ) -> Vec<Slot> {
        // Only games with the same seed or origin can be one, which spares comparing all pairs.
        let mut groups: HashMap<String, Vec<Slot>> = HashMap::new();
        for slot in self.entries.kept_slots() {
            if let Some(record) = self.contents(slot).record() {
                groups.entry(seed_or_origin(record)).or_default().push(slot);
            }
        }

        let mut outdated = Vec::new();
        for group in groups.values() {
            for &slot in group {
                let may_be_same_game = |other: &Slot| {
                    let has_new_game = added.contains(&slot) || added.contains(other);
                    has_new_game && !(distinct.contains(&slot) && distinct.contains(other))
                };
                if self.later_states(slot, group).iter().any(may_be_same_game) {
                    outdated.push(slot);
                }
            }
        }
        outdated
    }

    /// Returns the games in `group` that went on from the one in `slot`.
    fn later_states(&self, slot: Slot, group: &[Slot]) -> Vec<Slot> {
        let entry = &self.entries[slot].entry;
        let Some(record) = entry.contents.record() else { return Vec::new() };
        if !entry.is_as_in_version_1() {
            return Vec::new();
        }

        let mut games = group.to_vec();
        games.retain(|&other| {
            let other = &self.entries[other].entry;
            other.migrated.is_some() && other.id != entry.id && other.has_passed_through(record)
        });
        if record.is_over() {
            // The same ending is the same game if that was finished once in each version.
            games.retain(|&other| !self.entries[other].entry.is_as_in_version_1());
            return games;
        }
        // If such a game is older, this one is a retry from its middle, and a game of its own.
        let is_older = |&other: &Slot| self.entries[other].entry.updated <= entry.updated;
        if games.iter().any(is_older) { Vec::new() } else { games }
    }
}

fn seed_or_origin(record: &Record) -> String {
    match record {
        Record::Link4(game) => game.seed().to_string(),
        Record::Mastermind(game) => format!("{:?}", game.origin()),
        Record::Crack(game) => game.seed().to_string(),
    }
}
