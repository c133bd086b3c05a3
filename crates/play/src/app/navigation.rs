//! Which screen is open, and what going back does.

use super::action::Action;
use super::host::Host;
use super::menu::{Menu, MenuItem};
use super::open_screen::{Kind, OpenScreen};
use super::screen::Screen;
use super::view::View;
use crate::friend::{FriendLink, LinkError};
use crate::stored::{Contents, ImportError, Imported, Memory, Slot};
use crate::{Finished, Job, JobError};

/// How many earlier screens are kept as they were left. An older one must be opened afresh.
const SCREENS_KEPT: usize = 30;

/// The state of the application, for a front end whose views have the type `V`.
///
/// A game is saved after every change, so a front end may end at any moment. The side effects of
/// every method are those of its [`Memory`] and its [`Host`].
pub struct App<V> {
    pub(super) memory: Memory,
    pub(super) host: Host,
    make_view: Box<MakeView<V>>,
    pub(super) current: OpenScreen<V>,
    /// The screens to go back to, the latest last.
    earlier: Vec<OpenScreen<V>>,
    /// The screen that the player left by going back to the menu.
    paused: Option<OpenScreen<V>>,
    /// The item of the menu that the player chose last.
    chosen_item: Option<MenuItem>,
    /// Every warning of the game store in this run, oldest first.
    pub(super) warnings: Vec<String>,
    /// How many of the warnings the player has seen.
    dismissed_warnings: usize,
}

type MakeView<V> = dyn Fn(Screen, &Memory) -> V;

