//! The Link 4 screen.

use core_board::{Column, Row};
use play::link4::{Command, Event, Link4Record, Link4Session, Seats, Turn, words};
use play::text::Styled;
use play::{Breakdown, Finished, Job, Record, Refusal, Session};
use ratatui::crossterm::event::KeyCode;

use super::review::ReviewView;
use super::{board, panel};
use crate::formats::position;
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen, cycle};

pub struct Link4Screen {
    session: Link4Session,
    review: ReviewView,
    cursor: Column,
    /// The row that the last disc has fallen to, until it lands.
    falling: Option<Row>,
    /// A result that waits for that, so that one disc lands before the next one falls.
    held: Option<Finished>,
    animates: bool,
    notice: Option<Styled>,
}

impl Link4Screen {
    pub fn new(record: Link4Record, animates: bool) -> Self {
        Self {
            session: Link4Session::new(record),
            review: ReviewView::default(),
            cursor: Column::ALL[3],
            falling: None,
            held: None,
            animates,
            notice: None,
        }
    }

    fn order(&mut self, command: Command) -> Action {
        match self.session.handle(command) {
            Ok(events) => return self.show(events),
            // The status line says so already.
            Err(Refusal::Thinking) => {}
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
                    self.falling = Row::ALL.last().copied().filter(|_| self.animates);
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
        self.cursor = column;
        // A quick player need not wait for an animation. A failed job is simply run again.
        let _ = self.land();
        if matches!(self.session.turn(), Turn::Over(_)) {
            Action::Stay
        } else {
            self.order(Command::Drop(column))
        }
    }

    /// One column is a move. Anything longer is another game.
    fn paste(&mut self, text: &str) -> Action {
        match (text.parse(), position::pasted(text)) {
            (Ok(column), _) => self.drop_disc(column),
            (_, Ok(game)) => self.replace_game(Command::Open(game)),
            (_, Err(cause)) => {
                self.warn(cause);
                Action::Stay
            }
        }
    }

    fn replace_game(&mut self, command: Command) -> Action {
        let action = self.order(command);
        if let Action::Keep(_) = action {
            self.notice = Some("The game as it was is kept in the menu, under Continue.".into());
        }
        action
    }

    fn status(&self) -> Styled {
        let (game, seats) = (self.session.game(), self.session.seats());
        match (&self.notice, self.session.turn(), game.moves().last()) {
            (Some(notice), ..) => notice.clone(),
            (None, Turn::Over(_), _) if self.falling.is_some() => Styled::default(),
            (None, Turn::Over(outcome), _) => {
                words::result(outcome, seats).plain("  Press n to play again, or v for a review.")
            }
            (None, Turn::Computer, _) => "The computer is thinking...".into(),
            (None, Turn::Human, _) if seats == Seats::Neutral => {
                words::disc(game.position().mover(), seats).plain(" to move.")
            }
            (None, Turn::Human, Some(&reply)) => {
                format!("{}. Your move.", words::reply(reply)).into()
            }
            (None, Turn::Human, None) => "Your move.".into(),
        }
    }
}

impl Screen for Link4Screen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let session = &self.session;
        if session.review().is_on() {
            return self.review.draw(canvas, session);
        }
        let game = session.game();
        canvas.title("Link 4", session.current().pairing());
        board::draw_numbers(
            canvas,
            (session.turn() == Turn::Human).then_some((self.cursor, game.position().mover())),
        );
        board::draw(canvas, game, session.seats(), self.falling);
        if let Some(scores) = session.hint().ready() {
            board::draw_hint(canvas, game.position(), scores);
        }
        panel::draw(canvas, session);
        canvas.status(self.status());
        let hints = if session.keeps_hints() { "hide hints" } else { "hints" };
        let animation = if self.animates { "stop animation" } else { "animate" };
        canvas.keys([
            &[
                ("← → h l", "aim"),
                ("Enter 1-7 click", "drop"),
                ("?", hints),
                ("u", "undo"),
                ("r", "redo"),
            ],
            &[
                ("v", "review"),
                ("n", "play again"),
                ("a", animation),
                ("Esc", "menu"),
                ("q", "quit"),
            ],
        ]);
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Char, Down, Enter, Left, Right};
        if self.session.review().is_on() {
            return match self.review.handle(input, &self.session) {
                Some(command) => self.replace_game(command),
                None => Action::of(input),
            };
        }
        self.notice.take_if(|_| !matches!(input, Input::Point(..)));
        let aim = |step| Column::ALL[cycle(self.cursor.index(), step, Column::ALL.len())];
        match input {
            Input::Key(Left | Char('h')) => self.cursor = aim(-1),
            Input::Key(Right | Char('l')) => self.cursor = aim(1),
            Input::Point(x, y) => self.cursor = board::column_at(x, y).unwrap_or(self.cursor),
            Input::Click(x, y) => {
                return board::column_at(x, y)
                    .map_or(Action::Stay, |column| self.drop_disc(column));
            }
            Input::Key(Enter | Down | Char(' ')) => return self.drop_disc(self.cursor),
            Input::Key(Char(digit @ '0'..='9')) => match digit.to_string().parse() {
                Ok(column) => return self.drop_disc(column),
                Err(error) => self.warn(error),
            },
            Input::Paste(text) => return self.paste(text),
            Input::Key(Char('?')) => {
                return self.order(Command::KeepHints(!self.session.keeps_hints()));
            }
            Input::Key(Char('u')) => return self.order(Command::Undo),
            Input::Key(Char('r')) => return self.order(Command::Redo),
            Input::Key(Char('n')) => return self.order(Command::Rematch),
            Input::Key(Char('a')) => self.animates = !self.animates,
            Input::Key(Char('v')) => {
                self.review = ReviewView::default();
                return self.order(Command::Review);
            }
            _ => return Action::of(input),
        }
        Action::Stay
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

    fn record(&self) -> Record {
        self.session.record()
    }

    fn is_animating(&self) -> bool {
        self.falling.is_some()
    }

    fn next_frame(&mut self) -> Result<(), Breakdown> {
        let landing = words::last_cell(self.session.game()).map(|cell| cell.row);
        let lower = self.falling.and_then(|row| Row::from_index(row.index().checked_sub(1)?));
        self.falling = lower.filter(|&row| Some(row) > landing);
        if self.falling.is_none() { self.land() } else { Ok(()) }
    }
}
