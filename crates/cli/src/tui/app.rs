//! Connects the application to a window: events go in, and frames come out.

use std::time::Duration;

use play::app::{Action, App, Host, Screen};
use play::stored::Memory;
use play::text::Styled;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::canvas::{Canvas, MIN_SIZE};
use super::input::Input;
use super::link4::{CourseView, ExploreView, Link4View, PuzzleView};
use super::mastermind::{CrackView, MastermindView};
use super::menu::MenuView;
use super::runner::{BackgroundRunner, JobResult};
use super::stored::{ConsentView, HistoryView, StatisticsView};
use super::target::Target;
use super::view::{Response, ScreenView};
use crate::system::failure::{Failure, Result};

/// The time that a falling disc takes for each row.
const TIME_PER_ROW: Duration = Duration::from_millis(35);
/// How often the progress of a job is drawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// How often the screen looks whether its game has gone on in another window.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(500);

/// How the full screen looks.
#[derive(Clone, Copy)]
pub struct Options {
    pub color: bool,
    /// Whether discs are seen to fall.
    pub animation: bool,
}

/// The full screen, apart from the terminal itself, so that tests can drive it without one.
pub struct FullScreen {
    app: App<Box<dyn ScreenView>>,
    options: Options,
    runner: BackgroundRunner,
    /// What the mouse can point at in the latest frame. It is `None` if the window was too small to
    /// draw the screen.
    targets: Option<Vec<(Rect, Target)>>,
}

fn view_of(screen: Screen, memory: &Memory, options: Options) -> Box<dyn ScreenView> {
    match screen {
        Screen::Menu(menu) => Box::new(MenuView::new(menu)),
        Screen::History => Box::new(HistoryView::new(memory)),
        Screen::Consent(game) => Box::new(ConsentView { game }),
        Screen::Link4(session) => Box::new(Link4View::new(session, options.animation)),
        Screen::Mastermind(session) => Box::new(MastermindView::new(session)),
        Screen::Crack(session) => Box::new(CrackView::new(session)),
        Screen::Explore(session) => Box::new(ExploreView::new(session)),
        Screen::Puzzles(session) => Box::new(PuzzleView::new(session)),
        Screen::Course(session) => Box::new(CourseView::new(session)),
        Screen::Statistics(session) => Box::new(StatisticsView::new(session)),
        // `Screen` is non-exhaustive. A missing view fails the test that opens each menu item.
        _ => unreachable!("the full screen has no view of {screen:?}"),
    }
}

impl FullScreen {
    pub fn new(
        options: Options,
        runner: BackgroundRunner,
        memory: Memory,
        host: Host,
        first: Option<Screen>,
    ) -> Self {
        let make_view = move |screen, memory: &Memory| view_of(screen, memory, options);
        Self { app: App::new(memory, host, first, make_view), options, runner, targets: None }
    }

    pub fn app(&self) -> &App<Box<dyn ScreenView>> {
        &self.app
    }

    /// Starts the job that the screen waits for, and stops any other.
    pub fn start_job(&mut self) {
        self.runner.run_only(self.app.job());
    }

    /// Gives the `result` of a job to the screen.
    pub fn accept(&mut self, result: JobResult) -> Result {
        let finished = self.runner.collect(result);
        self.app.accept(finished).map_err(Failure::data)
    }

    /// How soon the screen must be drawn again, or `None` if nothing moves until there is input.
    pub fn time_to_next_frame(&self) -> Option<Duration> {
        if self.app.view().is_animating() {
            Some(TIME_PER_ROW)
        } else if self.runner.is_busy() {
            Some(PROGRESS_INTERVAL)
        } else if self.app.can_fall_behind() {
            Some(FOLLOW_INTERVAL)
        } else {
            None
        }
    }

    /// Moves on to the next frame, once [`FullScreen::time_to_next_frame`] has passed.
    pub fn tick(&mut self) -> Result {
        self.app.catch_up();
        self.app.update(|view, _| view.advance_animation()).map_err(Failure::data)
    }

    /// Draws the screen in the middle of the window that `buffer` covers.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let window = buffer.area;
        if window.width < MIN_SIZE.width || window.height < MIN_SIZE.height {
            self.targets = None;
            return self.draw_too_small(buffer);
        }

        let view = self.app.view();
        let size = view.size(window.as_size());
        let left = (window.width - size.width) / 2;
        let top = (window.height - size.height) / 2;
        let area = Rect::new(left, top, size.width, size.height);
        let mut canvas = Canvas::new(buffer, area, self.options.color, self.runner.progress());
        view.draw(&mut canvas, self.app.memory());
        if let Some(warning) = self.app.new_warnings().first() {
            canvas.status(Styled::warning(warning));
        }
        self.targets = Some(canvas.into_targets());
    }

    fn draw_too_small(&self, buffer: &mut Buffer) {
        let window = buffer.area;
        let lines = [
            format!("The window is too small: {}x{}.", window.width, window.height),
            format!("Make it {}x{}, or press q and use --plain.", MIN_SIZE.width, MIN_SIZE.height),
        ];
        Canvas::new(buffer, window, self.options.color, None).paragraphs_in(window, lines);
    }

    /// Passes `event` to the screen. If the player leaves, it returns [`Failure::Quit`].
    pub fn handle(&mut self, event: Event) -> Result {
        let targets = self.targets.as_deref().unwrap_or_default();
        let Some(input) = Input::from_event(&event, targets)? else { return Ok(()) };
        if input.is_deliberate() {
            self.app.perform(Action::DismissWarnings);
        }

        let response = match self.targets {
            Some(_) => self.app.update(|view, memory| view.handle(input, memory)),
            // A key must not act on a game that cannot be seen.
            None if input == Input::Key(KeyCode::Char('q')) => Response::Quit,
            None => Response::Stay,
        };
        match response {
            Response::Stay => Ok(()),
            Response::Quit => Err(Failure::Quit),
            Response::Perform(action) => {
                self.perform(action);
                Ok(())
            }
        }
    }

    fn perform(&mut self, action: Action) {
        let screen_before = self.app.screen_id();
        self.app.perform(action);

        // A click that is already on its way was meant for the screen before.
        if self.app.screen_id() != screen_before
            && let Some(targets) = &mut self.targets
        {
            targets.clear();
        }
    }
}
