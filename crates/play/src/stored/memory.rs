//! The running program's copy of the stored games and settings, which decides when they are
//! written.
//!
//! Games have no identifier. When a front end opens a record, the memory therefore looks for a
//! stored game with the same players and moves ([`Record::goes_on_as`]). When it imports one, it
//! looks for an earlier or later state of the same moves ([`Record::leads_to`]).

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::game::StoredGame;
use super::settings::Settings;
use super::store::Store;
use crate::record::Record;

/// If many entries cannot be read, this many get a warning each, and the rest are only counted.
const UNREADABLE_ENTRIES_NAMED: usize = 3;

/// A player's games and settings, held in memory and written through to a [`Store`].
///
/// A front end gets a [`Slot`] when it opens a game, and passes the session's record to
/// [`Memory::keep`] after every change. A store that fails never stops play: the failure becomes a
/// warning, and the game stays here. The only side effects are calls to the store and the clock.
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
/// assert!(memory.history().is_empty());
/// memory.keep(slot, Record::Mastermind(game.with_guesses("RRYY")?));
/// assert_eq!(memory.latest_unfinished(), Some(memory.record(slot)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Memory {
    store: Option<Box<dyn Store>>,
    /// The clock, which returns the milliseconds since the start of 1970.
    now: fn() -> u64,
    /// A [`Slot`] is an index into this list, so no game is ever removed from it.
    games: Vec<TrackedGame>,
    settings: Settings,
    /// Whether the store failed to write the latest change of the settings.
    settings_save_failed: bool,
    /// The warnings that the front end has not taken yet.
    warnings: Vec<String>,
    /// Whether a failed write has been reported. No other is, until a game has been stored again.
    has_warned_of_failure: bool,
}

/// A game, and what the memory knows about its place in the store and in the history.
struct TrackedGame {
    game: StoredGame,
    /// The name of the game's entry in the store, if it has one.
    entry_name: Option<PathBuf>,
    /// Whether the game belongs to the history. A game that has not begun does not, and neither
    /// does a finished one that is only being looked at.
    is_in_history: bool,
    /// Whether the game was opened or imported since the program started.
    is_of_this_run: bool,
    /// Whether the store failed to write the game's latest change.
    save_failed: bool,
}

/// The handle of one game. It is valid only for the [`Memory`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

impl Memory {
    /// Makes an empty memory without a store. `now` returns the milliseconds since the start of
    /// 1970.
    pub fn unstored(now: fn() -> u64) -> Self {
        Self {
            store: None,
            now,
            games: Vec::new(),
            settings: Settings::default(),
            settings_save_failed: false,
            warnings: Vec::new(),
            has_warned_of_failure: false,
        }
    }

    /// Reads all games and the settings from `store`. `now` is as for [`Memory::unstored`].
    ///
    /// Entries that cannot be read become warnings. If `store` is an error, that becomes the
    /// warning, and the memory stores nothing.
    pub fn load(store: Result<Box<dyn Store>, String>, now: fn() -> u64) -> Self {
        let mut memory = Self::unstored(now);
        match store {
            Ok(store) => {
                memory.store = Some(store);
                memory.warnings = shorten_warnings(memory.reload());
            }
            Err(warning) => memory.warnings.push(warning),
        }
        memory
    }

    /// Reads what other programs have changed in the store, and returns a warning for each entry
    /// that cannot be read.
    ///
    /// If another program has gone on with a game, its new state gets a new slot. The old slot
    /// stays valid but leaves the history, and becomes a second game if it is changed here.
    pub fn reload(&mut self) -> Vec<String> {
        let Some(store) = &self.store else { return Vec::new() };
        let mut warnings = Vec::new();

        match store.settings() {
            Ok(Some(settings)) => self.settings = settings,
            Ok(None) => {}
            Err(warning) => warnings.push(warning),
        }

        let mut entries = BTreeMap::new();
        for entry in store.games() {
            match entry {
                Ok((name, game)) => {
                    entries.insert(name, game);
                }
                Err(warning) => warnings.push(warning),
            }
        }
        self.match_entries(entries);
        warnings
    }

