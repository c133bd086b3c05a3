//! Reads the storage, at the start and whenever another program may have changed it.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::PathBuf;

use super::state::Memory;
use super::tracked::{Merged, Slot};
use crate::stored::backend::{Backend, Scan};
use crate::stored::entry::Entry;
use crate::stored::storage::Storage;
use crate::stored::store::Store;

/// If many entries cannot be read, this many get a warning each, and the rest are only counted.
const UNREADABLE_ENTRIES_NAMED: usize = 3;

/// How far ahead of the clock a stored time may be, and still be followed by the next change. A
/// time that is further ahead comes from a wrong clock.
const MAX_CLOCK_SKEW_MILLISECONDS: u64 = 60_000;

impl Memory {
    /// Reads all entries and the settings from `storage`. `now` returns the milliseconds since the
    /// start of 1970, and `random` a fresh number on each call.
    ///
    /// Entries that cannot be read become warnings. If `storage` is an error, that becomes the
    /// warning, and the memory stores nothing.
    pub fn from_storage(
        storage: Result<Box<dyn Storage>, String>,
        now: fn() -> u64,
        random: fn() -> u64,
    ) -> Self {
        let mut memory = Self::from_backend(storage.map(Backend::Storage), now);
        memory.random = random;
        memory
    }

    /// Does what [`Memory::from_storage`] does, for a `store` that keeps only games and settings.
    pub fn load(store: Result<Box<dyn Store>, String>, now: fn() -> u64) -> Self {
        Self::from_backend(store.map(Backend::Store), now)
    }

    fn from_backend(backend: Result<Backend, String>, now: fn() -> u64) -> Self {
        let mut memory = Self::unstored(now);
        match backend {
            Ok(backend) => {
                memory.backend = backend;
                memory.warnings = shorten_warnings(memory.reload());
            }
            Err(warning) => memory.warnings.push(warning),
        }
        memory
    }

    /// Reads what other programs have changed in the storage, and returns a warning for each entry
    /// that cannot be read.
    ///
    /// If another program has gone on with a game, its slot gets the new state. A [`Store`] keeps
    /// no identities, so there the new state gets a new slot, and the old one leaves the history.
    ///
    /// It also tidies the storage: it removes outdated copies that a crash has left, and moves the
    /// strategy trees of version 1 out of their games.
    pub fn reload(&mut self) -> Vec<String> {
        if !self.is_stored() {
            return Vec::new();
        }
        let mut warnings = Vec::new();
        if let Err(warning) = self.reload_settings() {
            warnings.push(warning);
        }

        let all_names = self.entries.slots().flat_map(|slot| &self.entries[slot].names);
        let known: HashSet<&OsStr> = all_names.map(|name| name.as_os_str()).collect();
        let known_count = known.len();
        match self.backend.scan(&|name| known.contains(name.as_os_str())) {
            Ok(Scan { known_names, new_entries, warnings: unreadable }) => {
                if known_names.len() < known_count {
                    self.drop_names_other_than(&known_names);
                }
                for (name, entry) in new_entries {
                    self.take_in(name, entry);
                }
                warnings.extend(unreadable);
            }
            Err(warning) => warnings.push(warning),
        }
        warnings
    }

    /// Reloads if another program has gone on with the entry in `slot`. This is quick if none has.
    pub(crate) fn catch_up(&mut self, slot: Slot) {
        let tracked = &self.entries[slot];
        let was_replaced = tracked.names.iter().any(|name| self.backend.has_lost(name));
        // Another program may begin the same daily game, under a name that is not known here.
        let may_have_begun = !tracked.is_kept && tracked.entry.contents.daily_id().is_some();
        if was_replaced || may_have_begun {
            self.reload();
        }
    }

    /// Forgets the names that are no longer stored. An entry without any has been deleted, unless
    /// it turns up under a new name.
    fn drop_names_other_than(&mut self, stored_names: &[PathBuf]) {
        let stored: HashSet<&OsStr> = stored_names.iter().map(|name| name.as_os_str()).collect();
        for slot in self.entries.slots() {
            let tracked = &mut self.entries[slot];
            let had_names = !tracked.names.is_empty();
            tracked.names.retain(|name| stored.contains(name.as_os_str()));
            if had_names && tracked.names.is_empty() && !tracked.save_failed {
                tracked.is_kept = false;
            }
        }
    }

    /// Merges `entry`, which is stored under `name`.
    fn take_in(&mut self, name: PathBuf, entry: Entry) {
        let latest_believable = (self.now)().saturating_add(MAX_CLOCK_SKEW_MILLISECONDS);
        if entry.updated <= latest_believable {
            self.latest_timestamp = self.latest_timestamp.max(entry.updated);
        }
        let has_tree_inside = entry.has_loaded_tree() && self.backend.storage().is_some();

        let (slot, merged) = self.entries.merge(entry);
        let tracked = &mut self.entries[slot];
        match merged {
            Merged::Advanced => {
                tracked.names.retain(|older| self.backend.remove_entry(older).is_err());
                tracked.names.push(name);
            }
            Merged::Outdated if !tracked.save_failed => {
                if self.backend.remove_entry(&name).is_err() {
                    tracked.names.push(name);
                }
            }
            _ => tracked.names.push(name),
        }

        if has_tree_inside && merged != Merged::Outdated {
            self.move_tree_out(slot);
        }
    }

    /// Rewrites a game of version 1 with its strategy tree apart, so that later starts need not
    /// read the tree. The old file is removed last, and stays if any step fails.
    fn move_tree_out(&mut self, slot: Slot) {
        let tracked = &mut self.entries[slot];
        if self.backend.save_tree(&mut tracked.entry).is_ok()
            && self.backend.save_entry(&tracked.entry, &mut tracked.names).is_ok()
        {
            tracked.entry.unload_tree();
        }
    }
}

/// Replaces the end of a long list of `warnings` about unreadable entries with a count.
fn shorten_warnings(mut warnings: Vec<String>) -> Vec<String> {
    let surplus = warnings.len().saturating_sub(UNREADABLE_ENTRIES_NAMED);
    // A count in place of a single warning would not make the list shorter.
    if surplus > 1 {
        warnings.truncate(UNREADABLE_ENTRIES_NAMED);
        // This continues the warnings before it, each of which says that a file "is left alone".
        warnings.push(format!("so are {surplus} more files"));
    }
    warnings
}
