//! The screen of a Link 4 game.

use core_board::{Cell, Column, Row, Variant};
use play::link4::{Command, Event, Link4Record, Link4Session, Seats, Turn, words};
use play::text::Styled;
use play::{Activity, Breakdown, Finished, Job, Record, Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{Grid, View};
use super::cursor::{Aim, Cursor, pasted};
use super::{panel, review};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

pub struct Link4Screen {
    session: Link4Session,
    cursor: Cursor,
    /// The row that the last disc has fallen to, until it lands.
    falling: Option<Row>,
    /// A result that waits for that, so that one disc lands before the next one falls.
    held: Option<Finished>,
    animates: bool,
    notice: Option<Styled>,
}

impl Link4Screen {
    pub fn new(record: Link4Record, animates: bool) -> Self {
        let session = Link4Session::new(record);
        Self { session, cursor: Cursor::new(), falling: None, held: None, animates, notice: None }
    }

    fn variant(&self) -> Variant {
        self.session.game().variant()
    }

    fn order(&mut self, command: Command) -> Action {
        match self.session.handle(command) {
            Ok(events) => return self.show(events),
            // The screen says so already.
            Err(Refusal::Thinking | Refusal::EndOfLine | Refusal::NoSuchMove(_)) => {}
            Err(refusal @ Refusal::GameNotOver) => {
                self.warn(format_args!("{refusal}, or press Esc for the menu"))
            }
            Err(refusal) => self.warn(refusal),
        }
        Action::Stay
    }

    fn warn(&mut self, cause: impl std::fmt::Display) {
        self.notice = Some(Styled::warning(cause));
    }

    fn show(&mut self, events: Vec<Event>) -> Action {
        let mut action = Action::Stay;
        for event in events {
            match event {
                Event::Dropped(_) | Event::Replied(_) => {
                    self.falling = self.variant().rows().next_back().filter(|_| self.animates);
                    self.notice = None;
                }
                Event::Rearranged => (self.falling, self.held) = (None, None),
                Event::SetAside(record) => action = Action::Keep(record),
                _ => {}
            }
        }
        action
    }

    /// Ends the fall of a disc, and takes in the result that has waited for it.
    fn land(&mut self) -> Result<(), Breakdown> {
        self.falling = None;
        self.held.take().map_or(Ok(()), |finished| self.accept(finished))
    }

    fn drop_disc(&mut self, column: Column) -> Action {
        // A quick player need not wait for an animation. A failed job is simply run again.
        let _ = self.land();
        if matches!(self.session.turn(), Turn::Over(_)) {
            Action::Stay
        } else {
            self.order(Command::Drop(column))
        }
    }

    fn paste(&mut self, text: &str) -> Action {
        let (game, remark) = pasted(text, self.variant());
        let action = game.map_or(Action::Stay, |game| self.replace_game(Command::Open(game)));
        self.notice = remark.or(self.notice.take());
        action
    }

    fn replace_game(&mut self, command: Command) -> Action {
        let action = self.order(command);
        if let Action::Keep(_) = action {
            self.notice = Some("The game as it was is kept in the menu, under Past games.".into());
        }
        action
    }

    /// While the last disc falls, it is drawn on its way.
    fn view(&self) -> View<'_> {
        let (game, view) =
            (self.session.game(), View::of(self.session.game(), self.session.seats()));
        let Some((landing, row)) = view.last.zip(self.falling) else { return view };
        let owner = move |cell| match cell {
            _ if cell == (Cell { row, ..landing }) => game.position().owner(landing),
            _ if cell == landing => None,
            _ => game.position().owner(cell),
        };
        View { owner: Box::new(owner), last: None, marked: Vec::new(), ..view }
    }

    fn status(&self) -> Styled {
        let (game, seats) = (self.session.game(), self.session.seats());
        match (&self.notice, self.session.turn(), game.moves().last()) {
            (Some(notice), ..) => notice.clone(),
            (None, Turn::Over(_), _) if self.falling.is_some() => Styled::default(),
            (None, Turn::Over(outcome), _) => {
                let again =
                    self.session.current().next_level().map_or("n to play again".into(), |level| {
                        format!("+ to play level {}", level.get())
                    });
                words::result(outcome, seats)
                    .plain(format_args!("  Press {again}, or v for a review."))
            }
            (None, Turn::Computer, _) => "The computer is thinking...".into(),
            (None, Turn::Human, _) if seats == Seats::Neutral => {
                play::explore::words::status(game.position())
            }
            (None, Turn::Human, Some(&reply)) => {
                format!("{}. Your move.", words::reply(reply)).into()
            }
            (None, Turn::Human, None) => "Your move.".into(),
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas<'_>) {
        let (goes_on, columns) =
            (!matches!(self.session.turn(), Turn::Over(_)), Cursor::keys(self.variant()));
        let offer = |key, command| self.session.allows(command).then_some(key);
        let keys = [
            goes_on.then_some(("← →", "aim")),
            goes_on.then_some((columns.as_str(), "drop")),
            goes_on
                .then_some(("?", if self.session.keeps_hints() { "hide hints" } else { "hints" })),
            offer(("+", "next level"), Command::NextLevel),
            offer(("n", "play again"), Command::Rematch),
            offer(("u", "undo"), Command::Undo),
            offer(("z", "redo"), Command::Redo),
            offer(("v", "review"), Command::Review),
            Some(("e", "analyse")),
            goes_on.then_some(("a", if self.animates { "stop animation" } else { "animate" })),
        ];
        canvas.keys(keys, Some("menu"));
    }
}

impl Screen for Link4Screen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let session = &self.session;
        if session.review().is_on() {
            return review::draw(canvas, session);
        }
        let (board, grid) = (session.game().position(), Grid::on(canvas, self.variant()));
        canvas.title("Link 4", session.current().pairing());
        grid.draw_numbers(
            canvas,
            (session.turn() == Turn::Human)
                .then_some((self.cursor.on(self.variant()), board.mover())),
        );
        grid.draw(canvas, &self.view());
        if let Some(scores) = session.hint().ready() {
            grid.draw_values(canvas, board, scores);
        }
        panel::draw(canvas, grid.beside(canvas), session);
        canvas.status(self.status());
        self.draw_keys(canvas);
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Char, Down};
        if input == Input::Key(Char('e')) {
            return Action::open(Activity::Explore(self.session.analysis()));
        }
        if self.session.review().is_on() {
            return review::command(input, &self.session)
                .map_or(Action::of(input), |command| self.replace_game(command));
        }
        self.notice.take_if(|_| input.is_deliberate());
        match (self.cursor.handle(input, self.variant()), input) {
            (Aim::Chosen(column), _) => return self.drop_disc(column),
            (Aim::Refused(refusal), _) => self.warn(refusal),
            (_, Input::Key(Down)) => return self.drop_disc(self.cursor.on(self.variant())),
            (_, Input::Paste(text)) => return self.paste(text),
            (_, Input::Key(Char('?'))) => {
                return self.order(Command::KeepHints(!self.session.keeps_hints()));
            }
            (_, Input::Key(Char('u'))) => return self.order(Command::Undo),
            (_, Input::Key(Char('z' | 'r'))) => return self.order(Command::Redo),
            (_, Input::Key(Char('n'))) => return self.order(Command::Rematch),
            (_, Input::Key(Char('+' | '='))) => return self.order(Command::NextLevel),
            (_, Input::Key(Char('v'))) => return self.order(Command::Review),
            (_, Input::Key(Char('a'))) => self.animates = !self.animates,
            _ => return Action::of(input),
        }
        Action::Stay
    }

    fn size(&self, window: Size) -> Size {
        Grid::canvas_size(self.variant(), window)
    }

    fn job(&self) -> Option<Job> {
        self.session.job().filter(|job| self.held.as_ref().is_none_or(|held| held.job() != job))
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        if self.falling.is_some() {
            self.held = Some(finished);
        } else {
            let events = self.session.accept(finished)?;
            self.show(events);
        }
        Ok(())
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }

    fn is_animating(&self) -> bool {
        self.falling.is_some()
    }

    fn next_frame(&mut self) -> Result<(), Breakdown> {
        let landing = words::last_cell(self.session.game()).map(|cell| cell.row);
        let lower = self.variant().rows().rfind(|&row| Some(row) < self.falling);
        self.falling = lower.filter(|&row| Some(row) > landing);
        if self.falling.is_none() { self.land() } else { Ok(()) }
    }
}
