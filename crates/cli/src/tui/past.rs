//! The screens about stored games: their list, the statistics, and asking before one runs a program.

use play::link4::words::{board, last_cell};
use play::mastermind::words::clue_lines;
use play::statistics::{StatisticsSession, words};
use play::stored::StoredGame;
use play::text::{Styled, Tone};
use play::{Activity, Breakdown, Finished, Job, Record, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::paint::{Canvas, FOOT_ROWS, LEAST};
use super::screen::{Action, Input, Screen, first_shown};
use super::spot::Spot;
use crate::system::machine::date_and_time;
use crate::system::memory::Memory;

const PAGE: isize = 10;
/// The list leaves this much for a picture of the selected game.
const PICTURE_ROWS: u16 = 8;

/// How far `input` moves in a list.
fn step(input: Input<'_>) -> Option<isize> {
    use KeyCode::{Char, Down, End, Home, PageDown, PageUp, Up};
    Some(match input {
        Input::Key(Up | Char('k')) => -1,
        Input::Key(Down | Char('j')) => 1,
        Input::Key(PageUp) => -PAGE,
        Input::Key(PageDown) => PAGE,
        Input::Key(Home) => isize::MIN,
        Input::Key(End) => isize::MAX,
        Input::Scroll(notches) => notches,
        _ => return None,
    })
}

/// A canvas for a body of so many `rows`, as far as the `window` has room.
fn tall_enough(window: Size, rows: usize) -> Size {
    let wanted = u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(2 + FOOT_ROWS);
    Size::new(LEAST.width, wanted.clamp(LEAST.height, window.height))
}

pub struct HistoryScreen {
    /// Newest first.
    games: Vec<StoredGame>,
    selected: usize,
}

impl HistoryScreen {
    pub fn new(memory: &Memory) -> Self {
        Self { games: memory.history().into_iter().rev().cloned().collect(), selected: 0 }
    }
}

impl Screen for HistoryScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.title("Past games", "newest first");
        let Some(selected) = self.games.get(self.selected) else {
            canvas.put(1, 2, "Your games appear here, from their first move on.");
            return canvas.keys([], Some("menu"));
        };
        let picture = match &selected.record {
            Record::Link4(record) => {
                board(record.game().position(), record.seats(), last_cell(record.game()))
            }
            Record::Mastermind(record) => clue_lines(record.game().history()),
            Record::Crack(record) => clue_lines(record.history()),
        };
        let picture_rows = PICTURE_ROWS.max(picture.len().min(11) as u16);
        let room = usize::from(canvas.status_row() - 3 - picture_rows);
        let rows = self
            .games
            .iter()
            .enumerate()
            .skip(first_shown(self.selected, room, self.games.len()))
            .take(room);
        for ((index, game), y) in rows.zip(2..) {
            let (pointer, tone) =
                if index == self.selected { ('▶', Tone::Good) } else { (' ', Tone::Plain) };
            let row = Styled::new(tone, pointer)
                .with(Tone::Faint, format_args!(" {}  ", date_and_time(game.updated)))
                .with(tone, game.record.title());
            canvas.put(1, y, row);
            canvas.spot(Rect::new(0, y, LEAST.width, 1), Spot::Item(index));
        }
        canvas.put_all(2, canvas.status_row() - picture_rows, picture);
        canvas.status(Styled::new(
            Tone::Faint,
            format_args!("Game {} of {}", self.selected + 1, self.games.len()),
        ));
        let effect = if selected.record.is_over() { "open, to review it" } else { "play on" };
        canvas.keys(
            [(self.games.len() > 1).then_some(("↑ ↓", "choose")), Some(("Enter", effect))],
            Some("menu"),
        );
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        let last = self.games.len().saturating_sub(1);
        match (input, step(input)) {
            (_, Some(step)) => self.selected = self.selected.saturating_add_signed(step).min(last),
            (Input::Click(Spot::Item(index)), _) if index != self.selected => {
                self.selected = index.min(last)
            }
            (Input::Key(KeyCode::Enter) | Input::Click(_), _) if !self.games.is_empty() => {
                return Action::open(Activity::Game(self.games[self.selected].record.clone()));
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }

    fn size(&self, window: Size) -> Size {
        tall_enough(window, self.games.len() + 1 + usize::from(PICTURE_ROWS))
    }

    fn is_a_view(&self) -> bool {
        true
    }
}

pub struct StatisticsScreen {
    session: StatisticsSession,
    scroll: usize,
    /// The lines that did not fit into the latest frame.
    hidden: std::cell::Cell<usize>,
}

impl StatisticsScreen {
    pub fn new(session: StatisticsSession) -> Self {
        Self { session, scroll: 0, hidden: 0.into() }
    }
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let lines = words::report(&self.session);
        self.hidden.set(lines.len().saturating_sub(usize::from(canvas.status_row() - 2)));
        canvas.title("Statistics", "of your finished games against the computer");
        canvas.put_all(1, 2, lines.into_iter().skip(self.scroll.min(self.hidden.get())));
        canvas.keys([(self.hidden.get() > 0).then_some(("↑ ↓", "scroll"))], Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        self.scroll =
            self.scroll.saturating_add_signed(step(input).unwrap_or(0)).min(self.hidden.get());
        Action::of(input)
    }

    fn size(&self, window: Size) -> Size {
        tall_enough(window, words::report(&self.session).len())
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn is_a_view(&self) -> bool {
        true
    }
}

/// A stored game against an outside program, which waits for a yes.
pub struct Consent(pub Record);

impl Screen for Consent {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.title("Run a program?", "");
        let program = Styled::new(Tone::Strong, self.0.outside_program().unwrap_or_default());
        canvas.put_all(
            1,
            2,
            ["This game is against an outside program:".into(), "".into(), program],
        );
        canvas.keys([Some(("y", "run it"))], Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        match input {
            Input::Key(KeyCode::Char('y')) => Action::Run(self.0.clone()),
            Input::Key(KeyCode::Char('n')) => Action::Back,
            _ => Action::of(input),
        }
    }

    fn is_a_view(&self) -> bool {
        true
    }
}
