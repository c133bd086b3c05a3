//! A series of Link 4 puzzles.

use maud::{Markup, html};
use play::Session;
use play::app::{DynSession, OpenSession, Setting, View};
use play::link4::Seats;
use play::puzzle::{Command, PuzzleSession, Source, State, words};
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{SelectOption, Ui, UiAction, styled};
use crate::widgets::link4_board::Link4Board;

/// Shows the current puzzle.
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
        html! {
            section.play {
                div.stage {
                    h1 { (self.title()) }
                    (ui.status(&self.session.status(), None))
                    (self.board(ui))
                    (self.controls(ui))
                }
                div.panel.card { (self.panel(ui)) }
            }
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let UiAction::Puzzle(command) = action else { return Reaction::Done };
        Reaction::from_result(self.session.handle(command))
    }

    fn query(&self) -> Option<String> {
        link::write::puzzle(&self.session)
    }
}

impl PuzzleView {
    fn board(&self, ui: &Ui<'_>) -> Markup {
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
        let mut next_button = button("Next puzzle", "n", Command::Next);
        if matches!(self.session.state(), State::Solved | State::GivenUp) {
            next_button = next_button.primary();
        }
        html! {
            div.controls {
                (button("Hint", "?", Command::Hint))
                (button("Solution", "s", Command::Solve))
                (next_button)
            }
        }
    }

    /// The card beside the board: the task, the rules and the difficulty.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        html! {
            p { @if let Some(puzzle) = session.puzzle() { (styled(&words::task(puzzle))) } }
            div aria-live="polite" {
                @if let Some(explanation) = words::explanation(session) { p { (explanation) } }
            }
            p { (words::RULES) }
            p.faint { (words::rating(session)) }
            @if session.source() != Source::Blunders { (self.difficulty_list(ui)) }
            @if session.puzzle().is_some() {
                div.controls { (ui.button("Analyse", UiAction::open(session.analysis())).key("e")) }
            }
            @if let Some(query) = self.query() { (ui.share_box("this puzzle", &[], &query)) }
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
