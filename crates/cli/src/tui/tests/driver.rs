//! Drives the full screen as a patient player would, who waits for every job before looking.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use play::app::Screen;
use play::stored::Memory;
use play::{Record, Worker};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use crate::formats::resume;
use crate::system::{machine, memory};
use crate::tui::app::{FullScreen, Options};
use crate::tui::runner::{BackgroundRunner, JobResult};

pub struct Driver {
    pub full_screen: FullScreen,
    results: Receiver<JobResult>,
}

impl Driver {
    /// Opens `game`, or without one the menu, for a new player.
    pub fn new(game: Option<Record>) -> Self {
        Self::with(memory::unstored(), game.map(Screen::from), false)
    }

    /// Opens `screen` for a new player.
    pub fn on(screen: Screen) -> Self {
        Self::with(memory::unstored(), Some(screen), false)
    }

    pub fn with(memory: Memory, first: Option<Screen>, animation: bool) -> Self {
        let (sender, results) = mpsc::channel();
        let worker = Worker::new(Solver::new(&SolverOptions::default()).unwrap());
        let runner = BackgroundRunner::new(worker, move |result| {
            let _ = sender.send(result);
        });
        let options = Options { color: false, animation };
        let full_screen = FullScreen::new(options, runner, memory, machine::host(), first);
        Self { full_screen, results }
    }

    /// Waits for the job that the screen names, and gives it the result.
    pub fn finish_job(&mut self) {
        self.full_screen.start_job();
        let result = self.results.recv_timeout(Duration::from_secs(60)).unwrap();
        self.full_screen.accept(result).unwrap();
    }

    /// The text of the next frame in a window of this size.
    pub fn frame(&mut self, width: u16, height: u16) -> String {
        self.full_screen.start_job();
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.full_screen.draw(&mut buffer);

        let mut text = String::new();
        for y in 0..height {
            let row: String = (0..width).map(|x| buffer[(x, y)].symbol()).collect();
            text += row.trim_end();
            text += "\n";
        }
        text
    }

    /// The text of the screen in the smallest window, once it waits for no job.
    pub fn screen(&mut self) -> String {
        loop {
            let frame = self.frame(80, 24);
            if self.full_screen.time_to_next_frame().is_none() {
                return frame;
            }
            self.finish_job();
        }
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not in\n{screen}");
    }

    /// Compares the screen with the snapshot called `name`. Any date in a list of games is masked.
    pub fn assert_snapshot(&mut self, name: &str) {
        let screen: String = self.screen().lines().map(without_date).collect();
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path("../snapshots");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, screen));
    }

    /// The command that reopens each game of this run, the latest last.
    pub fn resume_commands(&self) -> Vec<String> {
        let games = self.full_screen.app().memory().records_of_this_run();
        games.into_iter().map(resume::command).collect()
    }

    /// Presses each of `keys`, in which `<`, `>`, `^` and `_` are the arrows and `~` is Escape.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.screen();
            let code = match key {
                '\n' => KeyCode::Enter,
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                '_' => KeyCode::Down,
                '\t' => KeyCode::Tab,
                '~' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            // Windows reports the release of a key too, which must not count as a second press.
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let event = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                self.full_screen.handle(Event::Key(event)).unwrap();
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.screen();
        self.full_screen.handle(Event::Paste(text.into())).unwrap();
    }

    /// Clicks the first place that shows `text`.
    pub fn click(&mut self, text: &str) {
        let screen = self.screen();
        for (row, line) in (0..).zip(screen.lines()) {
            if let Some((before, _)) = line.split_once(text) {
                return self.click_at(before.chars().count() as u16, row);
            }
        }
        panic!("{text} is not in\n{screen}");
    }

    pub fn click_at(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
        self.full_screen.handle(Event::Mouse(event)).unwrap();
    }
}

/// `line` with its line end, and with any date and time replaced by a fixed pattern.
fn without_date(line: &str) -> String {
    const PATTERN: &str = " YYYY-MM-DD HH:MM";
    let colon = PATTERN.find(':').unwrap();
    match line.find(" 20") {
        Some(start) if line.as_bytes().get(start + colon) == Some(&b':') => {
            format!("{}{PATTERN}{}\n", &line[..start], &line[start + PATTERN.len()..])
        }
        _ => format!("{line}\n"),
    }
}
