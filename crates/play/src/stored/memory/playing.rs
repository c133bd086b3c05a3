//! Opens, advances and deletes entries. This is where a game gets its identity, and where a
//! finished game is kept from changing.

use super::state::Memory;
use super::tracked::Slot;
use crate::record::Record;
use crate::stored::assistance::Assistance;
use crate::stored::contents::Contents;
use crate::stored::entry::Entry;
use crate::stored::id::GameId;
use crate::stored::json::tree;

impl Memory {
    /// Deletes the game or the analysis in `slot`, from the history and from the storage.
    ///
    /// # Errors
    /// If the storage keeps it. The error is the cause, and the history has not changed.
    pub fn forget(&mut self, slot: Slot) -> Result<(), String> {
        self.catch_up(slot);
        let tracked = &mut self.entries[slot];
        while let Some(name) = tracked.names.last() {
            self.backend.remove_entry(name)?;
            tracked.names.pop();
        }
        tracked.is_kept = false;
        tracked.opened = None;
        tracked.save_failed = false;

        let tree = tracked.entry.tree;
        self.release_tree(tree);
        self.save_screen(slot, None);
        Ok(())
    }

    /// Returns a slot for `contents` that a link has named. Nothing is stored until they change.
    ///
    /// A daily code or puzzle gets the slot of the player's first try at it, which may hold more.
    pub(crate) fn visit_contents(&mut self, contents: Contents) -> Slot {
        let Some(id) = contents.daily_id() else { return self.track(contents) };
        self.reload();
        if let Some(slot) = self.first_try(id) {
            return slot;
        }

        // Two screens with the same daily game share a slot, so that one follows the other.
        let entry = self.new_entry(contents);
        let unused = self.entries.counted_under(id).find(|&slot| self.entries[slot].entry.id == id);
        match unused {
            Some(slot) => {
                self.entries[slot].entry = entry;
                slot
            }
            None => self.entries.push(entry),
        }
    }

    /// Returns a slot for `contents` that the player has asked to play.
    ///
    /// A resume command gives a game only by its moves. So if the history has a game with just
    /// these moves, that is the one. If it has a game that went on from them, this is practice.
    pub(crate) fn open_contents(&mut self, contents: Contents) -> Slot {
        let slot = match contents.record() {
            Some(_) if contents.daily_id().is_some() => {
                let slot = self.visit_contents(contents);
                // Even a finished game that is given in full shows the code, and so is a try.
                if !self.is_kept(slot) && self.contents(slot).has_begun() {
                    self.save(slot);
                }
                slot
            }
            Some(record) if !record.is_blank() => match self.find_game(record) {
                Some(slot) => slot,
                None => {
                    let origin = self.find_later_game(record);
                    self.begin(contents, origin)
                }
            },
            _ => self.visit_contents(contents),
        };
        self.note_opening(slot);
        slot
    }

    /// Returns a new slot for `contents`, and stores them if they are under way. They are practice
    /// if they come from the game in the slot `origin`.
    pub(crate) fn begin(&mut self, contents: Contents, origin: Option<Slot>) -> Slot {
        let slot = self.track(contents);
        if let Some(origin) = origin {
            let origin_id = self.item(origin).id;
            let entry = &mut self.entries[slot].entry;
            entry.practice_of = Some(origin_id);
            entry.assistance.given_start = true;
        }
        self.save_if_under_way(slot);
        self.note_opening(slot);
        slot
    }

    /// Takes `next` as the new state of what is in `slot`, and stores it. Returns the slot in which
    /// play goes on, which is another if `next` has left a finished game or returned to one.
    pub(crate) fn advance(&mut self, slot: Slot, next: Contents) -> Slot {
        let current = self.contents(slot);
        let has_ended = next.is_over() && !current.is_over();
        if next.state() == current.state() && !has_ended {
            return slot;
        }
        if current.is_over() {
            return self.begin_practice_by_undo(slot, next);
        }
        if let Some(origin) = self.origin_reached_again(slot, &next)
            && self.forget(slot).is_ok()
        {
            return origin;
        }

        let now = self.next_timestamp();
        let tracked = &mut self.entries[slot];
        let earlier_tree = tracked.entry.tree;
        tracked.entry.advance(next, now);
        tracked.opened = Some(now);
        if tracked.is_kept || tracked.entry.contents.has_begun() {
            self.save(slot);
        }
        self.release_tree(earlier_tree);
        if has_ended {
            self.advance_level(slot);
        }
        slot
    }

    /// Notes that the player has had a hint in the game in `slot`, unless that is over.
    pub(crate) fn note_hint(&mut self, slot: Slot) {
        let tracked = &mut self.entries[slot];
        let is_game_under_way = tracked.entry.contents.record().is_some_and(|game| !game.is_over());
        if is_game_under_way && !tracked.entry.assistance.hints {
            tracked.entry.assistance.hints = true;
            // A daily code is opened again later, even if no guess has been made.
            if tracked.is_kept || tracked.entry.contents.daily_id().is_some() {
                self.save(slot);
            }
        }
    }

    /// Notes that the entry in `slot` has been opened, which makes an unfinished game the one to
    /// continue.
    pub(crate) fn note_opening(&mut self, slot: Slot) {
        self.entries[slot].opened = Some(self.next_timestamp());
    }

    /// Notes that another game has taken the place of the one in `slot`. A blank one is then not
    /// worth mentioning among the games of this run.
    pub(crate) fn note_leaving(&mut self, slot: Slot) {
        if self.contents(slot).is_blank() {
            self.entries[slot].opened = None;
        }
    }

