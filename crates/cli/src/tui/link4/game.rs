//! The view of a game of Link 4.

use core_board::{Cell, Column, Row, Variant};
use play::app::{Action, DynSession, OpenSession, View};
use play::link4::{Command, Event, Link4Session, Turn, words};
use play::stored::Memory;
use play::text::Styled;
use play::{Finished, Job, JobError, Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, Picture, threats_effect};
use super::cursor::Cursor;
use super::{panel, paste, review};
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::view::{Response, ScreenView, session_accessors};

pub struct Link4View {
    session: OpenSession<Link4Session>,
    cursor: Cursor,
    /// Whether discs are seen to fall.
    animates: bool,
    /// The row that the last disc has reached, while it is falling.
    falling_row: Option<Row>,
    /// A job's result that came while a disc was falling. It waits, so that one disc lands before
    /// the next one falls.
    held_result: Option<Finished>,
    /// What the status line says instead of the game's status, until the next input.
    notice: Option<Styled>,
}

impl Link4View {
    pub fn new(session: OpenSession<Link4Session>, animates: bool) -> Self {
        Self {
            session,
            cursor: Cursor::default(),
            animates,
            falling_row: None,
            held_result: None,
            notice: None,
        }
    }

    fn variant(&self) -> Variant {
        self.session.game().variant()
    }

    fn is_over(&self) -> bool {
        matches!(self.session.turn(), Turn::Over(_))
    }

    /// Gives `command` to the session, and shows what comes of it.
    fn send(&mut self, command: Command) {
        // A rematch follows a finished game, but these may replace one that is under way.
        let is_change_of_game = matches!(command, Command::Open(_) | Command::PlayOnFrom(_));
        match self.session.handle(command) {
            Ok(events) => {
                self.follow(&events);
                if is_change_of_game && events.iter().any(Link4Session::is_set_aside) {
                    let notice = "The game as it was is kept in the menu, under Past games.";
                    self.notice = Some(notice.into());
                }
            }
            // The screen shows these plainly enough without a notice.
            Err(
                Refusal::Thinking
                | Refusal::EndOfLine
                | Refusal::NoSuchMove(_)
                | Refusal::NoBetterMove,
            ) => {}
            Err(refusal @ Refusal::GameNotOver) => {
                let cause = format!("{refusal}, or press Esc for the menu");
                self.notice = Some(Styled::warning(cause));
            }
            Err(refusal) => self.notice = Some(Styled::warning(refusal)),
        }
    }

    /// Starts or ends the animation, as `events` require.
    fn follow(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Dropped(_) | Event::Replied(_) => {
                    let top_row = self.variant().rows().next_back();
                    self.falling_row = if self.animates { top_row } else { None };
                    self.notice = None;
                }
                Event::Rearranged => {
                    self.falling_row = None;
                    self.held_result = None;
                }
                _ => {}
            }
        }
    }

    /// Ends the fall of a disc, and takes in the result that has waited for it.
    fn land(&mut self) -> Result<(), JobError> {
        self.falling_row = None;
        match self.held_result.take() {
            Some(finished) => self.accept(finished),
            None => Ok(()),
        }
    }

    fn drop_disc(&mut self, column: Column) {
        // A quick player need not wait for an animation. If the held job has failed, the session
        // asks for it again, and the failure is reported then.
        let _ = self.land();
        if !self.is_over() {
            self.send(Command::Drop(column));
        }
    }

    fn paste(&mut self, text: &str) {
        let pasted = paste::read(text, self.variant());
        if let Some(game) = pasted.game {
            self.send(Command::Open(game));
        }
        if pasted.notice.is_some() {
            self.notice = pasted.notice;
        }
    }

    /// The position, with the last disc on its way down while it falls.
    fn picture(&self) -> Picture<'_> {
        let game = self.session.game();
        let at_rest = Picture::of(game, self.session.seats());
        let (Some(landing), Some(row)) = (at_rest.last_move, self.falling_row) else {
            return Picture { threats: self.session.threats(), ..at_rest };
        };
        let board = game.position();
        let in_the_air = Cell { row, ..landing };
        let owner = move |cell| {
            if cell == in_the_air {
                board.owner(landing)
            } else if cell == landing {
                None
            } else {
                board.owner(cell)
            }
        };
        Picture { owner: Box::new(owner), last_move: None, marked: Vec::new(), ..at_rest }
    }

    fn status_line(&self) -> Styled {
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        let status = self.session.status();
        if self.session.current().awaits_friend() {
            return status.state.plain("  Press q to get the link.");
        }
        if !self.is_over() {
            return status.line();
        }
        // The result is not given away before the last disc has landed.
        if self.falling_row.is_some() {
            return Styled::default();
        }
        let next_game = match self.session.current().next_level() {
            Some(level) => format!("+ to play level {}", level.get()),
            None => "n to play again".to_owned(),
        };
        status.state.plain(format_args!("  Press {next_game}, or v for a review."))
    }

    fn footer(&self) -> Footer {
        let session = &self.session;
        let mut footer = Footer::default();
        let has_advice = session.check_advice().is_ok();
        if !self.is_over() && !session.current().awaits_friend() {
            Cursor::add_keys(&mut footer, self.variant(), "drop");
        }
        if !self.is_over() && has_advice {
            footer.add("?", if session.keeps_hints() { "hide hints" } else { "hints" });
            footer.add("t", threats_effect(session.shows_threats()));
        }
        footer.add_if(session.allows(Command::NextLevel), "+", "next level");
        footer.add_if(session.allows(Command::Rematch), "n", "play again");
        footer.add_if(session.allows(Command::Undo), "u", "undo");
        footer.add_if(session.allows(Command::Redo), "z", "redo");
        footer.add_if(session.allows(Command::Review), "v", "review");
        footer.add_if(has_advice, "e", "analyse");
        if !self.is_over() {
            footer.add("a", if self.animates { "stop animation" } else { "animate" });
        }
        footer.add_exits("menu");
        footer
    }

    /// Handles an `input` that has chosen no column, while the board is shown.
    fn handle_other(&mut self, input: Input<'_>) -> Response {
        use KeyCode::{Char, Down};
        match input {
            Input::Key(Down) => self.drop_disc(self.cursor.column(self.variant())),
            Input::Paste(text) => self.paste(text),
            Input::Key(Char('?')) => self.send(Command::KeepHints(!self.session.keeps_hints())),
            Input::Key(Char('u')) => self.send(Command::Undo),
            Input::Key(Char('z' | 'r')) => self.send(Command::Redo),
            Input::Key(Char('n')) => self.send(Command::Rematch),
            Input::Key(Char('+' | '=')) => self.send(Command::NextLevel),
            Input::Key(Char('v')) => self.send(Command::Review),
            Input::Key(Char('a')) => self.animates = !self.animates,
            _ => return Response::default_for(input),
        }
        Response::Stay
    }
}

