//! The list of past games, with a picture of the selected one under it.

use play::Record;
use play::app::{Action, View};
use play::link4::words::{board, last_cell};
use play::mastermind::words::clue_lines;
use play::stored::{Memory, StoredGame};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::system::clock::date_and_time;
use crate::tui::canvas::{Canvas, MIN_SIZE};
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::{self, selection_mark};
use crate::tui::target::Target;
use crate::tui::view::{Response, ScreenView};

const MIN_PICTURE_ROWS: usize = 8;
const MAX_PICTURE_ROWS: usize = 11;

pub struct HistoryView {
    /// The stored games, newest first.
    games: Vec<StoredGame>,
    selected: usize,
}

impl HistoryView {
    pub fn new(memory: &Memory) -> Self {
        Self { games: memory.history().into_iter().rev().cloned().collect(), selected: 0 }
    }

    /// Draws the games around the selected one, in the rows above `bottom`.
    fn draw_list(&self, canvas: &mut Canvas<'_>, bottom: u16) {
        let room = usize::from(bottom - list::TOP);
        let shown = list::visible_range(self.selected, room, self.games.len());
        for (y, index) in (list::TOP..).zip(shown) {
            let game = &self.games[index];
            let (mark, tone) = selection_mark(index == self.selected);
            let row = Styled::new(tone, mark)
                .with(Tone::Faint, format_args!(" {}  ", date_and_time(game.updated)))
                .with(tone, game.record.title());
            canvas.text(1, y, row);
            canvas.add_target(Rect::new(0, y, MIN_SIZE.width, 1), Target::Item(index));
        }
    }
}

impl View for HistoryView {}

impl ScreenView for HistoryView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        canvas.title("Past games", "newest first");
        let mut footer = Footer::default();
        if let Some(StoredGame { record, .. }) = self.games.get(self.selected) {
            let picture = picture_of(record);
            let picture_rows = picture.len().clamp(MIN_PICTURE_ROWS, MAX_PICTURE_ROWS);
            let picture_top = canvas.status_row() - picture_rows as u16;
            self.draw_list(canvas, picture_top - 1);
            canvas.paragraphs(2, picture_top, picture);

            let place = format!("Game {} of {}", self.selected + 1, self.games.len());
            canvas.status(Styled::new(Tone::Faint, place));
            footer.add_if(self.games.len() > 1, "↑ ↓", "choose");
            footer.add("Enter", if record.is_over() { "open, to review it" } else { "play on" });
        } else {
            canvas.text(1, list::TOP, "Your games appear here, from their first move on.");
        }
        footer.add_exits("menu");
        footer.draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        let Some(last) = self.games.len().checked_sub(1) else {
            return Response::default_for(input);
        };
        if let Some(rows) = list::movement(input) {
            self.selected = self.selected.saturating_add_signed(rows).min(last);
            return Response::Stay;
        }
        match input {
            // The first click selects a game, and the second opens it.
            Input::Click(Target::Item(index)) if index != self.selected => {
                self.selected = index.min(last);
                Response::Stay
            }
            Input::Key(KeyCode::Enter) | Input::Click(_) => {
                Response::Perform(Action::open(self.games[self.selected].record.clone()))
            }
            _ => Response::default_for(input),
        }
    }

    fn size(&self, window: Size) -> Size {
        list::size_for_rows(window, self.games.len() + 1 + MIN_PICTURE_ROWS)
    }
}

/// The board of a game of Link 4, or the clues of a game of Mastermind.
fn picture_of(record: &Record) -> Vec<Styled> {
    match record {
        Record::Link4(record) => {
            board(record.game().position(), record.seats(), last_cell(record.game()))
        }
        Record::Mastermind(record) => clue_lines(record.history()),
        Record::Crack(record) => clue_lines(record.history()),
    }
}