    /// Reads the strategy tree of the game in `slot`, if it needs one. Without the tree, the game
    /// goes on with a built-in strategy, and the player gets a warning.
    pub(crate) fn load_tree(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot].entry;
        let Some(id) = entry.missing_tree() else { return };

        let file = self.backend.tree(id).and_then(|json| tree::read(&json).ok());
        let is_loaded = file.is_some_and(|file| entry.load_tree(&file.tree).is_ok());
        if !is_loaded {
            let warning = "this game's strategy tree is lost, so a built-in strategy takes over";
            self.warnings.push(warning.into());
        }
    }

    /// Returns the stored state of the screen that shows `slot`, if it has one.
    pub(crate) fn screen(&self, slot: Slot) -> Option<String> {
        let tracked = &self.entries[slot];
        if tracked.is_kept { self.backend.screen(tracked.entry.id) } else { None }
    }

    /// Stores the `state` of the screen that shows `slot`. It holds no move and no result, so a
    /// failure is not worth a warning of its own.
    pub(crate) fn save_screen(&self, slot: Slot, state: Option<&str>) {
        let _ = self.backend.save_screen(self.entries[slot].entry.id, state);
    }

    /// Returns whether the entry in `slot` is one of the player's, and not only being looked at.
    pub(crate) fn is_kept(&self, slot: Slot) -> bool {
        self.entries[slot].is_kept
    }

    /// Returns the entry in `slot` as JSON, from which [`Memory::find_or_visit`] finds it again.
    pub(crate) fn entry_json(&self, slot: Slot) -> String {
        self.entries[slot].entry.to_json()
    }

    /// Returns the slot that has the latest state of the entry in `json`. If the player has no such
    /// entry, it gets a new slot and is not stored until it changes.
    pub(crate) fn find_or_visit(&mut self, json: &str) -> Option<Slot> {
        let entry = Entry::from_json(json).ok()?;
        if let Some((slot, _)) = self.entries.find_related(&entry) {
            return Some(slot);
        }
        // Version 1 had no identity, so only the moves can tell which game is meant.
        if entry.is_as_in_version_1()
            && let Some(record) = entry.contents.record()
        {
            let found = self.find_game(record).or_else(|| self.find_later_game(record));
            return Some(found.unwrap_or_else(|| self.visit_contents(entry.contents)));
        }
        Some(self.entries.push(entry))
    }

    /// Gives `contents` an identity and a slot, without storing them.
    pub(super) fn track(&mut self, contents: Contents) -> Slot {
        let entry = self.new_entry(contents);
        self.entries.push(entry)
    }

    fn new_entry(&mut self, contents: Contents) -> Entry {
        let now = self.next_timestamp();
        let id = contents.daily_id().unwrap_or_else(|| self.new_id(&contents, now));
        let mut entry = Entry::new(id, contents, now);
        // A friend's first move is part of the game, and no head start.
        let is_given = |game: &Record| game.has_moves() && game.friend().is_none();
        entry.assistance.given_start = entry.contents.record().is_some_and(is_given);
        entry
    }

    /// Returns an id that no other entry has, here or on another device.
    fn new_id(&self, contents: &Contents, now: u64) -> GameId {
        // A memory without a storage has no randomness, so the game itself is part of its id.
        GameId::derived_from(&format!("{now} {} {}", (self.random)(), contents.title()))
    }

    fn save_if_under_way(&mut self, slot: Slot) {
        let contents = self.contents(slot);
        if !self.is_kept(slot) && contents.has_begun() && !contents.is_over() {
            self.save(slot);
        }
    }

    /// Starts the practice game `contents`, which an undo has made of the finished game in
    /// `origin`.
    fn begin_practice_by_undo(&mut self, origin: Slot, contents: Contents) -> Slot {
        let mut entry = self.new_entry(contents);
        entry.practice_of = Some(self.item(origin).id);
        entry.assistance = Assistance { undos: true, ..Assistance::default() };

        let slot = self.entries.push(entry);
        self.save_if_under_way(slot);
        self.note_opening(slot);
        slot
    }

    /// Returns the slot of the finished game from which undos have made the practice game in
    /// `slot`, if `next` is that game again. The player has then only looked back through it.
    fn origin_reached_again(&self, slot: Slot, next: &Contents) -> Option<Slot> {
        let entry = &self.entries[slot].entry;
        let origin_id = entry.practice_of?;
        // A retry has a given start. It stays a game of its own, even if it ends as its origin did.
        if entry.assistance.given_start {
            return None;
        }
        let state = next.state();
        self.entries.counted_under(origin_id).find(|&origin| self.contents(origin).state() == state)
    }

    /// Moves the settings on to the next level, if the game in `slot` is a win that earns it.
    fn advance_level(&mut self, slot: Slot) {
        // Another program may have changed the settings, and those must not be overwritten.
        let _ = self.reload_settings();
        let mut settings = self.settings().clone();
        if let Some(record) = self.contents(slot).record()
            && self.practice_of(slot).is_none()
        {
            settings.advance_level_if_won(record);
        }
        self.set_settings(settings);
    }

    /// Finds the latest game of the history that goes on as `record` would. An unfinished one is
    /// preferred.
    pub(super) fn find_game(&self, record: &Record) -> Option<Slot> {
        let mut matches = self.slots_of_games(|stored| stored.goes_on_as(record));
        matches.sort_by_key(|&slot| !self.contents(slot).is_over());
        matches.pop()
    }

    /// Finds the latest game of the history that went on from `record`.
    pub(super) fn find_later_game(&self, record: &Record) -> Option<Slot> {
        if record.is_over() {
            return None;
        }
        let went_on = |&slot: &Slot| self.entries[slot].entry.has_passed_through(record);
        self.oldest_first(self.entries.kept_slots().filter(went_on)).pop()
    }
}
