//! Somebody at the keys, who waits for every job before they look.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use play::stored::Memory;
use play::{Activity, Record, Worker};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use crate::formats::resume;
use crate::system::memory;
use crate::tui::app::{App, Options};
use crate::tui::runner::{Outcome, Runner};

pub struct Player {
    pub app: App,
    outcomes: Receiver<Outcome>,
}

impl Player {
    pub fn new(record: Option<Record>, animation: bool) -> Self {
        Self::with(memory::unstored(), record.map(Activity::Game), animation)
    }

    pub fn with(memory: Memory, activity: Option<Activity>, animation: bool) -> Self {
        let (sender, outcomes) = mpsc::channel();
        let worker = Worker::new(Solver::new(&SolverOptions::default()).unwrap());
        let runner = Runner::new(worker, move |outcome| drop(sender.send(outcome)));
        Self {
            app: App::new(Options { color: false, animation }, runner, memory, activity),
            outcomes,
        }
    }

    pub fn take_in_a_job(&mut self) {
        self.app.settle();
        self.app.accept(self.outcomes.recv_timeout(Duration::from_secs(60)).unwrap()).unwrap();
    }

    pub fn paste(&mut self, text: &str) {
        self.settled_view();
        self.app.handle(Event::Paste(text.into())).unwrap();
    }

    pub fn commands(&mut self) -> Vec<String> {
        self.app.records().into_iter().map(resume::command).collect()
    }

    pub fn view(&mut self, width: u16, height: u16) -> String {
        self.app.settle();
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        let row = |y| {
            (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned()
                + "\n"
        };
        (0..height).map(row).collect()
    }

    pub fn settled_view(&mut self) -> String {
        loop {
            let view = self.view(80, 24);
            match self.app.time_to_next_frame() {
                None => return view,
                Some(_) => self.take_in_a_job(),
            }
        }
    }

    /// Clicks the first place that shows `text`.
    pub fn click(&mut self, text: &str) {
        let view = self.settled_view();
        let place = (0..)
            .zip(view.lines())
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)));
        let (column, row) = place.unwrap_or_else(|| panic!("{text} is not in\n{view}"));
        self.click_at(column as u16, row);
    }

    pub fn click_at(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.app
            .handle(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
            .unwrap();
    }

    pub fn assert_snapshot(&mut self, name: &str) {
        // A list of games has today's date.
        let undated = |line: &str| match line
            .find(" 20")
            .filter(|&start| line.get(start + 14..=start + 14) == Some(":"))
        {
            Some(start) => format!("{} YYYY-MM-DD HH:MM{}\n", &line[..start], &line[start + 17..]),
            None => format!("{line}\n"),
        };
        insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, self.settled_view().lines().map(undated).collect::<String>());
        });
    }

    /// `<`, `>`, `^` and `_` are arrows, and `~` is Escape.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.settled_view();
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
            // As on Windows, which reports both.
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                self.app
                    .handle(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
                    .unwrap();
            }
        }
    }
}
