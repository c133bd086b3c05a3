//! The open screens, and keeping their games.

use std::time::Duration;

use play::stored::{Memory, Slot};
use play::text::Styled;
use play::{Activity, Record};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Rect, Size};

use super::events;
use super::link4::{ExploreScreen, Link4Screen, PuzzleScreen};
use super::mastermind::{CrackScreen, MastermindScreen};
use super::menu::{Choice, Menu};
use super::paint::{Canvas, LEAST};
use super::past::{Consent, HistoryScreen, StatisticsScreen};
use super::runner::{Outcome, Runner};
use super::screen::{Action, Input, Screen};
use super::spot::Spot;
use crate::system::failure::{Failure, Result};

/// The time that a falling disc takes for each row.
const FALL: Duration = Duration::from_millis(35);
/// How often the progress of a job is drawn.
const PROGRESS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Options {
    pub color: bool,
    pub animation: bool,
}

struct Open {
    screen: Box<dyn Screen>,
    /// Where its game is kept, if it has one.
    slot: Option<Slot>,
}

pub struct App {
    options: Options,
    runner: Runner,
    memory: Memory,
    menu: Menu,
    /// The last is shown, and without any, the menu.
    stack: Vec<Open>,
    /// What was left for the menu, just as it was.
    paused: Option<Open>,
    /// The store's, which are printed again at the end.
    troubles: Vec<String>,
    troubles_seen: usize,
    /// Of the latest frame, or `None` if the window was too small for one.
    spots: Option<Vec<(Rect, Spot)>>,
}

impl App {
    pub fn new(
        options: Options,
        runner: Runner,
        memory: Memory,
        activity: Option<Activity>,
    ) -> Self {
        let menu = Menu::new(&memory);
        let mut app = Self {
            options,
            runner,
            memory,
            menu,
            stack: Vec::new(),
            paused: None,
            troubles: Vec::new(),
            troubles_seen: 0,
            spots: None,
        };
        activity.into_iter().for_each(|activity| app.open(activity));
        app
    }

    fn screen(&self) -> Option<&dyn Screen> {
        self.stack.last().map(|open| &*open.screen)
    }

    /// Stores the visible game, and starts the job that its screen waits for in place of any other.
    pub fn settle(&mut self) {
        self.keep();
        self.runner.run_only(self.screen().and_then(Screen::job));
    }

    fn keep(&mut self) {
        if let Some(Open { screen, slot: Some(slot) }) = self.stack.last() {
            screen.record().into_iter().for_each(|record| self.memory.keep(*slot, record));
        }
        self.troubles.extend(self.memory.take_troubles());
    }

    pub fn accept(&mut self, outcome: Outcome) -> Result {
        let finished = self.runner.collect(outcome);
        self.stack
            .last_mut()
            .map_or(Ok(()), |open| open.screen.accept(finished))
            .map_err(Failure::data)
    }

    /// `None` if nothing moves until there is input.
    pub fn time_to_next_frame(&self) -> Option<Duration> {
        let is_animating = self.screen().is_some_and(Screen::is_animating);
        is_animating.then_some(FALL).or(self.runner.is_busy().then_some(PROGRESS))
    }

    pub fn next_frame(&mut self) -> Result {
        self.stack.last_mut().map_or(Ok(()), |open| open.screen.next_frame()).map_err(Failure::data)
    }

    /// Every game of this run, the latest last, once it is stored.
    pub fn records(&mut self) -> Vec<&Record> {
        self.keep();
        self.memory.records_of_this_run()
    }

    /// How to return to the work that is no game.
    pub fn partings(&self) -> impl Iterator<Item = String> {
        self.paused.iter().chain(&self.stack).filter_map(|open| open.screen.parting())
    }

