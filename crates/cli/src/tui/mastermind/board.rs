//! Draws the Mastermind board, as large as there is room for.
//!
//! Each row has the number of a guess, its pegs, and its feedback as small key pegs and as two
//! numbers. A panel of text stands to the right of the board. A clue is a guess with its feedback.

use core_scoring::{Code, Feedback, History, Rules};
use play::mastermind::{Draft, words};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::peg::{self, DARK_HOLE, LIGHT_WOOD, Peg, PegCell, WOOD};
use crate::system::palette::{BLACK, TextStyle, WHITE};
use crate::tui::canvas::{BOTTOM_ROWS, Canvas, MIN_SIZE};
use crate::tui::target::Target;

const LEFT: u16 = 1;
const TOP: u16 = 1;
/// The columns for a pointer and the number of a guess.
const GUTTER_WIDTH: u16 = 5;
/// The columns for the two numbers of a feedback.
const FEEDBACK_WIDTH: u16 = 5;
const MIN_PANEL_WIDTH: u16 = 26;
const MAX_PANEL_WIDTH: u16 = 48;
const MAX_PEG_HEIGHT: u16 = 7;
/// From this height of a peg on, the key pegs are round too.
const LARGE_PEG_HEIGHT: u16 = 5;
/// The pegs are as tall as they can be with this many guesses in view.
const PREFERRED_ROWS: usize = 12;
/// This many guesses in view are enough, if that lets the pegs be two rows high.
const ACCEPTABLE_ROWS: usize = 10;

// These colours are indices into the terminal's palette of 256.
const CURSOR_CREAM: u8 = 230;
const FLAGGED_RED: u8 = 88;

/// What the row after the clues shows.
#[derive(Clone, Copy)]
pub enum CurrentRow<'a> {
    Empty,
    /// The computer's guess, which waits for its feedback.
    Guess(Code),
    /// The guess that the player is putting together.
    Draft(&'a Draft),
    /// A code that is being set, and that the other player must not see.
    Secret(&'a Draft),
}

/// Where the rows of one game are on the canvas.
#[derive(Clone, Copy)]
pub struct BoardLayout<'a> {
    history: &'a History,
    peg_height: u16,
    /// How many rows of pegs are in view.
    visible_rows: usize,
}

/// How the key pegs of one guess are arranged.
struct KeyPegGrid {
    /// How many stand side by side.
    across: u16,
    /// The size of each.
    cell: Size,
}

impl<'a> BoardLayout<'a> {
    /// The largest board that fits a canvas of this `size`, with a panel beside it.
    pub fn fitting(history: &'a History, size: Size) -> Self {
        let guesses = history.rules().guesses();
        let free_rows = usize::from(size.height - BOTTOM_ROWS - TOP);
        let rows_in_use = history.clues().len() + 1;
        let height_for = |rows: usize| (free_rows / rows.max(rows_in_use).min(guesses)) as u16;
        let tallest = height_for(PREFERRED_ROWS).max(height_for(ACCEPTABLE_ROWS).min(2));

        let layout_with = |peg_height: u16| Self {
            history,
            peg_height,
            visible_rows: guesses.min(free_rows / usize::from(peg_height)),
        };
        for peg_height in (2..=tallest.min(MAX_PEG_HEIGHT)).rev() {
            let layout = layout_with(peg_height);
            if layout.right() + 1 + MIN_PANEL_WIDTH <= size.width {
                return layout;
            }
        }
        layout_with(1)
    }

    /// As much of the `window` as the largest board and its panel need.
    pub fn canvas_size(history: &History, window: Size) -> Size {
        let layout = BoardLayout::fitting(history, window);
        let width = layout.panel_left() + MAX_PANEL_WIDTH;
        let height = TOP + layout.visible_rows as u16 * layout.peg_height + BOTTOM_ROWS;
        Size::new(
            width.clamp(MIN_SIZE.width, window.width),
            height.clamp(MIN_SIZE.height, window.height),
        )
    }

    pub fn peg_height(self) -> u16 {
        self.peg_height
    }

    /// The first column of the panel.
    pub fn panel_left(self) -> u16 {
        self.right() + 2
    }

    /// How many earlier rows are out of view while the current one is in view.
    pub fn hidden_rows(self) -> usize {
        let rows_in_use = (self.history.clues().len() + 1).min(self.rules().guesses());
        rows_in_use.saturating_sub(self.visible_rows)
    }

