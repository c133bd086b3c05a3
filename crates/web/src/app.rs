//! The page's state: its screens, the history's entries that they belong to, and the memory.

use std::cell::RefCell;

use maud::html;
use play::stored::{Memory, Slot, StoredGame};
use play::text::Styled;
use play::{Activity, Finished};
use wasm_bindgen::prelude::*;

use crate::host;
use crate::link::{self, Place};
use crate::screens::{self, BadLink, Games, Home, Link4, Reaction, Screen};
use crate::storage::Storage;
use crate::ui::{Action, Ui, styled};

/// Going further back than this opens a screen afresh.
const KEPT_ENTRIES: usize = 30;

#[wasm_bindgen]
pub struct App {
    memory: Memory,
    base: String,
    current: Entry,
    /// Those that back and forward lead to, the latest last.
    others: Vec<Entry>,
    /// Those of the latest frame.
    actions: Vec<Action>,
    notice: Option<Styled>,
    troubles: Vec<String>,
    /// A search has failed, and is not tried again until the player does something.
    is_halted: bool,
}

struct Entry {
    id: u32,
    screen: Box<dyn Screen>,
    slot: Option<Slot>,
    /// The query that opened it, for as long as that would open the same again.
    query: Option<String>,
}

/// All that the page needs to show.
#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    /// The history's entry. A new number is a new entry.
    pub entry: u32,
    pub title: String,
    pub html: String,
    pub query: String,
    /// What opens the game again, if the query does not.
    pub game: Option<String>,
    /// What the storage has refused, for the history to keep instead.
    pub refused: Option<String>,
    /// The search that it waits for.
    pub job: Option<String>,
    /// Whether the result is the computer's move, which a person must be able to follow.
    pub is_paced: bool,
}

#[wasm_bindgen]
impl App {
    /// `base` is the page's address without its query, and `refused` is from its latest frame.
    #[wasm_bindgen(constructor)]
    pub fn new(base: String, refused: Option<String>) -> Self {
        let mut memory = Memory::load(Ok(Box::new(Storage)), host::now);
        // Only a newer version can have written what this one cannot read.
        let _ = refused.map(|text| memory.import(&text));
        let current = Entry::new(Box::new(Home), None, &mut memory);
        let (others, actions, troubles) = (Vec::new(), Vec::new(), Vec::new());
        Self { memory, base, current, others, actions, notice: None, troubles, is_halted: false }
    }

    /// Follows a link.
    pub fn open(&mut self, query: &str) {
        let (screen, note) = match link::read(query, &self.memory) {
            Ok(Place::Home) => (Box::new(Home) as Box<dyn Screen>, None),
            Ok(Place::Games) => (Box::new(Games::default()) as _, None),
            Ok(Place::Activity(activity, note)) => (screens::of(activity), note),
            Ok(Place::Review(record)) => (Box::new(Link4::reviewing(record)) as _, None),
            Err(cause) => (Box::new(BadLink(cause)) as _, None),
        };
        let entry = Entry::new(screen, Some(query.into()), &mut self.memory);
        self.enter(entry);
        self.notice = note;
    }

    /// Returns to the history's entry `id`, which a [`Frame`] gave this `query` and `game`.
    pub fn restore(&mut self, id: u32, query: &str, game: Option<String>) {
        let kept = self
            .others
            .iter()
            .position(|entry| entry.id == id)
            .map(|index| self.others.remove(index));
        let stored = game.and_then(|json| StoredGame::from_json(&json).ok());
        // A game that has not begun may have been played elsewhere, if it is the day's.
        let is_untouched = |entry: &Entry| {
            entry.query.is_some() && entry.screen.record().is_some_and(|record| record.is_blank())
        };
        match (kept.filter(|entry| !is_untouched(entry)), stored) {
            (Some(mut entry), _) => {
                // Another entry may have gone on with its game.
                let latest = entry.slot.map(|slot| self.memory.record(slot));
                if let Some(record) =
                    latest.filter(|&latest| Some(latest) != entry.screen.record().as_ref())
                {
                    entry.screen = screens::of(Activity::Game(record.clone()));
                }
                self.enter(entry);
            }
            (None, Some(StoredGame { record, .. })) => {
                self.start(Activity::Game(self.memory.latest_of(record)))
            }
            (None, None) => self.open(query),
        }
        self.current.id = id;
    }

    /// Does what the control with this `data-do` stands for.
    pub fn act(&mut self, control: usize) {
        self.actions.get(control).cloned().into_iter().for_each(|action| self.carry_out(action));
    }

    /// Takes the text of the screen's form.
    pub fn submit(&mut self, text: String) {
        self.carry_out(Action::Text(text));
    }

