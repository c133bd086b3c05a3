//! The list of past games, with a picture of the selected one.

use play::link4::words::{board, last_cell};
use play::mastermind::words::clue_lines;
use play::stored::Memory;
use play::stored::StoredGame;
use play::text::{Styled, Tone};
use play::{Activity, Record};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::system::machine::date_and_time;
use crate::tui::list::{step, tall_enough};
use crate::tui::paint::{Canvas, LEAST, pointer};
use crate::tui::screen::{Action, Input, Screen, first_shown};
use crate::tui::spot::Spot;

/// The least and the most that the list leaves for the picture.
const PICTURE_ROWS: (u16, u16) = (8, 11);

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
            Record::Mastermind(record) => clue_lines(record.history()),
            Record::Crack(record) => clue_lines(record.history()),
        };
        let picture_rows = (picture.len() as u16).clamp(PICTURE_ROWS.0, PICTURE_ROWS.1);
        let room = usize::from(canvas.status_row() - 3 - picture_rows);
        let rows = self
            .games
            .iter()
            .enumerate()
            .skip(first_shown(self.selected, room, self.games.len()))
            .take(room);
        for ((index, game), y) in rows.zip(2..) {
            let (pointer, tone) = pointer(index == self.selected);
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
        tall_enough(window, self.games.len() + 1 + usize::from(PICTURE_ROWS.0))
    }

    fn is_a_view(&self) -> bool {
        true
    }
}