impl<V: View> App<V> {
    /// An application that shows the `first` screen, or else the menu. It keeps the games in
    /// `memory`, and calls `make_view` for each screen that it opens.
    ///
    /// The first screen needs no consent, since the caller has chosen it.
    pub fn new(
        mut memory: Memory,
        host: Host,
        first: Option<Screen>,
        make_view: impl Fn(Screen, &Memory) -> V + 'static,
    ) -> Self {
        memory.today = Some(host.today);
        let menu_view = make_view(Screen::Menu(Menu::new(&memory)), &memory);
        let mut app = Self {
            memory,
            host,
            make_view: Box::new(make_view),
            current: OpenScreen::new(fresh_id(host), menu_view, Kind::Menu),
            earlier: Vec::new(),
            paused: None,
            chosen_item: None,
            warnings: Vec::new(),
            dismissed_warnings: 0,
        };
        if let Some(screen) = first {
            app.enter(screen, Memory::open_contents);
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
    ///
    /// If another program has gone on with the game meanwhile, the change is dropped, and the
    /// screen follows as in [`App::reload`].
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
                self.memory.reload();
                if let Some(screen) = item.screen(&self.memory, self.host) {
                    self.chosen_item = Some(item);
                    self.open(screen);
                }
            }
            Action::Open(screen) => self.open(*screen),
            Action::AllowProgram => {
                if let Kind::Consent(screen) = &self.current.kind {
                    self.enter(Screen::clone(screen), Memory::open_contents);
                }
            }
            Action::Back => self.go_back(),
            Action::Forget(slot) => self.forget(slot),
            Action::ChangeSettings(settings) => self.memory.set_settings(settings),
            Action::DismissWarnings => self.dismissed_warnings = self.warnings.len(),
        }
        self.save();
    }

    /// Opens `screen` for a link. Looking at a link must change nothing, so its game is not saved
    /// until it changes. It needs no consent, since the caller has chosen it.
    pub fn follow_link(&mut self, screen: Screen) {
        self.enter(screen, Memory::visit_contents);
        self.save();
    }

    /// Opens the game of a `link` from a friend, as [`Memory::follow_friend_link`] finds it.
    ///
    /// # Errors
    /// If the link cannot be followed. Nothing has then changed.
    pub fn follow_friend_link(&mut self, link: &FriendLink) -> Result<(), LinkError> {
        let slot = self.memory.follow_friend_link(link)?;
        self.follow_link(Screen::Stored(slot));
        Ok(())
    }

    /// Shows `copy` as a new screen, and keeps the shown one as it is, to go back to. `copy` is a
    /// clone of the shown view whose session has had a command since, which is now saved.
    pub fn branch(&mut self, copy: V) {
        let Some(slot) = self.current.slot() else { return };
        let next = OpenScreen {
            has_changed: self.current.has_changed,
            stored_state: self.current.stored_state.clone(),
            ..OpenScreen::new(fresh_id(self.host), copy, Kind::Work(slot))
        };
        self.switch_to(next);
        self.save();
    }

    /// Shows `view`, for a message that only this front end has. It is not kept once it is left.
    pub fn show_message(&mut self, view: V) {
        self.switch_to(OpenScreen::new(fresh_id(self.host), view, Kind::Report));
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
        // A game that has not begun is opened afresh, since the settings or the day may have
        // changed.
        let is_untouched = |screen: &OpenScreen<V>| {
            !screen.has_changed && screen.record().is_some_and(|game| game.is_blank())
        };
        match kept {
            Some(screen) if !is_untouched(&screen) => {
                let screen = self.up_to_date(screen);
                self.switch_to(screen);
                self.store_shown_state();
            }
            _ => {
                reopen(self);
                self.current.id = id;
            }
        }
    }

    /// Adds and saves the games and settings in `text`, as [`Memory::import`] does.
    ///
    /// # Errors
    /// If the text has no record, or one that is damaged or newer. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let imported = self.memory.import(text);
        self.follow();
        self.save();
        imported
    }

    /// Opens `screen` as the player has asked.
    fn open(&mut self, mut screen: Screen) {
        // The analysis board shows the value of every move.
        if let (Screen::Explore(_), Some(slot)) = (&screen, self.current.slot()) {
            self.memory.note_hint(slot);
        }

        let paused_slot = self.paused.as_ref().and_then(OpenScreen::slot);
        let game = match screen {
            // The player has had this open, and so has agreed to any program.
            Screen::Stored(slot) if Some(slot) == paused_slot => None,
            Screen::Stored(slot) => self.memory.contents(slot).record().cloned(),
            _ => screen.session_mut().and_then(|session| session.record()),
        };
        if let Some(game) = game.filter(|game| game.outside_program().is_some()) {
            let question = self.with_view(Screen::Consent(game), Kind::Consent(Box::new(screen)));
            return self.switch_to(question);
        }

        // A paused screen has more than what is stored, such as the pegs of the next guess.
        let next = self.prepare(screen, Memory::open_contents);
        let next = match self.paused.take_if(|paused| paused.slot() == next.slot()) {
            Some(paused) => self.up_to_date(paused),
            None => next,
        };
        self.switch_to(next);
    }

    /// Deletes what is in `slot`, and closes the screens that the player has left open on it.
    fn forget(&mut self, slot: Slot) {
        if let Err(cause) = self.memory.forget(slot) {
            return self.warnings.push(format!("the game cannot be deleted: {cause}"));
        }
        self.earlier.retain(|screen| screen.slot() != Some(slot));
        self.paused.take_if(|screen| screen.slot() == Some(slot));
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
        self.memory.reload();
        let mut menu = Menu::new(&self.memory);
        menu.can_go_back = self.current.slot().is_some() || self.paused.is_some();
        let likely_item = match self.current.record() {
            Some(game) => Some(MenuItem::after(&game)),
            None => self.chosen_item,
        };
        if let Some(item) = likely_item.filter(|item| menu.items.contains(item)) {
            menu.suggested = item;
        }

        let menu = self.with_view(Screen::Menu(menu), Kind::Menu);
        let left = std::mem::replace(&mut self.current, menu);
        if left.slot().is_some() {
            self.paused = Some(left);
        }
    }

    /// Shows `screen`. If it has contents, `find_slot` says where they are saved.
    fn enter(&mut self, screen: Screen, find_slot: fn(&mut Memory, Contents) -> Slot) {
        let next = self.prepare(screen, find_slot);
        self.switch_to(next);
    }

    /// Hands `screen` to a new view of the front end.
    pub(super) fn with_view(&self, screen: Screen, kind: Kind) -> OpenScreen<V> {
        let view = (self.make_view)(screen, &self.memory);
        OpenScreen::new(fresh_id(self.host), view, kind)
    }

    /// Shows `next`, and keeps the screen before it to go back to.
    pub(super) fn switch_to(&mut self, next: OpenScreen<V>) {
        let previous = std::mem::replace(&mut self.current, next);
        if previous.slot().is_some() {
            self.earlier.push(previous);
        }
        if self.earlier.len() > SCREENS_KEPT {
            self.earlier.remove(0);
        }
    }
}

/// A number for a new screen. It is random, since a browser's history keeps the numbers from before
/// a reload, and counting would repeat one of those.
fn fresh_id(host: Host) -> u32 {
    (host.random_seed)() as u32
}
