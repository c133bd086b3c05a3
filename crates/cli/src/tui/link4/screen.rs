//! The Link 4 screen.

use core_board::{Column, Row, Variant, forms};
use play::link4::{Command, Event, Link4Record, Link4Session, Seats, Turn, words};
use play::text::Styled;
use play::{Breakdown, Finished, Job, Record, Refusal, Session};
use ratatui::crossterm::event::KeyCode;

use super::review::ReviewView;
use super::{board, panel};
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
            cursor: centre(record.game().variant()),
            session: Link4Session::new(record),
            review: ReviewView::default(),
            falling: None,
            held: None,
            animates,
            notice: None,
        }
    }

    fn variant(&self) -> Variant {
        self.session.game().variant()
    }

    /// Moves the cursor round the board.
    fn aim(&mut self, step: isize) {
        let index = cycle(self.cursor.index(), step, self.variant().columns().len());
        self.cursor = self.variant().column(index).unwrap_or(self.cursor);
    }

    /// The key 0 is the tenth column.
    fn press_digit(&mut self, digit: char) -> Action {
        let number = if digit == '0' { "10".into() } else { digit.to_string() };
        let Some(column) = words::numbered_column(self.variant(), &number) else {
            self.warn(Refusal::NoSuchColumn(self.variant().width()));
            return Action::Stay;
        };
        self.drop_disc(column)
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
                    self.falling = self.variant().rows().next_back().filter(|_| self.animates);
                    self.notice = None;
                }
                Event::Rearranged => {
                    (self.falling, self.held) = (None, None);
                    // A pasted game may be on a narrower board.
                    self.aim(0);
                }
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
        if let Some(column) = words::numbered_column(self.variant(), text) {
            return self.drop_disc(column);
        }
        let mut options = forms::Options::default();
        options.variant = self.variant();
        match forms::read(text, options) {
            Ok(reading) => {
                let action = self.replace_game(Command::Open(reading.game));
                reading.notes.iter().take(1).for_each(|note| self.warn(note));
                action
            }
            Err(error) => {
                self.warn(error);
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

fn centre(variant: Variant) -> Column {
    variant.column((variant.columns().len() - 1) / 2).unwrap_or(Column::ALL[0])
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
            game.variant(),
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
        let digits = match game.variant().width() {
            10 => "Enter 1-9 0 click".into(),
            width => format!("Enter 1-{width} click"),
        };
        canvas.keys([
            &[("← → h l", "aim"), (&digits, "drop"), ("?", hints), ("u", "undo"), ("r", "redo")],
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
        match input {
            Input::Key(Left | Char('h')) => self.aim(-1),
            Input::Key(Right | Char('l')) => self.aim(1),
            Input::Point(x, y) => {
                self.cursor = board::column_at(self.variant(), x, y).unwrap_or(self.cursor)
            }
            Input::Click(x, y) => {
                return board::column_at(self.variant(), x, y)
                    .map_or(Action::Stay, |column| self.drop_disc(column));
            }
            Input::Key(Enter | Down | Char(' ')) => return self.drop_disc(self.cursor),
            Input::Key(Char(digit @ '0'..='9')) => return self.press_digit(digit),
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
        let lower = self.variant().rows().rfind(|&row| Some(row) < self.falling);
        self.falling = lower.filter(|&row| Some(row) > landing);
        if self.falling.is_none() { self.land() } else { Ok(()) }
    }
}