    /// Brings the history in line with `entries`, which are all games of the store by name.
    ///
    /// Comparing names is enough, because an entry gets a new name whenever its game changes.
    fn match_entries(&mut self, mut entries: BTreeMap<PathBuf, StoredGame>) {
        for tracked in &mut self.games {
            let Some(name) = &tracked.entry_name else { continue };
            let is_still_stored = entries.remove(name).is_some();
            if !is_still_stored {
                tracked.entry_name = None;
                tracked.is_in_history = false;
            }
        }

        // The entries that are left are new to this memory.
        for (name, game) in entries {
            self.games.push(TrackedGame {
                game,
                entry_name: Some(name),
                is_in_history: true,
                is_of_this_run: false,
                save_failed: false,
            });
        }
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

    /// Returns the current settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Replaces the settings, and stores them if they have changed.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        self.settings = settings;
        self.settings_save_failed = false;

        let Some(store) = &self.store else { return };
        // A damaged or newer entry is not overwritten. The player was warned of it when it was
        // read.
        if store.settings().is_err() {
            return;
        }
        if let Err(cause) = store.save_settings(&self.settings) {
            self.settings_save_failed = true;
            self.warn_of_failure("the settings", &cause);
        }
    }

    /// Returns the history: all finished and unfinished games that have begun, oldest first.
    pub fn history(&self) -> Vec<&StoredGame> {
        // Undos may have made a game of the history blank again.
        self.oldest_first(|tracked| tracked.is_in_history && !tracked.game.record.is_blank())
    }

    /// Returns the records of the [`Memory::history`].
    pub fn records(&self) -> std::vec::IntoIter<&Record> {
        let records: Vec<_> = self.history().into_iter().map(|game| &game.record).collect();
        records.into_iter()
    }

    /// Returns the latest unfinished game, which is the one to offer to continue.
    pub fn latest_unfinished(&self) -> Option<&Record> {
        self.records().rfind(|record| !record.is_over())
    }

    /// Returns the games that have been open since the program started, oldest first.
    pub fn records_of_this_run(&self) -> Vec<&Record> {
        let games = self.oldest_first(|tracked| tracked.is_of_this_run);
        games.into_iter().map(|game| &game.record).collect()
    }

    /// Returns the game in `slot`.
    pub fn record(&self, slot: Slot) -> &Record {
        &self.games[slot.0].game.record
    }

    /// Returns the latest known state of the game in `record`, which may be an outdated copy.
    ///
    /// That is `record` itself if it is blank or the history has it. Otherwise it is the latest
    /// game of the history that went on from `record`, if there is one.
    pub fn latest_of(&self, record: Record) -> Record {
        if record.is_blank() || self.find_unfinished(&record).is_some() {
            return record;
        }
        match self.records().rfind(|later| record.leads_to(later)) {
            Some(later) => later.clone(),
            None => record,
        }
    }

    /// Returns the slot in which to play `record`: that of the matching unfinished game in the
    /// history, or else a new one from [`Memory::add`].
    ///
    /// A finished game always gets a new slot, so nothing that is done with it changes the stored
    /// one.
    pub fn open(&mut self, record: Record) -> Slot {
        let Some(slot) = self.find_unfinished(&record) else { return self.add(record) };

        // The new time makes this the game to continue, even before it has changed.
        self.games[slot.0].game.updated = self.next_timestamp();
        self.games[slot.0].is_of_this_run = true;
        slot
    }

    /// Returns a slot as [`Memory::open`] does, but leaves the history and the store alone until
    /// the game changes.
    pub fn visit(&mut self, record: Record) -> Slot {
        match self.find_unfinished(&record) {
            Some(slot) => slot,
            None => self.track(StoredGame { record, updated: self.next_timestamp() }),
        }
    }

    /// Returns a new slot for `record`, and stores the game if it has begun and not ended.
    pub fn add(&mut self, record: Record) -> Slot {
        let is_in_progress = !record.is_blank() && !record.is_over();
        let slot = self.track(StoredGame { record, updated: self.next_timestamp() });
        if is_in_progress {
            self.save(slot);
        }
        slot
    }

    /// Replaces the game in `slot` with `record`, and stores it if it has changed.
    ///
    /// A win against the level in the settings also moves those on to the next level.
    pub fn keep(&mut self, slot: Slot, record: Record) {
        if *self.record(slot) == record {
            return;
        }
        let mut settings = self.settings.clone();
        settings.advance_level_if_won(&record);

        self.games[slot.0].game = StoredGame { record, updated: self.next_timestamp() };
        self.save(slot);
        self.set_settings(settings);
    }

