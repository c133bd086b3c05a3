//! The type [`Memory`], with its clock, its warnings, and the writing of one entry.

use std::collections::HashMap;

use super::tracked::{Slot, TrackedEntries};
use crate::day::Day;
use crate::stored::backend::Backend;
use crate::stored::contents::Contents;
use crate::stored::dated_settings::DatedSettings;
use crate::stored::id::GameId;

/// A player's games, analyses, puzzles, lessons and settings, held in memory and written through to
/// a [`Storage`](crate::stored::Storage).
///
/// A front end hands it to an [`App`](crate::app::App), which saves every change. One that drives
/// sessions itself gets a [`Slot`] when it opens a game, and passes the session's record to
/// [`Memory::keep`] after every change.
///
/// A storage that fails never stops play: the failure becomes a warning, and the game stays here.
/// The only side effects are calls to the storage, the clock and the source of random numbers.
///
/// ```
/// use core_scoring::Rules;
/// use play::Record;
/// use play::mastermind::MastermindRecord;
/// use play::stored::Memory;
///
/// let mut memory = Memory::unstored(|| 0);
/// let game = MastermindRecord::from_seed(Rules::default(), 7);
///
/// // A game enters the history with its first move.
/// let slot = memory.open(Record::Mastermind(game.clone()));
/// assert!(memory.items().is_empty());
/// memory.keep(slot, Record::Mastermind(game.with_guesses("RRYY")?));
/// assert_eq!(memory.latest_unfinished(), Some(memory.record(slot)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Memory {
    pub(super) backend: Backend,
    /// The clock, which returns the milliseconds since the start of 1970.
    pub(super) now: fn() -> u64,
    /// The calendar, which an application lends to its memory. It returns the player's date.
    pub(crate) today: Option<fn() -> Day>,
    /// The latest time that an entry has been given, here or by another program.
    pub(super) latest_timestamp: u64,
    /// The source of the randomness in new ids.
    pub(super) random: fn() -> u64,
    pub(super) entries: TrackedEntries,
    /// Where play has gone on, for each slot whose finished game [`Memory::keep`] was to change.
    pub(super) practice_slots: HashMap<Slot, Slot>,
    pub(super) settings: DatedSettings,
    /// Whether the latest change of the settings could not be written.
    pub(super) settings_save_failed: bool,
    /// The warnings that the front end has not taken yet.
    pub(super) warnings: Vec<String>,
    /// Whether a failed write has been reported. No other is, until a game has been stored again.
    has_warned_of_failure: bool,
}

impl Memory {
    /// Makes an empty memory that stores nothing. `now` returns the milliseconds since the start of
    /// 1970.
    pub fn unstored(now: fn() -> u64) -> Self {
        Self {
            backend: Backend::Nowhere,
            now,
            today: None,
            latest_timestamp: 0,
            random: || 0,
            entries: TrackedEntries::default(),
            practice_slots: HashMap::new(),
            settings: DatedSettings::default(),
            settings_save_failed: false,
            warnings: Vec::new(),
            has_warned_of_failure: false,
        }
    }

    /// Returns whether changes are written anywhere.
    pub fn is_stored(&self) -> bool {
        !matches!(self.backend, Backend::Nowhere)
    }

    /// Reads the rest of what the entry in `slot` needs to be opened, and then neither reads nor
    /// writes any more.
    pub fn stop_storing_after_reading(&mut self, slot: Slot) {
        self.load_tree(slot);
        self.backend = Backend::Nowhere;
    }

    /// Returns the warnings since the last call, as phrases for the player, and forgets them.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Another name for [`Memory::take_warnings`].
    #[deprecated(note = "use `take_warnings`")]
    pub fn take_troubles(&mut self) -> Vec<String> {
        self.take_warnings()
    }

    /// Returns the latest state of what is in `slot`.
    pub(crate) fn contents(&self, slot: Slot) -> &Contents {
        &self.entries[slot].entry.contents
    }

    /// Returns the current time, but always a later one than before, so that changes within one
    /// millisecond keep their order.
    pub(super) fn next_timestamp(&mut self) -> u64 {
        self.latest_timestamp = (self.now)().max(self.latest_timestamp + 1);
        self.latest_timestamp
    }

    /// Makes the entry in `slot` one of the player's, and writes it. Returns whether all of it was
    /// written.
    pub(super) fn save(&mut self, slot: Slot) -> bool {
        let tracked = &mut self.entries[slot];
        tracked.is_kept = true;

        // The tree comes first, so that no stored game names a tree that is yet to be written.
        let tree_saved = self.backend.save_tree(&mut tracked.entry);
        let entry_saved = self.backend.save_entry(&tracked.entry, &mut tracked.names);
        tracked.save_failed = entry_saved.is_err();

        match (entry_saved, tree_saved) {
            (Err(cause), _) => self.warn_of_failure("this game", &cause),
            (Ok(()), Err(cause)) => self.warn_of_failure("this game's strategy tree", &cause),
            (Ok(()), Ok(())) => {
                self.has_warned_of_failure = false;
                return true;
            }
        }
        false
    }

    /// Removes the stored `tree`, unless a game still needs it.
    pub(super) fn release_tree(&mut self, tree: Option<GameId>) {
        let Some(id) = tree else { return };
        if self.entries.kept_slots().all(|slot| self.entries[slot].entry.tree != tree) {
            self.backend.remove_tree(id);
        }
    }

    /// Warns that `subject` cannot be stored, unless the player knows that the storage is failing.
    pub(super) fn warn_of_failure(&mut self, subject: &str, cause: &str) {
        if !self.has_warned_of_failure {
            self.has_warned_of_failure = true;
            self.warnings.push(format!("{subject} cannot be stored {cause}"));
        }
    }
}
