//! Export and import, which take a player's data from one storage to another.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::state::Memory;
use super::tracked::{Merged, Slot};
use crate::stored::contents::Contents;
use crate::stored::dated_settings::DatedSettings;
use crate::stored::json::export::{Export, ImportError};
use crate::text::count;

/// What an import has done. It is displayed as one or two sentences for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The number of games and analyses that were added, or brought up to date.
    pub added: usize,
    /// The number of games and analyses that were there already, in the same or a later state.
    pub known: usize,
    /// The number of tries at puzzles that were added, or brought up to date.
    pub puzzles: usize,
    /// The number of tries at lessons that were added, or brought up to date.
    pub lessons: usize,
    /// Whether the text had settings. They are merged with the player's own.
    pub has_settings: bool,
    /// Whether the player's settings are different now.
    has_changed_settings: bool,
    /// The number of all those that could not be stored in full.
    unstored: usize,
    /// Whether the changed settings could not be stored.
    has_unstored_settings: bool,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Imported {}", count(self.added, "game"))?;
        if self.puzzles > 0 {
            write!(f, ", {}", count(self.puzzles, "puzzle"))?;
        }
        if self.lessons > 0 {
            write!(f, ", {}", count(self.lessons, "lesson"))?;
        }
        if self.has_changed_settings && !self.has_unstored_settings {
            f.write_str(" and the settings")?;
        }
        match self.known {
            0 => f.write_str(".")?,
            1 => f.write_str("; 1 was here already.")?,
            known => write!(f, "; {known} were here already.")?,
        }

        match (self.unstored, self.has_unstored_settings) {
            (0, false) => Ok(()),
            (0, true) => f.write_str(" The settings could not be stored."),
            (games, false) => write!(f, " {games} of them could not be stored."),
            (games, true) => write!(f, " {games} of them and the settings could not be stored."),
        }
    }
}

impl Memory {
    /// The most bytes that a front end should read for an import.
    pub const MAX_IMPORT_BYTES: usize = 256 << 20;

    /// Returns the settings and all entries, with one JSON object on each line.
    ///
    /// The strategy trees of unfinished games come last. One that would take the text past
    /// [`Memory::MAX_IMPORT_BYTES`] is left out, so that the export can still be imported.
    pub fn export(&self) -> String {
        let mut slots: Vec<Slot> = self.entries.kept_slots().collect();
        slots.retain(|&slot| !self.contents(slot).is_blank());
        slots.sort_by_key(|&slot| {
            let entry = &self.entries[slot].entry;
            (entry.updated, entry.id, &entry.edits)
        });

        let mut text = self.settings.to_json();
        let mut trees = BTreeMap::new();
        for slot in slots {
            let mut entry = self.entries[slot].entry.clone();
            if let Some(tree) = entry.loaded_tree() {
                entry.tree = Some(tree.id);
                trees.insert(tree.id, Some(tree.json));
            } else if let Some(id) = entry.missing_tree() {
                trees.entry(id).or_insert_with(|| self.backend.tree(id));
            }
            text += &entry.to_json();
        }
        for tree in trees.into_values().flatten() {
            if text.len() + tree.len() <= Self::MAX_IMPORT_BYTES {
                text += &tree;
            }
        }
        text
    }

    /// Returns an export of the settings and of the entries that could not be written, so that the
    /// player can rescue them. It is `None` if everything has been written.
    pub fn export_refused(&self) -> Option<String> {
        let unsaved = self.entries.slots().filter(|&slot| self.entries[slot].save_failed);
        let lines: String = unsaved.map(|slot| self.entry_json(slot)).collect();
        if lines.is_empty() && !self.settings_save_failed {
            return None;
        }
        Some(self.settings.to_json() + &lines)
    }

    /// Merges the entries and the settings in `text` into the player's own, and stores
    /// what is new. The text is an export, or any stored JSON objects one after another.
    ///
    /// Importing a text again changes nothing, and the order of several imports does not matter.
    ///
    /// # Errors
    /// If it has no object, or one that is damaged or of a newer version. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let export = Export::parse(text)?;
        self.reload();

        let is_single_export = export.settings.len() == 1;
        let mut offered_games = 0;
        let mut offered = HashSet::new();
        let mut changed = HashSet::new();
        for entry in export.entries.into_iter().filter(|entry| !entry.contents.is_blank()) {
            offered_games += usize::from(!entry.contents.is_exercise());
            let (slot, merged) = self.entries.merge(entry);
            offered.insert(slot);
            let is_new = !matches!(merged, Merged::Known | Merged::Outdated);
            if is_new || self.entries[slot].save_failed {
                changed.insert(slot);
            }
        }

        let distinct = if is_single_export { offered } else { HashSet::new() };
        let outdated = self.outdated_from_version_1(&changed, &distinct);
        changed.retain(|slot| !outdated.contains(slot));

        let mut imported = Imported::default();
        for &slot in &changed {
            match self.contents(slot) {
                Contents::Puzzle(_) => imported.puzzles += 1,
                Contents::Lesson(_) => imported.lessons += 1,
                Contents::Game(_) | Contents::Analysis(_) => imported.added += 1,
            }
            if !self.save(slot) {
                imported.unstored += 1;
            }
        }
        imported.known = offered_games - imported.added;

        // An earlier state is removed only once the later one is safe. If it stays, nothing is
        // lost.
        for slot in outdated {
            if imported.unstored == 0 || self.entries[slot].names.is_empty() {
                let _ = self.forget(slot);
            }
        }
        self.import_settings(&export.settings, &mut imported);
        Ok(imported)
    }

    /// Merges all the `offered` settings into the player's own, and notes the result in `imported`.
    fn import_settings(&mut self, offered: &[DatedSettings], imported: &mut Imported) {
        let mut merged = self.settings.clone();
        for settings in offered {
            merged = merged.merged_with(settings);
        }

        imported.has_settings = !offered.is_empty();
        imported.has_changed_settings = merged.settings != *self.settings();
        if merged != self.settings || self.settings_save_failed {
            let is_stored = self.save_settings(merged);
            imported.has_unstored_settings =
                self.settings_save_failed || (imported.has_changed_settings && !is_stored);
        }
    }
}
