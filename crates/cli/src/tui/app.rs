//! The current screen, and the terminal's events turned into its input.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

use super::Options;
use super::crack::CrackScreen;
use super::job::Workshop;
use super::link4::Link4Screen;
use super::mastermind::MastermindScreen;
use super::menu::Menu;
use super::paint::{Canvas, HEIGHT, WIDTH};
use super::screen::{Action, Input, Screen};
use crate::failure::{Failure, Result};
use crate::opponent::game_solver;
use crate::session::Session;

pub struct App {
    options: Options,
    workshop: Workshop,
    /// Kept during a game, so that its choices are remembered.
    menu: Menu,
    game: Option<Box<dyn Screen>>,
    /// The game that was left for the menu.
    paused: Option<Box<dyn Screen>>,
    /// The resume commands of unfinished games that a new one has replaced.
    abandoned: Vec<String>,
    /// Where the canvas was last drawn, or `None` if the window is too small.
    canvas: Option<Rect>,
}

impl App {
    pub fn new(options: Options, workshop: Workshop, session: Option<Session>) -> Result<Self> {
        let mut app = Self {
            options,
            workshop,
            menu: Menu::default(),
            game: None,
            paused: None,
            abandoned: Vec::new(),
            canvas: None,
        };
        app.game = session.map(|session| app.screen_for(session)).transpose()?;
        Ok(app)
    }

    fn screen_for(&self, session: Session) -> Result<Box<dyn Screen>> {
        let workshop = self.workshop.clone();
        Ok(match session {
            Session::Link4(session) => Box::new(Link4Screen::new(
                session,
                game_solver()?,
                workshop,
                self.options.animation,
            )),
            Session::Mastermind(session) => Box::new(MastermindScreen::new(session, workshop)),
            Session::Crack(session) => Box::new(CrackScreen::new(session, workshop)),
        })
    }

    fn screen(&mut self) -> &mut dyn Screen {
        self.game.as_deref_mut().unwrap_or(&mut self.menu)
    }

    pub fn update(&mut self) -> Result {
        self.screen().update()
    }

    pub fn is_animating(&mut self) -> bool {
        self.screen().is_animating()
    }

    pub fn next_frame(&mut self) {
        self.screen().next_frame();
    }

    pub fn resume_commands(&self) -> Vec<String> {
        let open = self.game.iter().chain(&self.paused).filter_map(|game| game.resume_command());
        self.abandoned.iter().cloned().chain(open).collect()
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (window, color) = (buffer.area, self.options.color);
        let margins = window.width.checked_sub(WIDTH).zip(window.height.checked_sub(HEIGHT));
        self.canvas = margins.map(|(x, y)| Rect::new(x / 2, y / 2, WIDTH, HEIGHT));
        match self.canvas {
            Some(area) => self.screen().draw(&mut Canvas::new(buffer, area, color)),
            None => {
                let size = format!("The window is too small: {}x{}.", window.width, window.height);
                let advice = format!("Make it {WIDTH}x{HEIGHT}, or press q and use --plain.");
                Canvas::new(buffer, window, color).put_all(0, 0, [size, advice]);
            }
        }
    }

    /// Leaving is [`Failure::Left`].
    pub fn handle(&mut self, event: &Event) -> Result {
        let Some(input) = self.input(event)? else { return Ok(()) };
        // A key must not act on a game that cannot be seen.
        let action = match (self.canvas, Action::of(input)) {
            (Some(_), _) => self.screen().handle(input),
            (None, Action::Quit) => Action::Quit,
            (None, _) => Action::Stay,
        };
        match action {
            Action::Stay => {}
            Action::Quit => return Err(Failure::Left),
            Action::Switch => {
                std::mem::swap(&mut self.game, &mut self.paused);
                self.menu.has_paused_game = self.paused.is_some();
            }
            Action::Play(session) => {
                self.abandoned.extend(self.paused.take().and_then(|game| game.resume_command()));
                self.game = Some(self.screen_for(*session)?);
            }
        }
        Ok(())
    }

    fn input(&self, event: &Event) -> Result<Option<Input>> {
        Ok(match *event {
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
            _ => None,
        })
    }
}
