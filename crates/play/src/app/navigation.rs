//! Which screen is open, what going back does, and when a game is saved.

use super::action::Action;
use super::host::Host;
use super::menu::{Menu, MenuItem};
use super::open_session::Change;
use super::screen::Screen;
use super::view::View;
use crate::stored::{ImportError, Imported, Memory, Slot};
use crate::{Finished, Job, JobError, Record};

/// How many earlier screens are kept as they were left. An older one must be opened afresh.
const SCREENS_KEPT: usize = 30;

/// The state of the application, for a front end whose views have the type `V`.
///
/// A game is saved after every change, so a front end may end at any moment. The side effects of
/// every method are those of its [`Memory`] and its [`Host`].
pub struct App<V> {
    memory: Memory,
    host: Host,
    make_view: Box<MakeView<V>>,
    current: OpenScreen<V>,
    /// The screens to go back to, the latest last.
    earlier: Vec<OpenScreen<V>>,
    /// The screen that the player left by going back to the menu.
    paused: Option<OpenScreen<V>>,
    /// The item of the menu that the player chose last.
    chosen_item: Option<MenuItem>,
    /// Every warning of the game store in this run, oldest first.
    warnings: Vec<String>,
    /// How many of the warnings the player has seen.
    dismissed_warnings: usize,
}

type MakeView<V> = dyn Fn(Screen, &Memory) -> V;

/// A screen that is shown, or that the player can return to.
struct OpenScreen<V> {
    id: u32,
    view: V,
    kind: Kind,
    /// Whether its game differs from the one that it was opened with.
    has_changed: bool,
}

/// What navigation and saving need to know about a screen, once a view has taken it over.
enum Kind {
    Menu,
    /// The question whether to open this game, which would run an outside program.
    Consent(Box<Record>),
    /// A list or a report of the stored games, or a message of the front end.
    Report,
    /// A game, which is saved in this slot.
    Game(Slot),
    /// Work that is not saved: puzzles, or the analysis board.
    Study,
}

impl<V: View> OpenScreen<V> {
    fn record(&self) -> Option<Record> {
        self.view.session()?.record()
    }

    /// Whether the player would lose something if this screen were made afresh. The other screens
    /// only show what is stored, so a kept one would be out of date.
    fn is_worth_keeping(&self) -> bool {
        matches!(self.kind, Kind::Game(_) | Kind::Study)
    }
}

impl<V: View> App<V> {
    /// An application that shows the `first` screen, or else the menu. It keeps the games in
    /// `memory`, and calls `make_view` for each screen that it opens.
    ///
    /// The first screen needs no consent, since the caller has chosen it.
    pub fn new(
        memory: Memory,
        host: Host,
        first: Option<Screen>,
        make_view: impl Fn(Screen, &Memory) -> V + 'static,
    ) -> Self {
        let menu = OpenScreen {
            id: fresh_id(host),
            view: make_view(Screen::Menu(Menu::new(&memory)), &memory),
            kind: Kind::Menu,
            has_changed: false,
        };
        let mut app = Self {
            memory,
            host,
            make_view: Box::new(make_view),
            current: menu,
            earlier: Vec::new(),
            paused: None,
            chosen_item: None,
            warnings: Vec::new(),
            dismissed_warnings: 0,
        };
        if let Some(screen) = first {
            app.enter(screen, Memory::open);
        }
        app.save();
        app
    }

    /// The view to draw.
    pub fn view(&self) -> &V {
        &self.current.view
    }

    /// The views that hold the player's work, in the order in which they were opened: any that was
    /// left for the menu, those to go back to, and the one that is shown.
    pub fn views(&self) -> impl Iterator<Item = &V> {
        let screens = self.paused.iter().chain(&self.earlier).chain([&self.current]);
        screens.map(|screen| &screen.view)
    }

    /// The player's games and settings.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Whether the game on this screen differs from the one that the screen was opened with.
    pub fn has_game_changed(&self) -> bool {
        self.current.has_changed
    }

    /// Every warning of the game store in this run, oldest first, as phrases for the player.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The warnings since the last [`Action::DismissWarnings`].
    pub fn new_warnings(&self) -> &[String] {
        &self.warnings[self.dismissed_warnings..]
    }