impl View for Link4View {
    session_accessors!();

    /// A job whose result is being held must not be run a second time.
    fn job(&self) -> Option<Job> {
        let job = self.session.job()?;
        let is_held = self.held_result.as_ref().is_some_and(|held| *held.job() == job);
        if is_held { None } else { Some(job) }
    }

    fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        if self.falling_row.is_some() {
            self.held_result = Some(finished);
        } else {
            let events = self.session.accept(finished)?;
            self.follow(&events);
        }
        Ok(())
    }
}

impl ScreenView for Link4View {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let session = &self.session;
        if session.review().is_on() {
            return review::draw(canvas, session);
        }
        let board = session.game().position();
        let layout = BoardLayout::on(canvas, self.variant());
        let cursor = (self.cursor.column(self.variant()), board.mover());

        canvas.title("Link 4", session.current().pairing());
        layout.draw_numbers(canvas, session.wants_move().then_some(cursor));
        layout.draw(canvas, &self.picture());
        if let Some(values) = session.hint().ready() {
            layout.draw_values(canvas, board, values);
        }
        panel::draw(canvas, layout.panel_left(canvas), session);
        canvas.status(self.status_line());
        self.footer().draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        if input == Input::Key(KeyCode::Char('e')) && self.session.check_advice().is_ok() {
            return Response::Perform(Action::open(self.session.analysis()));
        }
        if input == Input::Key(KeyCode::Char('t')) {
            self.send(Command::ShowThreats(!self.session.shows_threats()));
            return Response::Stay;
        }
        if self.session.review().is_on() {
            let Some(command) = review::command_for(input, &self.session) else {
                return Response::default_for(input);
            };
            self.send(command);
            return Response::Stay;
        }

        if input.is_deliberate() {
            self.notice = None;
        }
        match self.cursor.handle(input, self.variant()) {
            Ok(Some(column)) => self.drop_disc(column),
            Ok(None) => return self.handle_other(input),
            Err(refusal) => self.notice = Some(Styled::warning(refusal)),
        }
        Response::Stay
    }

    fn size(&self, window: Size) -> Size {
        BoardLayout::canvas_size(self.variant(), window)
    }

    fn is_animating(&self) -> bool {
        self.falling_row.is_some()
    }

    /// Lowers the falling disc by one row, and lands it when it reaches its cell.
    fn advance_animation(&mut self) -> Result<(), JobError> {
        let (Some(row), Some(landing)) = (self.falling_row, words::last_cell(self.session.game()))
        else {
            return self.land();
        };
        match self.variant().rows().rfind(|&lower| lower < row) {
            Some(next_row) if next_row > landing.row => {
                self.falling_row = Some(next_row);
                Ok(())
            }
            _ => self.land(),
        }
    }
}
