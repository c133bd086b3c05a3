//! The application as the page's script sees it.
//!
//! The script calls one method of [`WebApp`] for each event, and then asks for a [`Frame`] to show.
//! Navigation and saving are left to [`play::app::App`]. This file adds what only a browser has:
//! links, entries of the history, and jobs that travel to a worker as JSON.

use std::error::Error;

use maud::{Markup, html};
use play::app::{Action, App};
use play::stored::Memory;
use play::text::Styled;
use play::{Job, Record};
use wasm_bindgen::prelude::*;

use crate::link::LinkTarget;
use crate::screens::{self, BadLinkView, ChallengeView, Reaction, ScreenView};
use crate::storage::LocalStorage;
use crate::ui::{Transient, Ui, UiAction, styled};
use crate::{host, link};

const BYTES_PER_MIB: usize = 1 << 20;

/// The application with the site's view of each screen.
type SiteModel = App<Box<dyn ScreenView>>;

/// The state of one page of the site.
#[wasm_bindgen]
pub struct WebApp {
    model: SiteModel,
    /// The page's address without its query.
    base_url: String,
    /// The query of the link that opened the shown screen, if a link did.
    opening_query: Option<String>,
    /// The actions that the controls of the latest frame refer to by index.
    actions: Vec<UiAction>,
    transient: Transient,
    /// Whether the notice says why an action was refused.
    is_refusal: bool,
    /// The number of each screen that has branched off the entry before it, with the game that both
    /// had then.
    branches: Vec<(u32, Option<Record>)>,
    /// Whether the next frame is to ask the browser to go back.
    goes_back: bool,
}

/// All that the page needs to show the application as it stands.
#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    /// The number of the screen. Each new number gets an entry in the browser's history.
    #[wasm_bindgen(js_name = screenId)]
    pub screen_id: u32,
    /// The title of the page.
    pub title: String,
    /// The contents of the page's `main` element.
    pub html: String,
    /// The query for the address bar.
    pub query: String,
    /// The player's work on this screen, which the query alone would not open again. The entry of
    /// the history keeps it.
    pub bookmark: Option<String>,
    /// Whether the player has any games that the browser should keep.
    #[wasm_bindgen(js_name = hasGames)]
    pub has_games: bool,
    /// An export of what local storage has refused to take. The entry of the history keeps it
    /// instead, so that it survives a reload.
    pub refused: Option<String>,
    /// The search that the screen waits for, as JSON.
    pub job: Option<String>,
    /// Whether that search is for the computer's move, which must not come too fast to follow.
    #[wasm_bindgen(js_name = isComputerMove)]
    pub is_computer_move: bool,
    /// Whether the opening book may shorten that search.
    #[wasm_bindgen(js_name = mayUseBook)]
    pub may_use_book: bool,
    /// Whether the player has closed this screen, so that the browser is to go back.
    #[wasm_bindgen(js_name = goesBack)]
    pub goes_back: bool,
}

#[wasm_bindgen]
impl WebApp {
    /// Loads the player's games and settings from local storage. `base_url` is the page's address
    /// without its query, and `refused` is [`Frame::refused`] from before a reload.
    #[wasm_bindgen(constructor)]
    pub fn new(base_url: String, refused: Option<String>) -> Self {
        let memory = Memory::from_storage(Ok(Box::new(LocalStorage)), host::now, host::random_seed);
        let mut model = App::new(memory, host::for_model(), None, screens::make_view);
        if let Some(export) = refused {
            // This fails only if a newer version of the site wrote the export.
            let _ = model.import(&export);
        }
        Self {
            model,
            base_url,
            opening_query: None,
            actions: Vec::new(),
            transient: Transient::default(),
            is_refusal: false,
            branches: Vec::new(),
            goes_back: false,
        }
    }