    /// Lets `change` work on the view that is shown, saves what has changed in its session, and
    /// returns what `change` returns.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut V, &Memory) -> T) -> T {
        let result = change(&mut self.current.view, &self.memory);
        self.save();
        result
    }

    /// The search that the shown screen waits for, if any. Ask after every change: a job that is no
    /// longer named can be stopped.
    pub fn job(&self) -> Option<Job> {
        self.current.view.job()
    }

    /// Gives a `finished` job to the shown screen, and saves the change. An outdated job changes
    /// nothing.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    pub fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        self.update(|view, _| view.accept(finished))
    }

    /// Carries out `action`. One that has no meaning on this screen does nothing.
    pub fn perform(&mut self, action: Action) {
        match action {
            Action::Choose(item) => {
                if let Some(screen) = item.screen(&self.memory, self.host) {
                    self.chosen_item = Some(item);
                    self.open(screen);
                }
            }
            Action::Open(screen) => self.open(*screen),
            Action::AllowProgram => {
                if let Kind::Consent(game) = &self.current.kind {
                    self.enter(Record::clone(game).into(), Memory::open);
                }
            }
            Action::Back => self.go_back(),
            Action::ChangeSettings(settings) => self.memory.set_settings(settings),
            Action::DismissWarnings => self.dismissed_warnings = self.warnings.len(),
        }
        self.save();
    }

    /// Opens `screen` for a link. Looking at a link must change nothing, so its game is not saved
    /// until it changes. It needs no consent, since the caller has chosen it.
    pub fn follow_link(&mut self, screen: Screen) {
        self.enter(screen, Memory::visit);
    }

    /// Shows `view`, for a message that only this front end has. It is not kept once it is left.
    pub fn show_message(&mut self, view: V) {
        let id = fresh_id(self.host);
        self.switch_to(OpenScreen { id, view, kind: Kind::Report, has_changed: false });
    }

    /// The number of the screen that is shown, for a front end with a history of its own, such as
    /// a browser. Each screen that opens gets a new one.
    pub fn screen_id(&self) -> u32 {
        self.current.id
    }

    /// Shows the screen with this `id` as it was left. If it is no longer kept, `reopen` must open
    /// it afresh, and the screen that it opens takes over the `id`.
    pub fn return_to(&mut self, id: u32, reopen: impl FnOnce(&mut Self)) {
        let index = self.earlier.iter().position(|screen| screen.id == id);
        let kept = index.map(|index| self.earlier.remove(index));
        // A game that has not begun is opened afresh, since the daily one may have been played on
        // another screen meanwhile.
        let is_untouched = |screen: &OpenScreen<V>| {
            !screen.has_changed && screen.record().is_some_and(|game| game.is_blank())
        };
        match kept {
            Some(screen) if !is_untouched(&screen) => {
                let screen = self.up_to_date(screen);
                self.switch_to(screen);
            }
            _ => {
                reopen(self);
                self.current.id = id;
            }
        }
    }

    /// Takes in what other programs have changed in the store.
    pub fn reload(&mut self) {
        // What cannot be read was reported when the store was first loaded.
        self.memory.reload();
    }

    /// Adds and saves the games and settings in `text`, as [`Memory::import`] does.
    ///
    /// # Errors
    /// If the text has no record, or one that is damaged or newer. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let imported = self.memory.import(text);
        self.save();
        imported
    }

    /// Opens `screen` as the player has asked.
    fn open(&mut self, screen: Screen) {
        let Some(game) = screen.record() else {
            return self.enter(screen, Memory::open);
        };
        // The paused screen has more than the game, such as its hints and the series' tally.
        let paused = self.paused.take_if(|paused| paused.record().as_ref() == Some(&game));
        if let Some(paused) = paused {
            self.switch_to(paused);
        } else if game.outside_program().is_some() {
            self.enter(Screen::Consent(game), Memory::open);
        } else {
            self.enter(screen, Memory::open);
        }
    }

    fn go_back(&mut self) {
        if let Some(previous) = self.earlier.pop() {
            self.current = self.up_to_date(previous);
        } else if !matches!(self.current.kind, Kind::Menu) {
            self.leave_for_menu();
        } else if let Some(paused) = self.paused.take() {
            self.current = self.up_to_date(paused);
        }
    }

    /// Shows the menu, with the item selected that the player is likely to want next.
    fn leave_for_menu(&mut self) {
        let mut menu = Menu::new(&self.memory);
        menu.can_go_back = self.current.is_worth_keeping() || self.paused.is_some();
        let likely_item = match self.current.record() {
            Some(game) => Some(MenuItem::after(&game)),
            None => self.chosen_item,
        };
        if let Some(item) = likely_item.filter(|item| menu.items.contains(item)) {
            menu.suggested = item;
        }

        let menu = self.prepare(Screen::Menu(menu), Memory::open);
        let left = std::mem::replace(&mut self.current, menu);
        if left.is_worth_keeping() {
            self.paused = Some(left);
        }
    }

    /// Shows `screen`. If it has a game, `find_slot` says where that is saved.
    fn enter(&mut self, screen: Screen, find_slot: fn(&mut Memory, Record) -> Slot) {
        let next = self.prepare(screen, find_slot);
        self.switch_to(next);
    }

    /// Makes the view of `screen`, without showing it yet.
    fn prepare(
        &mut self,
        screen: Screen,
        find_slot: fn(&mut Memory, Record) -> Slot,
    ) -> OpenScreen<V> {
        let kind = match (&screen, screen.record()) {
            (_, Some(game)) => Kind::Game(find_slot(&mut self.memory, game)),
            (Screen::Menu(_), _) => Kind::Menu,
            (Screen::Consent(game), _) => Kind::Consent(Box::new(game.clone())),
            (Screen::History | Screen::Statistics(_), _) => Kind::Report,
            _ => Kind::Study,
        };
        let view = (self.make_view)(screen, &self.memory);
        OpenScreen { id: fresh_id(self.host), view, kind, has_changed: false }
    }

    /// Shows `next`, and keeps the screen before it to go back to.
    fn switch_to(&mut self, next: OpenScreen<V>) {
        let previous = std::mem::replace(&mut self.current, next);
        if previous.is_worth_keeping() {
            self.earlier.push(previous);
        }
        if self.earlier.len() > SCREENS_KEPT {
            self.earlier.remove(0);
        }
    }

    /// Returns `screen`, with a new view if another screen has gone on with its game.
    fn up_to_date(&self, mut screen: OpenScreen<V>) -> OpenScreen<V> {
        if let Kind::Game(slot) = screen.kind {
            let latest = self.memory.record(slot);
            if screen.record().as_ref() != Some(latest) {
                screen.view = (self.make_view)(latest.clone().into(), &self.memory);
                screen.has_changed = true;
            }
        }
        screen
    }

    /// Saves what has changed on the screen that is shown, and collects the store's warnings.
    fn save(&mut self) {
        if let Some(session) = self.current.view.session_mut() {
            let changes = session.take_changes();
            let game = session.record();
            for change in changes {
                self.save_change(change);
            }
            if let Some(game) = game {
                self.save_game(game);
            }
        }
        self.warnings.append(&mut self.memory.take_warnings());
    }

    fn save_change(&mut self, change: Change) {
        match change {
            Change::GameReplaced { old, new } => {
                self.save_game(*old);
                self.current.kind = Kind::Game(self.memory.add(*new));
                self.current.has_changed = true;
            }
            Change::DifficultyChosen(difficulty) => {
                let mut settings = self.memory.settings().clone();
                settings.difficulty = difficulty;
                self.memory.set_settings(settings);
            }
        }
    }

    /// Saves `game` in the slot of the screen that is shown, if it differs from what is there.
    fn save_game(&mut self, game: Record) {
        if let Kind::Game(slot) = self.current.kind
            && *self.memory.record(slot) != game
        {
            self.memory.keep(slot, game);
            self.current.has_changed = true;
        }
    }
}

/// A number for a new screen. It is random, since a browser's history keeps the numbers from before
/// a reload, and counting would repeat one of those.
fn fresh_id(host: Host) -> u32 {
    (host.random_seed)() as u32
}
