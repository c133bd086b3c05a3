//! The board of both Mastermind screens, at the size that there is room for.

use core_scoring::{Code, Feedback, History, Rules};
use play::mastermind::{Draft, words};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::peg::{self, Cell, HOLE, LIGHT_WOOD, Peg, WOOD};
use crate::system::palette::{BLACK, Look, WHITE};
use crate::tui::paint::{Canvas, FOOT_ROWS, LEAST};
use crate::tui::spot::Spot;

const LEFT: u16 = 1;
const TOP: u16 = 1;
/// For a pointer and the number of a guess.
const GUTTER: u16 = 5;
/// For the two numbers of a feedback.
const NUMBERS: u16 = 5;
/// The least and the most that the panel beside the board takes.
const PANEL: (u16, u16) = (26, 48);
const TALLEST_PEG: u16 = 7;
/// From this height on, key pegs are round too.
const LARGE_PEG: u16 = 5;
/// The rows that are shown at once if the window allows, and those that are if it can at all.
const ROWS_WANTED: (usize, usize) = (12, 10);
const CURSOR_GROUND: u8 = 230;
const FLAGGED_GROUND: u8 = 88;

/// The row after the clues.
pub enum Current<'a> {
    Nothing,
    Guess(Code),
    Draft(&'a Draft),
    /// A code that the other player must not see.
    Secret(&'a Draft),
}

/// Where the rows of one game are on the canvas.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    history: &'a History,
    peg_height: u16,
    /// How many are shown.
    rows: usize,
}

impl<'a> Board<'a> {
    /// The largest board for a canvas of this `size`, with a panel beside it.
    pub fn fitting(history: &'a History, size: Size) -> Self {
        let (guesses, room) =
            (history.rules().guesses(), usize::from(size.height - FOOT_ROWS - TOP));
        let in_use = history.clues().len() + 1;
        let height_for = |rows: usize| (room / rows.max(in_use).min(guesses)) as u16;
        let tallest =
            height_for(ROWS_WANTED.0).max(height_for(ROWS_WANTED.1).min(2)).clamp(1, TALLEST_PEG);
        let board = |peg_height| Self {
            history,
            peg_height,
            rows: guesses.min(room / usize::from(peg_height)),
        };
        let leaves_room = |board: &Self| board.right() + 1 + PANEL.0 <= size.width;
        (1..=tallest).rev().map(board).find(leaves_room).unwrap_or(board(1))
    }

    /// As much of the `window` as the largest board and its panel need.
    pub fn canvas_size(history: &History, window: Size) -> Size {
        let board = Board::fitting(history, window);
        let (width, height) =
            (board.right() + 2 + PANEL.1, TOP + board.rows as u16 * board.peg_height + FOOT_ROWS);
        Size::new(width.clamp(LEAST.width, window.width), height.clamp(LEAST.height, window.height))
    }

    fn rules(self) -> Rules {
        self.history.rules()
    }

    pub fn peg_height(self) -> u16 {
        self.peg_height
    }

    fn keys_left(self) -> u16 {
        LEFT + GUTTER + self.rules().pegs() as u16 * peg::width(self.peg_height) + 1
    }

    /// How many key pegs are side by side, and the cell of each. As on a real board, they are in
    /// two rows, if a gap is left between those of two guesses.
    fn key_grid(self) -> (u16, Size) {
        let pegs = self.rules().pegs() as u16;
        match self.peg_height {
            1 | 2 => (pegs, Size::new(if pegs <= 5 { 2 } else { 1 }, 1)),
            LARGE_PEG.. => (pegs.div_ceil(2), Size::new(peg::width(2), 2)),
            _ => (pegs.div_ceil(2), Size::new(2, 1)),
        }
    }

    fn right(self) -> u16 {
        let (across, cell) = self.key_grid();
        self.keys_left() + across * cell.width + NUMBERS
    }

    /// Where the panel starts.
    pub fn beside(self) -> u16 {
        self.right() + 2
    }

    /// How many rows up the board can be scrolled.
    pub fn rows_above(self) -> usize {
        (self.history.clues().len() + 1).min(self.rules().guesses()).saturating_sub(self.rows)
    }