    fn rules(self) -> Rules {
        self.history.rules()
    }

    /// The first column of the hole at `place`. One past the last place is the end of the holes.
    fn left_of(self, place: usize) -> u16 {
        LEFT + GUTTER_WIDTH + place as u16 * peg::width(self.peg_height)
    }

    fn key_pegs_left(self) -> u16 {
        self.left_of(self.rules().pegs()) + 1
    }

    /// As on a real board, the key pegs stand in two rows, if that leaves a gap between those of
    /// two guesses.
    fn key_peg_grid(self) -> KeyPegGrid {
        let pegs = self.rules().pegs() as u16;
        match self.peg_height {
            1 | 2 if pegs <= 5 => KeyPegGrid { across: pegs, cell: Size::new(2, 1) },
            1 | 2 => KeyPegGrid { across: pegs, cell: Size::new(1, 1) },
            LARGE_PEG_HEIGHT.. => {
                KeyPegGrid { across: pegs.div_ceil(2), cell: Size::new(peg::width(2), 2) }
            }
            _ => KeyPegGrid { across: pegs.div_ceil(2), cell: Size::new(2, 1) },
        }
    }

    fn right(self) -> u16 {
        let grid = self.key_peg_grid();
        self.key_pegs_left() + grid.across * grid.cell.width + FEEDBACK_WIDTH
    }