    /// Opens the screen that a link with this `query` names, or one that says what is wrong.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, query: String) {
        self.reset_transient();
        self.transient.notice = open_query(&mut self.model, &query);
        self.opening_query = Some(query);
    }

    /// Returns to an entry of the browser's history. The arguments are those fields of the last
    /// [`Frame`] that the entry showed.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, screen_id: u32, query: String, bookmark: Option<String>) {
        self.reset_transient();
        self.model.return_to(screen_id, |model| {
            let is_opened = bookmark.is_some_and(|bookmark| model.open_bookmark(&bookmark));
            if !is_opened {
                self.transient.notice = open_query(model, &query);
            }
        });
        self.opening_query = Some(query);
    }

    /// Carries out the action of the control whose `data-do` attribute is `index`.
    pub fn activate(&mut self, index: usize) {
        if let Some(action) = self.actions.get(index) {
            self.handle(action.clone());
        }
    }

    /// Gives the shown screen the `text` that was typed into its form.
    pub fn submit(&mut self, text: String) {
        self.handle(UiAction::SubmitText(text));
    }

    /// Takes the result of a frame's job, as JSON from the worker.
    pub fn accept(&mut self, finished: &str) {
        // An action may have been refused only because this search was under way.
        if std::mem::take(&mut self.is_refusal) {
            self.transient.notice = None;
        }
        if let Err(error) = self.try_accept(finished) {
            self.halt(&error.to_string());
        }
    }

    /// Tells the player the `cause` of a failure, and names no job until they do something.
    pub fn halt(&mut self, cause: &str) {
        self.transient.notice = Some(Styled::warning(cause));
        self.transient.is_halted = true;
    }

    /// Tells the player that the files with these `file_names` cannot be imported, and the `cause`.
    #[wasm_bindgen(js_name = refuseImport)]
    pub fn refuse_import(&mut self, file_names: &str, cause: &str) {
        self.transient.notice =
            Some(Styled::warning(format_args!("cannot import {file_names}: {cause}")));
    }

    /// Takes in what another tab has stored.
    pub fn reload(&mut self) {
        self.model.reload();
    }

    /// The player's settings and games, as the text of an export file.
    #[wasm_bindgen(js_name = exportGames)]
    pub fn export_games(&self) -> String {
        self.model.memory().export()
    }

    /// Imports `text`, and tells the player the result. `file_names` says where the text is from.
    /// The text is missing if the files have more than [`WebApp::max_import_bytes`].
    #[wasm_bindgen(js_name = importGames)]
    pub fn import_games(&mut self, file_names: &str, text: Option<String>) {
        let result = match text {
            Some(text) => self.model.import(&text).map_err(|error| error.to_string()),
            None => {
                Err(format!("it has more than {} MiB", Memory::MAX_IMPORT_BYTES / BYTES_PER_MIB))
            }
        };
        match result {
            Ok(imported) => self.transient.notice = Some(Styled::from(imported)),
            Err(cause) => self.refuse_import(file_names, &cause),
        }
    }

    /// The most bytes that the page should read for an import.
    #[wasm_bindgen(js_name = maxImportBytes)]
    pub fn max_import_bytes() -> usize {
        Memory::MAX_IMPORT_BYTES
    }

    /// Draws the shown screen. From then on, [`WebApp::activate`] refers to this frame's controls.
    pub fn frame(&mut self) -> Frame {
        let view = self.model.view();
        let ui = Ui::new(self.model.memory(), &self.base_url, &self.transient);
        let html = html! {
            (warnings_banner(&ui, self.model.new_warnings()))
            (view.draw(&ui))
        };
        self.actions = ui.into_actions();

        let job = if self.transient.is_halted { None } else { self.model.job() };
        Frame {
            screen_id: self.model.screen_id(),
            title: view.title(),
            html: html.into_string(),
            query: self.address(),
            bookmark: self.model.bookmark(),
            has_games: !self.model.memory().is_empty(),
            refused: self.model.memory().export_refused(),
            may_use_book: job.as_ref().is_some_and(Job::may_use_opening_book),
            goes_back: std::mem::take(&mut self.goes_back),
            job: job.and_then(|job| serde_json::to_string(&job).ok()),
            is_computer_move: view.awaits_computer_move(),
        }
    }
}

