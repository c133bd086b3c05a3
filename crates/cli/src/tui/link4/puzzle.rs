//! The view of a series of puzzles.

use ai::link4::Difficulty;
use core_board::Variant;
use play::app::{Action, DynSession, OpenSession, View};
use play::link4::Seats;
use play::puzzle::{Command, PuzzleSession, State, words};
use play::stored::Memory;
use play::text::{Styled, Tone};
use play::{Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, PANEL_TOP, Picture};
use super::cursor::Cursor;
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::view::{Response, ScreenView, send_command, session_accessors};

/// Every puzzle is on the standard board.
const VARIANT: Variant = Variant::STANDARD;

pub struct PuzzleView {
    session: OpenSession<PuzzleSession>,
    cursor: Cursor,
    /// Why the latest input was refused.
    notice: Option<Styled>,
}

impl PuzzleView {
    pub fn new(session: OpenSession<PuzzleSession>) -> Self {
        Self { session, cursor: Cursor::default(), notice: None }
    }

    fn is_done(&self) -> bool {
        matches!(self.session.state(), State::Solved | State::GivenUp)
    }

    /// The command for a puzzle that is harder by `steps`, or easier if they are negative. It is
    /// `None` if there is no such puzzle.
    fn change_difficulty(&self, steps: i32) -> Option<Command> {
        let number = self.session.puzzle()?.difficulty.get().checked_add_signed(steps)?;
        let command = Command::NextOf(Difficulty::new(number)?);
        self.session.allows(command).then_some(command)
    }

    /// The command that `input` stands for, if any.
    fn command_for(&mut self, input: Input<'_>) -> Result<Option<Command>, Refusal> {
        use KeyCode::{Char, Down};
        if let Some(column) = self.cursor.handle(input, VARIANT)? {
            return Ok(Some(Command::Try(column)));
        }
        Ok(match input {
            Input::Key(Down) => Some(Command::Try(self.cursor.column(VARIANT))),
            Input::Key(Char('?')) => Some(Command::Hint),
            Input::Key(Char('s')) => Some(Command::Solve),
            Input::Key(Char('n')) => Some(Command::Next),
            Input::Key(Char('r')) => Some(Command::NextByRating),
            Input::Key(Char('+' | '=')) => self.change_difficulty(1),
            Input::Key(Char('-')) => self.change_difficulty(-1),
            _ => None,
        })
    }

    /// The task, and under it the status once that says something else. The status is drawn in the
    /// panel because the verdict on a wrong move may be longer than the status line.
    fn panel(&self) -> Vec<Styled> {
        let status = self.session.status().line();
        match self.session.puzzle().map(words::task) {
            Some(task) if self.session.state() != State::Posed => {
                let explanation = words::explanation(&self.session).unwrap_or_default();
                vec![task, Styled::default(), status, explanation.into()]
            }
            _ => vec![status],
        }
    }

    fn footer(&self) -> Footer {
        let mut footer = Footer::default();
        if self.session.wants_move() {
            Cursor::add_keys(&mut footer, VARIANT, "try");
            footer.add("?", "hint");
            footer.add("s", "solution");
        }
        footer.add_if(self.session.allows(Command::Next), "n", "next puzzle");
        footer.add_if(self.change_difficulty(1).is_some(), "+", "harder");
        footer.add_if(self.change_difficulty(-1).is_some(), "-", "easier");
        let can_follow_rating = self.session.allows(Command::NextByRating);
        footer.add_if(can_follow_rating && !self.session.follows_rating(), "r", "by rating");
        footer.add_if(self.is_done(), "e", "analyse");
        footer.add_exits("menu");
        footer
    }
}

impl View for PuzzleView {
    session_accessors!();
}

impl ScreenView for PuzzleView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let session = &self.session;
        let game = session.game();
        let layout = BoardLayout::on(canvas, VARIANT);
        let cursor = (self.cursor.column(VARIANT), game.position().mover());

        canvas.title("Puzzle", words::title(session));
        layout.draw_numbers(canvas, session.wants_move().then_some(cursor));
        layout.draw(
            canvas,
            &Picture { marked: session.marked(), ..Picture::of(game, Seats::Neutral) },
        );
        canvas.paragraphs(layout.panel_left(canvas), PANEL_TOP, self.panel());
        let rating = Styled::new(Tone::Faint, words::rating(session));
        canvas.status(self.notice.clone().unwrap_or(rating));
        self.footer().draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        if input.is_deliberate() {
            self.notice = None;
        }
        // The analysis board would give the solution away, so it waits until the puzzle is done.
        if input == Input::Key(KeyCode::Char('e')) && self.is_done() {
            return Response::Perform(Action::open(self.session.analysis()));
        }

        let command = self.command_for(input);
        send_command(&mut self.session, command, input, &mut self.notice)
    }

    fn size(&self, window: Size) -> Size {
        BoardLayout::canvas_size(VARIANT, window)
    }
}