    /// Draws the rows, `scrolled` up from the current one. The `flagged` clues stand out.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        current: Current<'_>,
        flagged: &[usize],
        scrolled: usize,
    ) {
        let (clues, first) = (self.history.clues(), self.rows_above().saturating_sub(scrolled));
        for (index, y) in (first..).zip((TOP..).step_by(self.peg_height.into())).take(self.rows) {
            let is_current = index == clues.len() && !matches!(current, Current::Nothing);
            let (pointer, ground) = match (is_current, flagged.contains(&index)) {
                (true, _) => ('▶', LIGHT_WOOD),
                (_, true) => ('!', FLAGGED_GROUND),
                _ => (' ', WOOD),
            };
            canvas.fill(Rect::new(LEFT, y, self.right() - LEFT, self.peg_height), ground);
            let is_secret = is_current && matches!(current, Current::Secret(_));
            let number =
                if is_secret { pointer.into() } else { format!("{pointer}{:>3}", index + 1) };
            canvas.paint(LEFT, y + self.peg_height / 2, &number, Look::on(WHITE, ground));
            for place in 0..self.rules().pegs() {
                let shown = |code: &Code| Cell::new(Peg::Shown(code.pegs()[place]), ground);
                let (cell, spot) = match (clues.get(index), &current) {
                    (Some(clue), _) => (shown(&clue.guess), Some(Spot::Peg(index, place))),
                    (None, Current::Guess(guess)) if is_current => (shown(guess), None),
                    (None, Current::Draft(draft) | Current::Secret(draft)) if is_current => {
                        (drafted(draft, place, is_secret), Some(Spot::Item(place)))
                    }
                    _ => (Cell::new(Peg::None, ground), None),
                };
                let width = peg::width(self.peg_height);
                let hole =
                    Rect::new(LEFT + GUTTER + place as u16 * width, y, width, self.peg_height);
                cell.draw(canvas, self.rules(), hole);
                spot.into_iter().for_each(|spot| canvas.spot(hole, spot));
            }
            match &current {
                Current::Draft(draft) | Current::Secret(draft)
                    if is_current && draft.code().is_ok() =>
                {
                    self.draw_go(canvas, y)
                }
                _ => self.draw_keys(canvas, y, clues.get(index).map(|clue| clue.feedback), ground),
            }
        }
    }

    /// In place of its key pegs, a full row has a button.
    fn draw_go(self, canvas: &mut Canvas<'_>, y: u16) {
        let (x, look) = (self.keys_left(), Look::on(BLACK, CURSOR_GROUND));
        canvas.paint(x, y + self.peg_height / 2, "[ OK ]", look);
        canvas.spot(Rect::new(x, y, self.right() - x, self.peg_height), Spot::Key(KeyCode::Enter));
    }

    fn draw_keys(self, canvas: &mut Canvas<'_>, y: u16, feedback: Option<Feedback>, ground: u8) {
        let (across, cell) = self.key_grid();
        let marks = words::key_pegs(
            self.rules(),
            feedback.or(Feedback::new(0, 0)).expect("it has no pegs"),
        );
        let lines = (self.rules().pegs() as u16).div_ceil(across);
        let top = y + (self.peg_height + 2 - cell.height - lines * cell.height) / 2;
        for (index, mark) in (0..).zip(marks) {
            let (x, y) = (
                self.keys_left() + index % across * cell.width,
                top + index / across * cell.height,
            );
            let color = match mark {
                '●' => BLACK,
                '○' => WHITE,
                _ => HOLE,
            };
            let is_solid = mark != '·' && canvas.has_solid_color();
            if is_solid && cell.height > 1 {
                peg::draw_shape(
                    canvas,
                    Rect::new(x, y, cell.width, cell.height),
                    Some(color),
                    ground,
                );
            } else {
                let glyph = if is_solid { '●' } else { mark };
                canvas.paint(
                    x + (cell.width - 1) / 2,
                    y + cell.height / 2,
                    &glyph.to_string(),
                    Look::on(color, ground),
                );
            }
        }
        if let Some(feedback) = feedback {
            let numbers = format!("{} {}", feedback.exact(), feedback.non_exact());
            canvas.paint(
                self.right() - NUMBERS + 1,
                y + self.peg_height / 2,
                &numbers,
                Look::on(WHITE, ground),
            );
        }
    }
}

fn drafted(draft: &Draft, place: usize, is_secret: bool) -> Cell {
    let (hole, has_cursor) = (draft.holes()[place], draft.cursor() == place);
    let peg = hole
        .color()
        .map_or(Peg::None, |color| if is_secret { Peg::Hidden } else { Peg::Shown(color) });
    let ground = if has_cursor { CURSOR_GROUND } else { LIGHT_WOOD };
    Cell { peg, ground, has_cursor, is_held: hole.is_held() }
}