impl WebApp {
    /// Gives `action` to the application or to the shown screen, whichever it is meant for.
    fn handle(&mut self, action: UiAction) {
        let was_sheet_open = self.transient.is_sheet_open;
        self.reset_transient();
        let reaction = match action {
            UiAction::App(action) => Reaction::Perform(action),
            UiAction::ToggleSheet => {
                self.transient.is_sheet_open = !was_sheet_open;
                Reaction::Done
            }
            UiAction::RetrySearch => Reaction::Done,
            action if self.leads_back(&action) => {
                self.goes_back = true;
                Reaction::Done
            }
            action => self.hand_to_view(action),
        };
        self.is_refusal = matches!(reaction, Reaction::Refused(_));
        match reaction {
            Reaction::Done => {}
            Reaction::Refused(notice) | Reaction::Notice(notice) => {
                self.transient.notice = Some(notice)
            }
            Reaction::Perform(action) => self.perform(action),
        }
    }

    /// Whether `action` closes a screen that has only added a review to the entry before it.
    fn leads_back(&self, action: &UiAction) -> bool {
        self.model.view().is_closed_by(action)
            && self.branches.contains(&(self.model.screen_id(), self.shown_game()))
    }

    /// Lets the shown view handle `action`, or a copy of it if that is to get its own entry.
    fn hand_to_view(&mut self, action: UiAction) -> Reaction {
        let Some(mut copy) = self.model.view().copy_for(&action) else {
            return self.model.update(|view, memory| view.handle(action, memory));
        };
        let game_before = self.shown_game();
        let reaction = copy.handle(action, self.model.memory());
        if !matches!(reaction, Reaction::Refused(_)) {
            self.model.branch(copy);
            self.branches.push((self.model.screen_id(), game_before));
        }
        reaction
    }

    fn shown_game(&self) -> Option<Record> {
        self.model.view().session()?.record()
    }

    fn perform(&mut self, action: Action) {
        let screen_before = self.model.screen_id();
        self.model.perform(action);
        if self.model.screen_id() != screen_before {
            self.opening_query = None;
        }
    }

    fn try_accept(&mut self, finished: &str) -> Result<(), Box<dyn Error>> {
        let finished = serde_json::from_str(finished)?;
        Ok(self.model.accept(finished)?)
    }

    /// Forgets the notice, closes the sheet, and lets a search that has failed be tried again.
    fn reset_transient(&mut self) {
        self.transient = Transient::default();
        self.is_refusal = false;
    }

    /// The query for the address bar.
    fn address(&self) -> String {
        let game = self.shown_game();
        let settings = self.model.memory().settings();
        let friends_link = game.as_ref().and_then(|game| link::write::with_friend(game, settings));
        if let Some(query) = self.model.view().query().or(friends_link) {
            return query;
        }
        if let Some(query) = &self.opening_query
            && !self.model.has_game_changed()
        {
            return query.clone();
        }
        game.as_ref().and_then(link::write::new_game_like).unwrap_or_default()
    }
}

/// Shows the screen that `query` names, and returns any note on how the query was read.
fn open_query(model: &mut SiteModel, query: &str) -> Option<Styled> {
    let message: Box<dyn ScreenView> = match link::read(query, model.memory()) {
        Ok(LinkTarget::Screen(screen, note)) => {
            model.follow_link(*screen);
            return note;
        }
        Ok(LinkTarget::NewChallenge(rules)) => Box::new(ChallengeView::new(rules)),
        Ok(LinkTarget::FromFriend(Ok(link))) => {
            let cause = model.follow_friend_link(&link).err()?;
            Box::new(BadLinkView::FromFriend(cause, model.memory().game_of(&link)))
        }
        Ok(LinkTarget::FromFriend(Err(cause))) => Box::new(BadLinkView::FromFriend(cause, None)),
        Err(cause) => Box::new(BadLinkView::Unreadable(cause)),
    };
    model.show_message(message);
    None
}

/// The banner with the store's `warnings`. Its element is there even without any, since a screen
/// reader speaks only the changes of an alert that it already knows.
fn warnings_banner(ui: &Ui<'_>, warnings: &[String]) -> Markup {
    html! {
        div.warnings role="alert" {
            @if !warnings.is_empty() {
                div {
                    @for warning in warnings { p { (styled(&Styled::warning(warning))) } }
                }
                (ui.button("Dismiss", UiAction::App(Action::DismissWarnings)))
            }
        }
    }
}
