//! A series of Link 4 puzzles.

use maud::{Markup, html};
use play::Session;
use play::app::{DynSession, OpenSession, Setting, View};
use play::link4::Seats;
use play::puzzle::{Command, PuzzleSession, Source, State, words};
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{SelectOption, Ui, UiAction};
use crate::widgets::layout::{DrawnBoard, PlayLayout};
use crate::widgets::link4_board::Link4Board;
use crate::widgets::{disc_names, sharing};

/// Shows the current puzzle.
#[derive(Clone)]
pub struct PuzzleView {
    pub session: OpenSession<PuzzleSession>,
}

impl View for PuzzleView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for PuzzleView {
    fn title(&self) -> String {
        format!("Puzzle {}", words::title(&self.session))
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let status = disc_names::status(self.session.status(), Seats::Neutral);
        let layout = PlayLayout {
            title: self.title(),
            sentences: html! {
                (ui.status(&status, None))
                div aria-live="polite" {
                    @if let Some(explanation) = words::explanation(&self.session) {
                        p { (disc_names::sentence(explanation, Seats::Neutral)) }
                    }
                }
            },
            is_wordy: true,
            board: self.board(ui),
            tray: self.controls(ui),
            panel: self.panel(ui),
            page: None,
        };
        layout.draw(ui)
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let UiAction::Puzzle(command) = action else { return Reaction::Done };
        Reaction::from_result(self.session.handle(command))
    }

    fn copy_for(&self, action: &UiAction) -> Option<Box<dyn ScreenView>> {
        let UiAction::Puzzle(command) = action else { return None };
        let leads_on =
            matches!(command, Command::Next | Command::NextOf(_) | Command::NextByRating);
        leads_on.then(|| Box::new(self.clone()) as _)
    }

    fn query(&self) -> Option<String> {
        link::write::puzzle(&self.session)
    }
}

impl PuzzleView {
    fn board(&self, ui: &Ui<'_>) -> DrawnBoard {
        let mut board = Link4Board::new(self.session.game(), Seats::Neutral);
        board.marked = self.session.marked();
        if !self.session.wants_move() {
            board.next_disc = None;
        }
        let is_playable = board.next_disc.is_some();
        board.draw(ui, |column| is_playable.then_some(UiAction::Puzzle(Command::Try(column))))
    }

    /// The buttons below the board.
    fn controls(&self, ui: &Ui<'_>) -> Markup {
        let button = |label, key, command| {
            let is_allowed = self.session.allows(command);
            ui.button(label, UiAction::Puzzle(command)).key(key).enabled(is_allowed)
        };
        let next_button = button("Next puzzle", "n", Command::Next);
        html! {
            div.controls {
                @if matches!(self.session.state(), State::Solved | State::GivenUp) {
                    @if let Some(query) = self.query() {
                        (sharing::button("Share", &ui.address(&query), false))
                    }
                    (next_button.primary())
                } @else {
                    (button("Hint", "?", Command::Hint))
                    (button("Solution", "s", Command::Solve))
                    (next_button)
                }
            }
        }
    }

    /// The task, the rules and the difficulty.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        html! {
            p {
                @if let Some(puzzle) = session.puzzle() {
                    (disc_names::sentence(words::task(puzzle), Seats::Neutral))
                }
            }
            p { (words::RULES) }
            p.faint { (words::rating(session)) }
            @if session.source() != Source::Blunders { (self.difficulty_list(ui)) }
            @if session.puzzle().is_some() {
                div.controls { (ui.button("Analyse", UiAction::open(session.analysis())).key("e")) }
            }
            @if let Some(query) = self.query() {
                (sharing::text_box("this puzzle", &ui.address(&query)))
            }
        }
    }

    /// The menu's list of difficulties. Here, choosing one also brings the next puzzle.
    fn difficulty_list(&self, ui: &Ui<'_>) -> Markup {
        let current = (!self.session.follows_rating()).then_some(self.session.difficulty());
        let mut options = Vec::new();
        for choice in Setting::Difficulty.choices(ui.memory.settings()) {
            let difficulty = choice.settings.puzzle_difficulty();
            options.push(SelectOption {
                label: choice.label,
                is_selected: difficulty == current,
                action: UiAction::Puzzle(difficulty.map_or(Command::NextByRating, Command::NextOf)),
            });
        }
        ui.select(Setting::Difficulty.label(), options)
    }
}