    /// Draws the rows in view, which are `scrolled` rows up from the view that has the `current`
    /// one. The clues with the `flagged` indices stand out.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        current: CurrentRow<'_>,
        flagged: &[usize],
        scrolled: usize,
    ) {
        let first = self.hidden_rows().saturating_sub(scrolled);
        for offset in 0..self.visible_rows {
            let index = first + offset;
            let y = TOP + offset as u16 * self.peg_height;
            if index < self.history.clues().len() {
                self.draw_clue(canvas, y, index, flagged.contains(&index));
            } else if index == self.history.clues().len() {
                self.draw_open_row(canvas, y, index, current);
            } else {
                self.draw_open_row(canvas, y, index, CurrentRow::Empty);
            }
        }
    }

    /// Draws the guess with this `index`, and its feedback.
    fn draw_clue(self, canvas: &mut Canvas<'_>, y: u16, index: usize, is_flagged: bool) {
        let clue = self.history.clues()[index];
        let (pointer, ground) = if is_flagged { ('!', FLAGGED_RED) } else { (' ', WOOD) };
        self.draw_background_and_label(canvas, y, &format!("{pointer}{:>3}", index + 1), ground);
        for (place, &color) in clue.guess.pegs().iter().enumerate() {
            let hole = self.hole(y, place);
            PegCell::new(Peg::Shown(color), ground).draw(canvas, self.rules(), hole);
            canvas.add_target(hole, Target::Peg { clue: index, place });
        }
        self.draw_feedback(canvas, y, Some(clue.feedback), ground);
    }

    /// Draws the row with this `index`, which has no feedback yet.
    fn draw_open_row(self, canvas: &mut Canvas<'_>, y: u16, index: usize, row: CurrentRow<'_>) {
        let (label, ground) = match row {
            CurrentRow::Empty => (format!(" {:>3}", index + 1), WOOD),
            CurrentRow::Secret(_) => ("▶".to_owned(), LIGHT_WOOD),
            CurrentRow::Guess(_) | CurrentRow::Draft(_) => {
                (format!("▶{:>3}", index + 1), LIGHT_WOOD)
            }
        };
        self.draw_background_and_label(canvas, y, &label, ground);

        let draft = match row {
            CurrentRow::Draft(draft) | CurrentRow::Secret(draft) => Some(draft),
            CurrentRow::Empty | CurrentRow::Guess(_) => None,
        };
        for place in 0..self.rules().pegs() {
            let cell = match row {
                CurrentRow::Empty => PegCell::new(Peg::None, ground),
                CurrentRow::Guess(guess) => PegCell::new(Peg::Shown(guess.pegs()[place]), ground),
                CurrentRow::Draft(draft) => draft_cell(draft, place, Peg::Shown),
                CurrentRow::Secret(draft) => draft_cell(draft, place, |_| Peg::Hidden),
            };
            cell.draw(canvas, self.rules(), self.hole(y, place));
            if draft.is_some() {
                canvas.add_target(self.hole(y, place), Target::Item(place));
            }
        }

        if draft.is_some_and(|draft| draft.code().is_ok()) {
            self.draw_ok_button(canvas, y);
        } else {
            self.draw_feedback(canvas, y, None, ground);
        }
    }

    fn hole(self, y: u16, place: usize) -> Rect {
        Rect::new(self.left_of(place), y, peg::width(self.peg_height), self.peg_height)
    }

    /// Fills the row at `y` with the colour `ground`, and writes `label` at its start.
    fn draw_background_and_label(self, canvas: &mut Canvas<'_>, y: u16, label: &str, ground: u8) {
        canvas.fill(Rect::new(LEFT, y, self.right() - LEFT, self.peg_height), ground);
        canvas.colored_text(
            LEFT,
            y + self.peg_height / 2,
            label,
            TextStyle::bold_on(WHITE, ground),
        );
    }

    /// A full draft has this button in place of its key pegs.
    fn draw_ok_button(self, canvas: &mut Canvas<'_>, y: u16) {
        let x = self.key_pegs_left();
        canvas.colored_text(
            x,
            y + self.peg_height / 2,
            "[ OK ]",
            TextStyle::bold_on(BLACK, CURSOR_CREAM),
        );
        let area = Rect::new(x, y, self.right() - x, self.peg_height);
        canvas.add_target(area, Target::Key(KeyCode::Enter));
    }

    /// Draws the key pegs and the numbers of `feedback`, or without one, only empty holes.
    fn draw_feedback(
        self,
        canvas: &mut Canvas<'_>,
        y: u16,
        feedback: Option<Feedback>,
        ground: u8,
    ) {
        let KeyPegGrid { across, cell } = self.key_peg_grid();
        let grid_rows = (self.rules().pegs() as u16).div_ceil(across);
        // The grid is centred in the row. An odd spare line goes above small key pegs, and below
        // large ones.
        let top = y + (self.peg_height + 2 - cell.height - grid_rows * cell.height) / 2;
        let marks: Vec<char> = match feedback {
            Some(feedback) => words::key_pegs(self.rules(), feedback).collect(),
            None => vec!['·'; self.rules().pegs()],
        };
        for (index, mark) in (0..).zip(marks) {
            let x = self.key_pegs_left() + index % across * cell.width;
            let y = top + index / across * cell.height;
            draw_key_peg(canvas, Rect::new(x, y, cell.width, cell.height), mark, ground);
        }

        if let Some(feedback) = feedback {
            let numbers = format!("{} {}", feedback.exact(), feedback.non_exact());
            let x = self.right() - FEEDBACK_WIDTH + 1;
            canvas.colored_text(
                x,
                y + self.peg_height / 2,
                &numbers,
                TextStyle::bold_on(WHITE, ground),
            );
        }
    }
}

/// Draws one `mark` of [`words::key_pegs`] in `area`. With colour, an exact peg is black and a
/// non-exact one white.
fn draw_key_peg(canvas: &mut Canvas<'_>, area: Rect, mark: char, ground: u8) {
    let color = match mark {
        '●' => BLACK,
        '○' => WHITE,
        _ => DARK_HOLE,
    };
    let is_solid = mark != '·' && canvas.has_solid_color();
    if is_solid && area.height > 1 {
        return peg::draw_shape(canvas, area, Some(color), ground);
    }
    let glyph = if is_solid { '●' } else { mark };
    let x = area.x + (area.width - 1) / 2;
    canvas.colored_text(
        x,
        area.y + area.height / 2,
        &glyph.to_string(),
        TextStyle::bold_on(color, ground),
    );
}

/// The cell at `place` in `draft`. `show` says how a peg of some colour appears.
fn draft_cell(draft: &Draft, place: usize, show: fn(core_scoring::Color) -> Peg) -> PegCell {
    let hole = draft.holes()[place];
    let has_cursor = draft.cursor() == place;
    PegCell {
        peg: hole.color().map_or(Peg::None, show),
        ground: if has_cursor { CURSOR_CREAM } else { LIGHT_WOOD },
        has_cursor,
        is_held: hole.is_held(),
    }
}