    pub fn troubles(&self) -> &[String] {
        &self.troubles
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (window, color) = (buffer.area, self.options.color);
        if window.width < LEAST.width || window.height < LEAST.height {
            let size = format!("The window is too small: {}x{}.", window.width, window.height);
            let advice =
                format!("Make it {}x{}, or press q and use --plain.", LEAST.width, LEAST.height);
            Canvas::new(buffer, window, color, None).put_within(window, [size, advice]);
            self.spots = None;
            return;
        }
        let Size { width, height } =
            self.screen().map_or(LEAST, |screen| screen.size(window.as_size()));
        let area =
            Rect::new((window.width - width) / 2, (window.height - height) / 2, width, height);
        let mut canvas = Canvas::new(buffer, area, color, self.runner.share());
        match self.screen() {
            Some(screen) => screen.draw(&mut canvas),
            None => self.menu.draw(&mut canvas, &self.memory, self.paused.is_some()),
        }
        if let Some(trouble) = self.troubles.get(self.troubles_seen) {
            canvas.status(Styled::warning(trouble));
        }
        self.spots = Some(canvas.into_spots());
    }

    /// Leaving is [`Failure::Left`].
    pub fn handle(&mut self, event: Event) -> Result {
        let Some(input) = events::input(&event, self.spots.as_deref().unwrap_or_default())? else {
            return Ok(());
        };
        if input.is_deliberate() {
            self.troubles_seen = self.troubles.len();
        }
        let action = match (&self.spots, self.stack.last_mut()) {
            (Some(_), Some(open)) => open.screen.handle(input),
            (Some(_), None) => self.handle_menu(input),
            // A key must not act on a game that cannot be seen.
            (None, _) if input == Input::Key(KeyCode::Char('q')) => Action::Quit,
            (None, _) => Action::Stay,
        };
        match action {
            Action::Stay => return Ok(()),
            Action::Quit => return Err(Failure::Left),
            Action::Keep(record) => self.replace_game(record),
            Action::Open(activity) => self.open_with_consent(*activity),
            Action::Run(record) => {
                self.stack.clear();
                self.open(Activity::Game(record));
            }
            Action::Back => self.go_back(),
        }
        // A click that is already on its way was meant for the screen before.
        self.spots.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    fn handle_menu(&mut self, input: Input<'_>) -> Action {
        match self.menu.handle(input, &mut self.memory) {
            Choice::Act(Action::Back) => self.stack.extend(self.paused.take()),
            Choice::Act(action) => return action,
            Choice::History => self.show(HistoryScreen::new(&self.memory)),
        }
        Action::Stay
    }

    /// The visible screen has started a new game in the place of `earlier`.
    fn replace_game(&mut self, earlier: Record) {
        if let Some(Open { screen, slot: Some(slot) }) = self.stack.last_mut() {
            self.memory.keep(*slot, earlier);
            *slot = screen.record().map_or(*slot, |record| self.memory.add(record));
        }
    }

    fn go_back(&mut self) {
        self.keep();
        let left = self.stack.pop().filter(|open| !open.screen.is_a_view());
        if self.stack.is_empty() && left.is_some() {
            self.menu.return_from(left.as_ref().and_then(|open| open.screen.record()).as_ref());
            self.paused = left;
        }
    }

    /// Anything may have written a stored game, so it starts no program without a yes.
    fn open_with_consent(&mut self, activity: Activity) {
        self.keep();
        let Activity::Game(record) = activity else { return self.open(activity) };
        // Only views lie under a game, and they would be out of date.
        self.stack.clear();
        match self.paused.take_if(|open| open.screen.record().as_ref() == Some(&record)) {
            Some(open) => self.stack.push(open),
            None if record.outside_program().is_some() => self.show(Consent(record)),
            None => self.open(Activity::Game(record)),
        }
    }

    fn open(&mut self, activity: Activity) {
        match activity {
            Activity::Game(Record::Link4(record)) => {
                self.show(Link4Screen::new(record, self.options.animation))
            }
            Activity::Game(Record::Mastermind(record)) => self.show(MastermindScreen::new(record)),
            Activity::Game(Record::Crack(record)) => self.show(CrackScreen::new(record)),
            Activity::Explore(session) => self.show(ExploreScreen::new(session)),
            Activity::Puzzles(session) => self.show(PuzzleScreen::new(session)),
            Activity::Statistics(session) => self.show(StatisticsScreen::new(session)),
        }
    }

    fn show(&mut self, screen: impl Screen + 'static) {
        let slot = screen.record().map(|record| self.memory.open(record));
        // Two screens must not keep one game.
        self.paused.take_if(|paused| slot.is_some() && paused.slot == slot);
        self.stack.push(Open { screen: Box::new(screen), slot });
    }
}
