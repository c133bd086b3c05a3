//! The list of past games and analyses, with a picture of the selected one under it.

use play::Record;
use play::app::{Action, View};
use play::link4::Seats;
use play::link4::words::{board, last_cell};
use play::mastermind::words::clue_lines;
use play::stored::{Contents, HistoryItem, Memory};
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
    /// How many games there were when the screen opened. It keeps that size while some are deleted.
    games_at_first: usize,
    /// The index of the selected game, where 0 is the newest. Deleting may leave it past the end.
    selected: usize,
    /// Whether the player is being asked if the selected game is to be deleted.
    asks_to_delete: bool,
}

impl HistoryView {
    pub fn new(memory: &Memory) -> Self {
        Self { games_at_first: memory.items().len(), selected: 0, asks_to_delete: false }
    }
}

fn newest_first(memory: &Memory) -> Vec<HistoryItem<'_>> {
    let mut items = memory.items();
    items.reverse();
    items
}

/// Draws the `items` around the `selected` one, in the rows above `bottom`.
fn draw_list(canvas: &mut Canvas<'_>, items: &[HistoryItem<'_>], selected: usize, bottom: u16) {
    let room = usize::from(bottom - list::TOP);
    for (y, index) in (list::TOP..).zip(list::visible_range(selected, room, items.len())) {
        let item = &items[index];
        let (mark, tone) = selection_mark(index == selected);
        let row = Styled::new(tone, mark)
            .with(Tone::Faint, format_args!(" {}  ", date_and_time(item.updated)))
            .with(tone, item.title());
        canvas.text(1, y, row);
        canvas.add_target(Rect::new(0, y, MIN_SIZE.width, 1), Target::Item(index));
    }
}

impl View for HistoryView {}

impl ScreenView for HistoryView {
    fn draw(&self, canvas: &mut Canvas<'_>, memory: &Memory) {
        canvas.title("Past games", "newest first");
        let items = newest_first(memory);
        let mut footer = Footer::default();
        let Some(last) = items.len().checked_sub(1) else {
            canvas.text(1, list::TOP, "Your games appear here, from their first move on.");
            footer.add_exits("menu");
            return footer.draw(canvas);
        };

        let selected = self.selected.min(last);
        let contents = items[selected].contents;
        let picture = picture_of(contents);
        let picture_rows = picture.len().clamp(MIN_PICTURE_ROWS, MAX_PICTURE_ROWS);
        let picture_top = canvas.status_row() - picture_rows as u16;
        draw_list(canvas, &items, selected, picture_top - 1);
        canvas.paragraphs(2, picture_top, picture);

        if self.asks_to_delete {
            canvas.status(Styled::new(Tone::Fair, "Delete this game for good?"));
            footer.add("y", "delete it");
            footer.add("n", "keep it");
        } else {
            let place = format!("Game {} of {}", selected + 1, items.len());
            canvas.status(Styled::new(Tone::Faint, place));
            footer.add_if(items.len() > 1, "↑ ↓", "choose");
            footer.add("Enter", if contents.is_over() { "open, to review it" } else { "play on" });
            footer.add("d", "delete");
            footer.add_exits("menu");
        }
        footer.draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, memory: &Memory) -> Response {
        let items = newest_first(memory);
        let Some(last) = items.len().checked_sub(1) else {
            return Response::default_for(input);
        };
        self.selected = self.selected.min(last);
        let slot = items[self.selected].slot;

        if self.asks_to_delete {
            // Any other key or click is a no, but moving the mouse is no answer.
            self.asks_to_delete = !input.is_deliberate();
            return match input {
                Input::Key(KeyCode::Char('y')) => Response::Perform(Action::Forget(slot)),
                _ => Response::Stay,
            };
        }
        if let Some(rows) = list::movement(input) {
            self.selected = self.selected.saturating_add_signed(rows).min(last);
            return Response::Stay;
        }
        match input {
            // The first click selects a game, and the second opens it.
            Input::Click(Target::Item(index)) if index != self.selected => self.selected = index,
            Input::Key(KeyCode::Char('d') | KeyCode::Delete) => self.asks_to_delete = true,
            Input::Key(KeyCode::Enter) | Input::Click(_) => {
                return Response::Perform(Action::open(slot));
            }
            _ => return Response::default_for(input),
        }
        Response::Stay
    }

    fn size(&self, window: Size) -> Size {
        list::size_for_rows(window, self.games_at_first + 1 + MIN_PICTURE_ROWS)
    }
}

/// The board of a game of Link 4 or of an analysis, or the clues of a game of Mastermind.
fn picture_of(contents: &Contents) -> Vec<Styled> {
    match contents {
        Contents::Game(Record::Link4(record)) => {
            board(record.game().position(), record.seats(), last_cell(record.game()))
        }
        Contents::Game(Record::Mastermind(record)) => clue_lines(record.history()),
        Contents::Game(Record::Crack(record)) => clue_lines(record.history()),
        Contents::Analysis(variations) => {
            let game = variations.main_line();
            board(game.position(), Seats::Neutral, last_cell(&game))
        }
        // The history lists nothing else.
        _ => Vec::new(),
    }
}
