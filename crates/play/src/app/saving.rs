//! Ties each screen to its slot in the memory: what a screen opens with, when it is saved, and how
//! it follows a game that has gone on elsewhere.

use super::navigation::App;
use super::open_screen::{Kind, OpenScreen};
use super::saved_session::{Change, Start};
use super::screen::Screen;
use super::view::View;
use crate::stored::{Contents, Memory, Slot};

/// Stands in a bookmark for a screen that shows nothing but its contents. Without it, the bookmark
/// would open with whatever a later screen of the same game has stored.
const NO_SCREEN_STATE: &str = "null";

impl<V: View> App<V> {
    /// Takes in all that other programs have changed in the storage. If one has gone on with what
    /// is on this screen, the screen follows, and its status says so.
    pub fn reload(&mut self) {
        // What cannot be read was reported when the storage was first loaded.
        self.memory.reload();
        self.follow();
    }

    /// Does what [`App::reload`] does, but only if this screen may be out of date. It is quick
    /// enough to call every second.
    pub fn catch_up(&mut self) {
        if let Some(slot) = self.current.slot() {
            self.memory.catch_up(slot);
            self.follow();
        }
    }

    /// Whether another program could change what is on this screen, so that it is worth calling
    /// [`App::catch_up`].
    pub fn can_fall_behind(&self) -> bool {
        self.memory.is_stored() && self.current.slot().is_some()
    }

    /// A text from which [`App::open_bookmark`] opens this screen again, even if it is not stored.
    /// It is `None` if the screen has no work of the player's, or only an empty board.
    pub fn bookmark(&self) -> Option<String> {
        let slot = self.current.slot()?;
        let state = self.current.screen_state();
        let is_empty = self.memory.contents(slot).is_blank() && !self.current.has_changed;
        if is_empty && state.is_none() && self.memory.item(slot).assistance.is_none() {
            return None;
        }
        // The entry is one line, and the screen state is a second.
        Some(self.memory.entry_json(slot) + state.as_deref().unwrap_or(NO_SCREEN_STATE))
    }

    /// Opens the screen of a [`App::bookmark`], as far as it has gone on since. Returns whether the
    /// text could be read. It needs no consent, since the player has had that screen open.
    pub fn open_bookmark(&mut self, bookmark: &str) -> bool {
        let (entry, state) = bookmark.split_once('\n').unwrap_or((bookmark, ""));
        let Some(slot) = self.memory.find_or_visit(entry) else { return false };

        let screen = self.stored_screen(slot);
        let next = self.prepare_work(screen, slot, Some(state).filter(|state| !state.is_empty()));
        self.switch_to(next);
        self.collect_warnings();
        true
    }

    /// Makes the view of `screen`, without showing it yet. If the screen has contents, `find_slot`
    /// says where they are saved.
    pub(super) fn prepare(
        &mut self,
        mut screen: Screen,
        find_slot: fn(&mut Memory, Contents) -> Slot,
    ) -> OpenScreen<V> {
        if let Screen::Stored(slot) = screen {
            self.memory.catch_up(slot);
            self.memory.note_opening(slot);
            let screen = self.stored_screen(slot);
            return self.prepare_work(screen, slot, None);
        }
        let Some(contents) = screen.session_mut().and_then(|session| session.contents()) else {
            let kind = if matches!(screen, Screen::Menu(_)) { Kind::Menu } else { Kind::Report };
            return self.with_view(screen, kind);
        };

        // A daily code or puzzle opens the player's first try at it, if there is one.
        let slot = find_slot(&mut self.memory, contents.clone());
        if !self.memory.contents(slot).goes_on_as(&contents) {
            screen = self.stored_screen(slot);
        }
        self.prepare_work(screen, slot, None)
    }

    /// Makes the view of `screen`, whose contents are in `slot`. Its session gets the screen
    /// `state`, or else the stored one.
    fn prepare_work(
        &mut self,
        mut screen: Screen,
        slot: Slot,
        state: Option<&str>,
    ) -> OpenScreen<V> {
        let stored_state = self.memory.screen(slot);
        if let Some(session) = screen.session_mut() {
            session.set_standing(&self.memory.item(slot));
            if let Some(state) = state.or(stored_state.as_deref())
                && state != NO_SCREEN_STATE
            {
                session.restore_screen(state);
            }
        }
        OpenScreen { stored_state, ..self.with_view(screen, Kind::Work(slot)) }
    }