    /// Takes the result of a frame's job.
    pub fn accept(&mut self, finished: &str) {
        let accepted =
            serde_json::from_str::<Finished>(finished).map_err(|error| error.to_string());
        match accepted.and_then(|finished| {
            self.current.screen.accept(finished).map_err(|error| error.to_string())
        }) {
            Ok(()) => self.keep(),
            Err(cause) => self.halt(&cause),
        }
    }

    /// Takes the reason why a frame's job has no result.
    pub fn halt(&mut self, cause: &str) {
        (self.notice, self.is_halted) = (Some(Styled::warning(cause)), true);
    }

    /// Takes in what another tab has stored.
    pub fn reload(&mut self) {
        self.memory.reload();
    }

    #[wasm_bindgen(js_name = exportGames)]
    pub fn export_games(&self) -> String {
        self.memory.export()
    }

    /// Imports `text`, which is from the files with these `names`. Without it, they are too large.
    #[wasm_bindgen(js_name = importGames)]
    pub fn import_games(&mut self, names: &str, text: Option<String>) {
        let imported = match text {
            Some(text) => self.memory.import(&text).map_err(|error| error.to_string()),
            None => Err(format!("it has more than {} MiB", Memory::MAX_IMPORT_BYTES >> 20)),
        };
        let refuse = |cause| Styled::warning(format_args!("cannot import {names}: {cause}"));
        self.notice = Some(imported.map_or_else(refuse, Styled::from));
    }

    #[wasm_bindgen(js_name = maxImportBytes)]
    pub fn max_import_bytes() -> usize {
        Memory::MAX_IMPORT_BYTES
    }

    pub fn frame(&mut self) -> Frame {
        let new_troubles = self.memory.take_troubles();
        if !new_troubles.is_empty() {
            self.troubles = new_troubles;
        }
        let Entry { id, screen, query, .. } = &self.current;
        let ui = Ui {
            memory: &self.memory,
            base: &self.base,
            notice: self.notice.as_ref(),
            actions: RefCell::default(),
        };
        let html = html! {
            div.troubles role="alert" {
                @if !self.troubles.is_empty() {
                    div { @for trouble in &self.troubles { p { (styled(&Styled::warning(trouble))) } } }
                    (ui.button("Dismiss", Action::DismissTroubles))
                }
            }
            (screen.view(&ui))
        };
        self.actions = ui.actions.into_inner();
        let record = screen.record().filter(|_| query.is_none());
        let of_record = record.as_ref().map(|record| link::write::kind(record).into());
        let job = screen.job().filter(|_| !self.is_halted);
        Frame {
            entry: *id,
            title: screen.title(),
            html: html.into_string(),
            query: screen.query().or(of_record).or(query.clone()).unwrap_or_default(),
            game: record.map(|record| StoredGame { record, updated: 0 }.to_json()),
            refused: self.memory.export_refused(),
            job: job.and_then(|job| serde_json::to_string(&job).ok()),
            is_paced: screen.is_paced(),
        }
    }
}

impl App {
    fn carry_out(&mut self, action: Action) {
        (self.notice, self.is_halted) = (None, false);
        match action {
            Action::Open(activity) => self.start(*activity),
            Action::Choose(settings) => self.memory.set_settings(settings),
            Action::DismissTroubles => self.troubles.clear(),
            action => match self.current.screen.act(action, &mut self.memory) {
                Reaction::Done => self.keep(),
                Reaction::Say(notice) => self.notice = Some(notice),
                Reaction::NewGame => {
                    self.current.slot =
                        self.current.screen.record().map(|record| self.memory.add(record));
                    self.current.query = None;
                }
            },
        }
    }

    fn start(&mut self, activity: Activity) {
        let entry = Entry::new(screens::of(activity), None, &mut self.memory);
        self.enter(entry);
    }

    fn enter(&mut self, entry: Entry) {
        let left = std::mem::replace(&mut self.current, entry);
        self.others.extend(Some(left).filter(|left| left.screen.is_worth_keeping()));
        self.others.drain(..self.others.len().saturating_sub(KEPT_ENTRIES));
        (self.notice, self.is_halted) = (None, false);
    }

    /// Stores the game if it has changed.
    fn keep(&mut self) {
        let Some((slot, record)) = self.current.slot.zip(self.current.screen.record()) else {
            return;
        };
        if *self.memory.record(slot) != record {
            self.memory.keep(slot, record);
            self.current.query = None;
        }
    }
}

impl Entry {
    fn new(screen: Box<dyn Screen>, query: Option<String>, memory: &mut Memory) -> Self {
        let slot = screen.record().map(|record| memory.visit(record));
        // Entries from before a reload keep their numbers, so counting would repeat one.
        Self { id: host::random_seed() as u32, screen, slot, query }
    }
}
