//! The games and the settings, as this run knows them. A store that fails stops no play.

use std::path::PathBuf;

use play::Record;
use play::stored::{Settings, StoredGame};

use super::failure::warn;
use super::machine;
use super::store::{self, Store};

/// The files that are each named, if many cannot be read.
const TROUBLES_TOLD: usize = 3;

/// The default stores nothing.
#[derive(Default)]
pub struct Memory {
    store: Option<Store>,
    games: Vec<Kept>,
    settings: Settings,
    /// What the player has not been told yet.
    troubles: Vec<String>,
    /// A failure is told once, until a game has been stored again.
    is_failing: bool,
}

struct Kept {
    game: StoredGame,
    file: Option<PathBuf>,
    /// Whether it is in the history. A blank game is not, nor a finished one that is only looked at.
    is_listed: bool,
    is_of_this_run: bool,
}

/// The place of one game in a [`Memory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

impl Memory {
    /// A script's games are stored only where it asks for that.
    pub fn is_wanted(is_on_a_terminal: bool) -> bool {
        is_on_a_terminal || store::named_folder().is_some()
    }

    pub fn for_play(is_on_a_terminal: bool) -> Self {
        if Self::is_wanted(is_on_a_terminal) { Self::load() } else { Self::default() }
    }

    pub fn load() -> Self {
        let mut memory = Self::default();
        let store = match Store::find() {
            Ok(store) => store,
            Err(trouble) => return Self { troubles: vec![trouble], ..memory },
        };
        match store.settings() {
            Ok(settings) => memory.settings = settings.unwrap_or_default(),
            Err(trouble) => memory.troubles.push(trouble),
        }
        for game in store.games() {
            match game {
                Ok((file, game)) => memory.games.push(Kept {
                    game,
                    file: Some(file),
                    is_listed: true,
                    is_of_this_run: false,
                }),
                Err(trouble) => memory.troubles.push(trouble),
            }
        }
        if let more @ 2.. = memory.troubles.len().saturating_sub(TROUBLES_TOLD) {
            memory.troubles.truncate(TROUBLES_TOLD);
            memory.troubles.push(format!("so are {more} more files"));
        }
        Self { store: Some(store), ..memory }
    }

    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    pub fn print_troubles(&mut self) {
        self.take_troubles().iter().for_each(|trouble| warn("note", trouble));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) == self.settings {
            return;
        }
        // A damaged or newer file is left alone, which has been told.
        let store = self.store.as_ref().filter(|store| store.settings().is_ok());
        if let Some(Err(error)) = store.map(|store| store.save_settings(&self.settings)) {
            self.fail("the settings", &error);
        }
    }

    /// The games of the history, oldest first.
    pub fn history(&self) -> Vec<&StoredGame> {
        // Undos may have left nothing of a game.
        self.in_order(|kept| kept.is_listed && !kept.game.record.is_blank())
    }

    fn in_order(&self, is_wanted: fn(&&Kept) -> bool) -> Vec<&StoredGame> {
        let mut games: Vec<_> =
            self.games.iter().filter(is_wanted).map(|kept| &kept.game).collect();
        games.sort_by_key(|game| game.updated);
        games
    }

    /// The records of the [`Memory::history`].
    pub fn records(&self) -> std::vec::IntoIter<&Record> {
        self.history().into_iter().map(|game| &game.record).collect::<Vec<_>>().into_iter()
    }

    pub fn latest_unfinished(&self) -> Option<&Record> {
        self.records().rfind(|record| !record.is_over())
    }

    /// The games that have been open in this run, the latest last.
    pub fn records_of_this_run(&self) -> Vec<&Record> {
        self.in_order(|kept| kept.is_of_this_run).into_iter().map(|game| &game.record).collect()
    }

    /// The place of the unfinished game that `record` goes on with, or else a new one. A finished
    /// game stays as it is, whatever is done with it now.
    pub fn open(&mut self, record: Record) -> Slot {
        let goes_on = |kept: &Kept| {
            kept.is_listed
                && !record.is_blank()
                && !kept.game.record.is_over()
                && kept.game.record.goes_on_as(&record)
        };
        let Some(index) = self.games.iter().rposition(goes_on) else { return self.add(record) };
        // So it is the one to continue, even before it has changed.
        self.games[index].game.updated = self.next_time();
        self.games[index].is_of_this_run = true;
        Slot(index)
    }

    /// A new place for `record`.
    pub fn add(&mut self, record: Record) -> Slot {
        let (slot, is_worth_storing) =
            (Slot(self.games.len()), !record.is_blank() && !record.is_over());
        let game = StoredGame { record, updated: self.next_time() };
        self.games.push(Kept { game, file: None, is_listed: false, is_of_this_run: true });
        if is_worth_storing {
            self.save(slot);
        }
        slot
    }

    /// Takes `record` as the game in `slot`, and stores it if it has changed.
    pub fn keep(&mut self, slot: Slot, record: Record) {
        if self.games[slot.0].game.record == record {
            return;
        }
        let mut settings = self.settings.clone();
        settings.learn_from(&record);
        self.games[slot.0].game = StoredGame { record, updated: self.next_time() };
        self.save(slot);
        self.set_settings(settings);
    }

    /// Now, but after every other game, even if the clock has gone back.
    fn next_time(&self) -> u64 {
        self.games
            .iter()
            .map(|kept| kept.game.updated.saturating_add(1))
            .fold(machine::now(), u64::max)
    }

    fn save(&mut self, Slot(index): Slot) {
        let kept = &mut self.games[index];
        kept.is_listed |= !kept.game.record.is_blank();
        let store = self.store.as_ref().filter(|_| kept.is_listed);
        match store.map(|store| store.save_game(&kept.game, kept.file.as_deref())) {
            Some(Ok(file)) => (kept.file, self.is_failing) = (Some(file), false),
            Some(Err(error)) => self.fail("this game", &error),
            None => {}
        }
    }

    fn fail(&mut self, what: &str, error: &std::io::Error) {
        let store = self.store.as_ref().filter(|_| !std::mem::replace(&mut self.is_failing, true));
        // The error of a temporary file names that, which helps nobody.
        let trouble = |store: &Store| {
            format!("{what} cannot be stored in {:?}: {}", store.folder(), error.kind())
        };
        self.troubles.extend(store.map(trouble));
    }
}
