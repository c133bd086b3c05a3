//! The games and the settings, as this run knows them. A store that fails stops no play.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::game::StoredGame;
use super::settings::Settings;
use super::store::Store;
use crate::record::Record;

/// The entries that are each named, if many cannot be read.
const TROUBLES_TOLD: usize = 3;

/// A player's games and settings. Its only side effects are those of its store and its clock.
pub struct Memory {
    store: Option<Box<dyn Store>>,
    now: fn() -> u64,
    games: Vec<Kept>,
    settings: Settings,
    are_settings_refused: bool,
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
    /// The store has refused its latest change.
    is_refused: bool,
}

/// The place of one game in the [`Memory`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

impl Memory {
    /// A memory that stores nothing. `now` gives the milliseconds since the start of 1970.
    pub fn unstored(now: fn() -> u64) -> Self {
        let (games, troubles) = (Vec::new(), Vec::new());
        Self {
            store: None,
            now,
            games,
            settings: Settings::default(),
            are_settings_refused: false,
            troubles,
            is_failing: false,
        }
    }

    /// What `store` holds, or if there is none, an empty memory with that as its trouble.
    pub fn load(store: Result<Box<dyn Store>, String>, now: fn() -> u64) -> Self {
        let mut memory = Self::unstored(now);
        memory.store = store.map_err(|trouble| memory.troubles.push(trouble)).ok();
        let unread = memory.reload();
        memory.troubles.extend(unread);
        if let more @ 2.. = memory.troubles.len().saturating_sub(TROUBLES_TOLD) {
            memory.troubles.truncate(TROUBLES_TOLD);
            memory.troubles.push(format!("so are {more} more files"));
        }
        memory
    }

    /// Takes in what others have changed in the store, and tells what it could not read. A game
    /// that they have gone on with keeps its slot here, and becomes a second game if it changes.
    pub fn reload(&mut self) -> Vec<String> {
        let (Some(store), mut unread) = (&self.store, Vec::new()) else { return Vec::new() };
        match store.settings() {
            Ok(Some(settings)) => self.settings = settings,
            Ok(None) => {}
            Err(trouble) => unread.push(trouble),
        }
        let games = store.games().into_iter();
        let mut stored: BTreeMap<_, _> =
            games.filter_map(|game| game.map_err(|trouble| unread.push(trouble)).ok()).collect();
        for kept in &mut self.games {
            let is_gone = kept.file.take_if(|file| stored.remove(file).is_none()).is_some();
            kept.is_listed &= !is_gone;
        }
        let kept = |(file, game)| Kept {
            game,
            file: Some(file),
            is_listed: true,
            is_of_this_run: false,
            is_refused: false,
        };
        self.games.extend(stored.into_iter().map(kept));
        unread
    }

    /// What has gone wrong since the last call, as phrases for the player.
    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Takes `settings`, and stores them if they have changed.
    pub fn set_settings(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) == self.settings {
            return;
        }
        // A damaged or newer file is left alone, which has been told.
        let store = self.store.as_ref().filter(|store| store.settings().is_ok());
        let refusal = store.and_then(|store| store.save_settings(&self.settings).err());
        self.are_settings_refused = refusal.is_some();
        if let Some(cause) = refusal {
            self.fail("the settings", &cause);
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

    /// The game to continue, if there is one.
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
        let Some(slot) = self.find(&record) else { return self.add(record) };
        // So it is the one to continue, even before it has changed.
        self.games[slot.0].game.updated = self.next_time();
        self.games[slot.0].is_of_this_run = true;
        slot
    }

    /// The place that [`Memory::open`] gives, but nothing is stored until the game changes.
    pub fn visit(&mut self, record: Record) -> Slot {
        self.find(&record)
            .unwrap_or_else(|| self.push(StoredGame { record, updated: self.next_time() }))
    }

    /// A new place for `record`, which is stored if it has begun and not ended.
    pub fn add(&mut self, record: Record) -> Slot {
        let is_worth_storing = !record.is_blank() && !record.is_over();
        let slot = self.push(StoredGame { record, updated: self.next_time() });
        if is_worth_storing {
            self.save(slot);
        }
        slot
    }

    /// The game in `slot`.
    pub fn record(&self, slot: Slot) -> &Record {
        &self.games[slot.0].game.record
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
            .fold((self.now)(), u64::max)
    }

    /// `record` as it now stands: itself if the history has it, and else any game that it leads to.
    pub fn latest_of(&self, record: Record) -> Record {
        let is_current = record.is_blank() || self.find(&record).is_some();
        let later = self.records().rfind(|later| !is_current && record.leads_to(later));
        later.cloned().unwrap_or(record)
    }

    /// The games whose latest change the store has refused, unless it has refused nothing.
    pub(super) fn refused(&self) -> Option<Vec<&StoredGame>> {
        Some(self.in_order(|kept| kept.is_refused))
            .filter(|games| !games.is_empty() || self.are_settings_refused)
    }

    /// Stores the `games` that the history lacks, each in the place of any earlier copy, and counts
    /// them.
    pub(super) fn adopt(&mut self, games: Vec<StoredGame>) -> usize {
        let mut texts: HashSet<_> = self.history().into_iter().map(StoredGame::to_json).collect();
        let (own, mut adopted) = (self.games.len(), 0);
        for game in games {
            let mut known = self.games[..own].iter().enumerate().filter(|(_, kept)| kept.is_listed);
            if !texts.insert(game.to_json())
                || known.clone().any(|(_, kept)| game.has_become(&kept.game))
            {
                continue;
            }
            let slot = match known.rfind(|(_, kept)| kept.game.has_become(&game)) {
                Some((index, _)) => {
                    self.games[index].game = game;
                    Slot(index)
                }
                None => self.push(game),
            };
            self.save(slot);
            adopted += 1;
        }
        adopted
    }

    fn find(&self, record: &Record) -> Option<Slot> {
        let goes_on = |kept: &Kept| {
            kept.is_listed && !kept.game.record.is_over() && kept.game.record.goes_on_as(record)
        };
        self.games.iter().rposition(goes_on).filter(|_| !record.is_blank()).map(Slot)
    }

    fn push(&mut self, game: StoredGame) -> Slot {
        self.games.push(Kept {
            game,
            file: None,
            is_listed: false,
            is_of_this_run: true,
            is_refused: false,
        });
        Slot(self.games.len() - 1)
    }

    fn save(&mut self, Slot(index): Slot) {
        let kept = &mut self.games[index];
        kept.is_listed |= !kept.game.record.is_blank();
        let store = self.store.as_ref().filter(|_| kept.is_listed);
        let saved = store.map(|store| store.save_game(&kept.game, kept.file.as_deref()));
        kept.is_refused = matches!(saved, Some(Err(_)));
        match saved {
            Some(Ok(file)) => (kept.file, self.is_failing) = (Some(file), false),
            Some(Err(cause)) => self.fail("this game", &cause),
            None => {}
        }
    }

    fn fail(&mut self, what: &str, cause: &str) {
        if !std::mem::replace(&mut self.is_failing, true) {
            self.troubles.push(format!("{what} cannot be stored {cause}"));
        }
    }
}