    /// Returns a new screen for the latest state of what is in `slot`.
    fn stored_screen(&mut self, slot: Slot) -> Screen {
        self.memory.load_tree(slot);
        Screen::from_contents(self.memory.contents(slot).clone(), &self.memory, self.host)
    }

    /// Returns whether the contents of `screen` have gone on without it.
    fn is_behind(&self, screen: &OpenScreen<V>) -> bool {
        match (screen.slot(), screen.contents()) {
            (Some(slot), Some(shown)) => !self.memory.contents(slot).goes_on_as(&shown),
            _ => false,
        }
    }

    /// Returns `screen`, with a new view if its contents have gone on without it.
    pub(super) fn up_to_date(&mut self, screen: OpenScreen<V>) -> OpenScreen<V> {
        let Some(slot) = screen.slot() else { return screen };
        self.memory.catch_up(slot);
        if self.is_behind(&screen) { self.latest_of(slot, screen.id) } else { screen }
    }

    /// Returns the screen with this `id` anew, at the latest state of what is in `slot`.
    fn latest_of(&mut self, slot: Slot, id: u32) -> OpenScreen<V> {
        let screen = self.stored_screen(slot);
        OpenScreen { id, has_changed: true, ..self.prepare_work(screen, slot, None) }
    }

    /// Replaces the shown screen if its contents have gone on without it, and tells the player.
    pub(super) fn follow(&mut self) {
        if let Some(slot) = self.current.slot()
            && self.is_behind(&self.current)
        {
            self.current = self.latest_of(slot, self.current.id);
            if let Some(session) = self.current.view.session_mut() {
                session.note_following();
            }
        }
    }

    /// Saves what has changed on the screen that is shown, and collects the storage's warnings.
    pub(super) fn save(&mut self) {
        let changes = self.current.view.session_mut().map(|session| session.take_changes());
        if let (Some(slot), Some(changes)) = (self.current.slot(), changes)
            && !changes.is_empty()
        {
            let known = self.memory.contents(slot).clone();
            self.memory.catch_up(slot);
            if self.memory.contents(slot).goes_on_as(&known) {
                let slot = self.save_changes(slot, changes);
                self.save_screen_state(slot);
            } else {
                // The changes were made on an outdated board, so they are dropped.
                self.follow();
            }
        }
        self.collect_warnings();
    }

    /// Applies `changes` to what is in `slot`, and returns the slot in which play goes on.
    fn save_changes(&mut self, first_slot: Slot, changes: Vec<Change>) -> Slot {
        let mut slot = first_slot;
        for change in changes {
            match change {
                Change::Reached(contents) => {
                    self.current.has_changed |= !self.memory.contents(slot).goes_on_as(&contents);
                    slot = self.memory.advance(slot, contents);
                }
                Change::Started(contents, start) => {
                    self.memory.note_leaving(slot);
                    slot = self.memory.begin(contents, (start == Start::Practice).then_some(slot));
                }
                Change::Advised => self.memory.note_hint(slot),
                Change::DifficultyChosen(difficulty) => {
                    let settings = self.memory.settings().with_puzzle_difficulty(difficulty);
                    self.memory.set_settings(settings);
                }
            }
        }

        if slot != first_slot {
            self.current.kind = Kind::Work(slot);
            self.current.has_changed = true;
            self.current.stored_state = self.memory.screen(slot);
        }
        if let Some(session) = self.current.view.session_mut() {
            session.set_standing(&self.memory.item(slot));
        }
        slot
    }

    /// Stores the state of the shown screen over that of any other screen of the same game.
    pub(super) fn store_shown_state(&mut self) {
        if let Some(slot) = self.current.slot() {
            self.current.stored_state = self.memory.screen(slot);
            self.save_screen_state(slot);
        }
    }

    fn save_screen_state(&mut self, slot: Slot) {
        if !self.memory.is_stored() || !self.memory.is_kept(slot) {
            return;
        }
        let state = self.current.screen_state();
        if state != self.current.stored_state {
            self.memory.save_screen(slot, state.as_deref());
            self.current.stored_state = state;
        }
    }

    fn collect_warnings(&mut self) {
        self.warnings.append(&mut self.memory.take_warnings());
    }
}
