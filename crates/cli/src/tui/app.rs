//! The current screen, the games that wait on the shelf, and the terminal's events as input.

use std::time::Duration;

use play::Record;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

use super::link4::Link4Screen;
use super::mastermind::{CrackScreen, MastermindScreen};
use super::menu::{Choice, Menu};
use super::paint::{Canvas, HEIGHT, WIDTH};
use super::runner::{Outcome, Runner};
use super::screen::{Action, Input, Screen};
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

pub struct App {
    options: Options,
    runner: Runner,
    /// Kept during a game, so that its choices are remembered.
    menu: Menu,
    /// Without one, the menu is shown.
    game: Option<Box<dyn Screen>>,
    /// Every other game of this run, the latest last.
    shelf: Vec<Box<dyn Screen>>,
    /// Where the canvas was last drawn, or `None` if the window is too small.
    canvas: Option<Rect>,
}

impl App {
    pub fn new(options: Options, runner: Runner, record: Option<Record>) -> Self {
        let game = record.map(|record| screen_for(record, options));
        Self { options, runner, menu: Menu::default(), game, shelf: Vec::new(), canvas: None }
    }

    /// Starts the job that the visible game waits for, and stops any other.
    pub fn start_job(&mut self) {
        self.runner.run_only(self.game.as_ref().and_then(|game| game.job()));
    }

    pub fn accept(&mut self, outcome: Outcome) -> Result {
        let finished = self.runner.collect(outcome);
        self.game.as_mut().map_or(Ok(()), |game| game.accept(finished)).map_err(Failure::data)
    }

    /// `None` if nothing moves until there is input.
    pub fn time_to_next_frame(&self) -> Option<Duration> {
        let is_animating = self.game.as_ref().is_some_and(|game| game.is_animating());
        is_animating.then_some(FALL).or(self.runner.is_busy().then_some(PROGRESS))
    }

    pub fn next_frame(&mut self) -> Result {
        self.game.as_mut().map_or(Ok(()), |game| game.next_frame()).map_err(Failure::data)
    }

    /// Every game of this run, the latest last.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.shelf.iter().chain(&self.game).map(|game| game.record())
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (window, color) = (buffer.area, self.options.color);
        let margins = window.width.checked_sub(WIDTH).zip(window.height.checked_sub(HEIGHT));
        self.canvas = margins.map(|(x, y)| Rect::new(x / 2, y / 2, WIDTH, HEIGHT));
        let canvas =
            &mut Canvas::new(buffer, self.canvas.unwrap_or(window), color, self.runner.share());
        match (self.canvas, &self.game) {
            (Some(_), Some(game)) => game.draw(canvas),
            (Some(_), None) => self.menu.draw(canvas),
            (None, _) => {
                let size = format!("The window is too small: {}x{}.", window.width, window.height);
                let advice = format!("Make it {WIDTH}x{HEIGHT}, or press q and use --plain.");
                canvas.put_all(0, 0, [size, advice]);
            }
        }
    }

    /// Leaving is [`Failure::Left`].
    pub fn handle(&mut self, event: Event) -> Result {
        let Some(input) = self.input(&event)? else { return Ok(()) };
        let action = match (self.canvas, &mut self.game) {
            (Some(_), Some(game)) => game.handle(input),
            (Some(_), None) => self.handle_menu(input),
            // A key must not act on a game that cannot be seen.
            (None, _) if input == Input::Key(KeyCode::Char('q')) => Action::Quit,
            (None, _) => Action::Stay,
        };
        match action {
            Action::Stay => {}
            Action::Quit => return Err(Failure::Left),
            Action::Keep(record) => self.shelf.push(screen_for(record, self.options)),
            Action::ToMenu => {
                self.shelf.extend(self.game.take());
                self.menu.offer(self.shelf.iter().map(|game| game.record()).collect());
            }
        }
        Ok(())
    }

    fn handle_menu(&mut self, input: Input<'_>) -> Action {
        match self.menu.handle(input) {
            Some(Choice::Start(record)) => self.game = Some(screen_for(record, self.options)),
            Some(Choice::Continue(index)) => self.game = Some(self.shelf.remove(index)),
            Some(Choice::Quit) => return Action::Quit,
            None => {}
        }
        Action::Stay
    }

    fn input<'a>(&self, event: &'a Event) -> Result<Option<Input<'a>>> {
        Ok(match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                KeyCode::Char('c') => return Err(Failure::Interrupted),
                KeyCode::Char('d') => return Err(Failure::Left),
                KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
                KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
                _ => None,
            },
            Event::Key(key) => Some(Input::Key(
                key.code
                    .as_char()
                    .map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase())),
            )),
            Event::Mouse(mouse) => self.canvas.and_then(|area| {
                let (x, y) = (mouse.column.checked_sub(area.x)?, mouse.row.checked_sub(area.y)?);
                match mouse.kind {
                    MouseEventKind::Moved => Some(Input::Point(x, y)),
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(x, y)),
                    _ => None,
                }
            }),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        })
    }
}

fn screen_for(record: Record, options: Options) -> Box<dyn Screen> {
    match record {
        Record::Link4(record) => Box::new(Link4Screen::new(record, options.animation)),
        Record::Mastermind(record) => Box::new(MastermindScreen::new(record)),
        Record::Crack(record) => Box::new(CrackScreen::new(record)),
    }
}