    /// Returns the games whose latest change the store failed to write, oldest first.
    pub(super) fn unsaved_games(&self) -> Vec<&StoredGame> {
        self.oldest_first(|tracked| tracked.save_failed)
    }

    pub(super) fn has_unsaved_settings(&self) -> bool {
        self.settings_save_failed
    }

    /// Stores those of the `imported` games that the history lacks, and returns their number.
    ///
    /// A game replaces an earlier state of itself, and is skipped if the history has a later one.
    pub(super) fn merge(&mut self, imported: Vec<StoredGame>) -> usize {
        let mut seen_json: HashSet<_> =
            self.history().into_iter().map(StoredGame::to_json).collect();
        // Imported games are not matched with each other, except that exact copies are skipped.
        let own_count = self.games.len();
        let mut merged = 0;

        for game in imported {
            let is_exact_copy = !seen_json.insert(game.to_json());
            if is_exact_copy {
                continue;
            }

            let own_games = &self.games[..own_count];
            let has_later_state = own_games
                .iter()
                .any(|own| own.is_in_history && game.is_earlier_state_of(&own.game));
            if has_later_state {
                continue;
            }

            let earlier_state = own_games
                .iter()
                .rposition(|own| own.is_in_history && own.game.is_earlier_state_of(&game));
            let slot = match earlier_state {
                Some(index) => {
                    self.games[index].game = game;
                    Slot(index)
                }
                None => self.track(game),
            };
            self.save(slot);
            merged += 1;
        }
        merged
    }

    /// Returns the games for which `is_wanted` is true, in the order of their last change.
    fn oldest_first(&self, is_wanted: fn(&TrackedGame) -> bool) -> Vec<&StoredGame> {
        let wanted = self.games.iter().filter(|tracked| is_wanted(tracked));
        let mut games: Vec<_> = wanted.map(|tracked| &tracked.game).collect();
        games.sort_by_key(|game| game.updated);
        games
    }

    /// Finds the unfinished game of the history that `record` stands for. A blank record stands for
    /// none.
    fn find_unfinished(&self, record: &Record) -> Option<Slot> {
        if record.is_blank() {
            return None;
        }
        let is_match = |tracked: &TrackedGame| {
            let stored = &tracked.game.record;
            tracked.is_in_history && !stored.is_over() && stored.goes_on_as(record)
        };
        self.games.iter().rposition(is_match).map(Slot)
    }

    /// Returns the current time, or a time just after every game's if the clock has gone back.
    fn next_timestamp(&self) -> u64 {
        let now = (self.now)();
        match self.games.iter().map(|tracked| tracked.game.updated).max() {
            Some(latest) => now.max(latest.saturating_add(1)),
            None => now,
        }
    }

    /// Gives `game` a new slot, but neither stores it nor puts it in the history.
    fn track(&mut self, game: StoredGame) -> Slot {
        self.games.push(TrackedGame {
            game,
            entry_name: None,
            is_in_history: false,
            is_of_this_run: true,
            save_failed: false,
        });
        Slot(self.games.len() - 1)
    }

    /// Puts the game in `slot` in the history and writes it to the store, unless it has never
    /// begun.
    fn save(&mut self, slot: Slot) {
        let tracked = &mut self.games[slot.0];
        tracked.save_failed = false;
        if !tracked.is_in_history && tracked.game.record.is_blank() {
            return;
        }
        tracked.is_in_history = true;

        let Some(store) = &self.store else { return };
        match store.save_game(&tracked.game, tracked.entry_name.as_deref()) {
            Ok(name) => {
                tracked.entry_name = Some(name);
                self.has_warned_of_failure = false;
            }
            Err(cause) => {
                tracked.save_failed = true;
                self.warn_of_failure("this game", &cause);
            }
        }
    }

    /// Warns that `subject` cannot be stored, unless the player knows that the store is failing.
    fn warn_of_failure(&mut self, subject: &str, cause: &str) {
        if !self.has_warned_of_failure {
            self.has_warned_of_failure = true;
            self.warnings.push(format!("{subject} cannot be stored {cause}"));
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
