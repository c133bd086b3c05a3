//! The methods for a front end that drives sessions itself, and so knows a game only by its record.

use super::state::Memory;
use super::tracked::Slot;
use crate::record::Record;
use crate::stored::contents::Contents;
use crate::stored::game::StoredGame;

impl Memory {
    /// Returns the games of the history, oldest first. [`Memory::items`] tells more about each, and
    /// includes the analyses.
    pub fn history(&self) -> Vec<&StoredGame> {
        let lend = |slot| {
            let tracked = &self.entries[slot];
            tracked.lent_game.get_or_init(|| StoredGame::from_entry(&tracked.entry)).as_ref()
        };
        self.history_slots().into_iter().filter_map(lend).collect()
    }

    /// Returns the records of the [`Memory::history`]. They include practice games, which
    /// [`Memory::counted_records`] leaves out.
    pub fn records(&self) -> std::vec::IntoIter<&Record> {
        self.records_in(self.history_slots()).into_iter()
    }

    /// Returns the latest unfinished game.
    pub fn latest_unfinished(&self) -> Option<&Record> {
        self.records().rfind(|record| !record.is_over())
    }

    /// Returns the games that have been open since the program started, oldest first.
    pub fn records_of_this_run(&self) -> Vec<&Record> {
        self.items_of_this_run().iter().filter_map(|item| item.contents.record()).collect()
    }

    /// Returns the game in `slot`.
    ///
    /// # Panics
    /// Unless `slot` holds a game.
    pub fn record(&self, slot: Slot) -> &Record {
        self.contents(self.slot_in_play(slot)).record().expect("the slot holds a game")
    }

    /// Returns the latest known state of the game in `record`, which may be an outdated copy.
    ///
    /// That is `record` itself if it is blank or the history has it. Otherwise it is the latest
    /// game of the history that went on from `record`, if there is one.
    pub fn latest_of(&self, record: Record) -> Record {
        if record.is_blank() || self.find_unfinished(&record).is_some() {
            return record;
        }
        let later = self.find_later_game(&record).and_then(|slot| self.contents(slot).record());
        later.cloned().unwrap_or(record)
    }

    /// Returns the slot in which to play `record`: that of the matching unfinished game in the
    /// history, or else a new one from [`Memory::add`].
    pub fn open(&mut self, record: Record) -> Slot {
        let Some(slot) = self.find_unfinished(&record) else { return self.add(record) };
        self.note_opening(slot);
        slot
    }

    /// Returns a slot as [`Memory::open`] does, but leaves the history and the storage alone until
    /// the game changes.
    pub fn visit(&mut self, record: Record) -> Slot {
        if let Some(slot) = self.find_unfinished(&record) {
            return slot;
        }
        let slot = self.track(Contents::Game(record));
        self.note_opening(slot);
        slot
    }

    /// Returns a new slot for `record`, and stores the game if it has begun and not ended.
    pub fn add(&mut self, record: Record) -> Slot {
        self.begin(Contents::Game(record), None)
    }

    /// Takes `record` as the new state of the game in `slot`, and stores it if it has changed.
    ///
    /// A finished game stays as it is, and `record` then becomes a practice game. A win against the
    /// level in the settings also moves those on to the next level.
    pub fn keep(&mut self, slot: Slot, record: Record) {
        let next_slot = self.advance(self.slot_in_play(slot), Contents::Game(record));
        self.practice_slots.insert(slot, next_slot);
    }

    fn slot_in_play(&self, slot: Slot) -> Slot {
        self.practice_slots.get(&slot).copied().unwrap_or(slot)
    }

    /// Finds the unfinished game of the history that `record` stands for. A blank record stands for
    /// none.
    fn find_unfinished(&self, record: &Record) -> Option<Slot> {
        if record.is_blank() {
            return None;
        }
        self.find_game(record).filter(|&slot| !self.contents(slot).is_over())
    }
}
