//! The large Link 4 board, at the size that there is room for.

use ai::link4::Value;
use core_board::{Board, Cell, Column, Player, Row, Variant, VariantGame};
use play::link4::{Seats, words};
use play::text::{Styled, Tone};
use ratatui::layout::{Rect, Size};

use crate::system::palette::Look;
use crate::tui::disc;
use crate::tui::paint::{Canvas, FOOT_ROWS, LEAST};
use crate::tui::spot::Spot;

const LEFT: u16 = 1;
/// The first row that the board may use.
const TOP: u16 = 1;
/// The least and the most that the panel beside a board takes.
const PANEL: (u16, u16) = (28, 44);
const TALLEST_CELL: u16 = 9;
const FRAME_BLUE: u8 = 26;
const HOLE_BLUE: u8 = 17;
const WINNING_GREEN: u8 = 41;
const MARKED_WHITE: u8 = 195;

/// What a board shows.
pub struct View<'a> {
    pub owner: Box<dyn Fn(Cell) -> Option<Player> + 'a>,
    pub seats: Seats,
    pub last: Option<Cell>,
    /// The cells to look at, which are a winning line if `is_won`.
    pub marked: Vec<Cell>,
    pub is_won: bool,
}

impl View<'_> {
    /// The end of `game`, with its last move and any winning line.
    pub fn of(game: &VariantGame, seats: Seats) -> Self {
        let board = game.position();
        let marked: Vec<_> = board.winning_cells().collect();
        let (last, is_won) = (words::last_cell(game), !marked.is_empty());
        Self { owner: Box::new(move |cell| board.owner(cell)), seats, last, marked, is_won }
    }
}

/// Where the cells of one variant are on the canvas.
#[derive(Clone, Copy)]
pub struct Grid {
    variant: Variant,
    cell_height: u16,
    /// The row under the board.
    bottom: u16,
}

impl Grid {
    /// The largest board for a canvas of this `size`, with a panel beside it and `spare_rows` under
    /// it. Two rows over it are for labels and numbers, as far as it can spare them.
    pub fn fitting(variant: Variant, size: Size, spare_rows: u16) -> Self {
        let (columns, rows) = (variant.width() as u16, variant.height() as u16);
        let room = size.height - FOOT_ROWS - TOP - spare_rows;
        let by_width = ((size.width - LEFT - 1 - PANEL.0) / columns - 1) / 2;
        let by_height = ((room - 2) / rows).max((room / rows).min(2));
        let cell_height = by_height.min(by_width).clamp(1, TALLEST_CELL);
        Self { variant, cell_height, bottom: TOP + room.min(2 + rows * cell_height) }
    }

    pub fn on(canvas: &Canvas<'_>, variant: Variant) -> Self {
        Self::fitting(variant, canvas.size(), 0)
    }

    /// As much of the `window` as the largest board and its panel need.
    pub fn canvas_size(variant: Variant, window: Size) -> Size {
        let grid = Self::fitting(variant, window, 0);
        let (width, height) = (grid.right() + 1 + PANEL.1, grid.bottom + FOOT_ROWS);
        Size::new(width.clamp(LEAST.width, window.width), height.clamp(LEAST.height, window.height))
    }

    fn cell_width(self) -> u16 {
        2 * self.cell_height + 1
    }

    fn right(self) -> u16 {
        LEFT + self.cell_width() * self.variant.width() as u16
    }

    /// Where the panel starts.
    pub fn beside(self, canvas: &Canvas<'_>) -> u16 {
        (self.right() + 2).min(canvas.size().width - PANEL.0)
    }

    pub fn bottom(self) -> u16 {
        self.bottom
    }

    fn left_of(self, column: Column) -> u16 {
        LEFT + self.cell_width() * column.index() as u16
    }

    fn top_of(self, row: Row) -> u16 {
        self.bottom - self.cell_height * u16::from(row.number())
    }

    /// The tallest board gives the numbers its first line.
    fn numbers_row(self) -> u16 {
        (self.bottom - self.cell_height * self.variant.height() as u16 - 1).max(TOP)
    }

    fn label(self, canvas: &mut Canvas<'_>, column: Column, y: u16, tone: Tone, text: &str) {
        let margin = self.cell_width().saturating_sub(text.chars().count() as u16) / 2;
        canvas.put(self.left_of(column) + margin, y, Styled::new(tone, text));
    }

    /// The column numbers. The cursor's column shows the disc that would drop.
    pub fn draw_numbers(self, canvas: &mut Canvas<'_>, cursor: Option<(Column, Player)>) {
        for column in self.variant.columns() {
            let (tone, text) = match cursor {
                Some((chosen, mover)) if chosen == column => {
                    (Tone::Disc(mover), format!("▼{column:^3}▼"))
                }
                _ => (Tone::Strong, column.to_string()),
            };
            self.label(canvas, column, self.numbers_row(), tone, &text);
        }
    }

    /// What each column leads to, over its number, in as many words as fit.
    pub fn draw_values(self, canvas: &mut Canvas<'_>, board: Board, values: &[Option<Value>]) {
        for (column, &value) in self.variant.columns().zip(values) {
            let Some(value) = value.filter(|_| self.numbers_row() > TOP) else { continue };
            let prospect = words::prospect(value, board);
            let words: Vec<&str> = prospect.split(' ').collect();
            let label = match (value.verdict(), self.cell_width() > "loses in 10".len() as u16) {
                (Some(_), true) => words[..words.len().min(3)].join(" "),
                (Some(_), false) if self.cell_width() > 5 => words[0].into(),
                (Some(verdict), false) => verdict.to_string(),
                (None, _) => format!("~{}", words::look(value.leaning())),
            };
            self.label(canvas, column, self.numbers_row() - 1, words::tone(value), &label);
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, view: &View<'_>) {
        let (width, height) = (self.cell_width(), self.cell_height);
        let disc = disc::rows(width, height, canvas.has_solid_color());
        for cell in self.variant.cells() {
            let (x, y) = (self.left_of(cell.column), self.top_of(cell.row));
            // The numbers count as the top row.
            let reach = if cell.row.number() == self.variant.height() as u8 { y - TOP } else { 0 };
            canvas.spot(Rect::new(x, y - reach, width, height + reach), Spot::Cell(cell));
            self.draw_shape(canvas, cell, view, &disc);
            let (owner, is_marked) = ((view.owner)(cell), view.marked.contains(&cell));
            let [open, close] = match (is_marked, view.last == Some(cell)) {
                (true, _) if view.is_won => ["*", "*"],
                (true, _) => ["[", "]"],
                (false, true) => ["(", ")"],
                (false, false) => ["", ""],
            };
            let hole =
                Look { foreground: Some(MARKED_WHITE), background: Some(HOLE_BLUE), bold: true };
            let (letter, look) = match owner {
                Some(owner) => (words::letter(owner, view.seats), Look::of(Tone::Disc(owner))),
                None if is_marked => ('!', hole),
                None if canvas.has_solid_color() && height > 1 => continue,
                None => ('·', Look { bold: false, ..hole }),
            };
            let face = match (open, canvas.has_solid_color()) {
                ("", true) => letter.to_string(),
                ("", false) => format!(" {letter} "),
                _ => format!("{open}{letter}{close}"),
            };
            canvas.paint(
                x + (width - face.chars().count() as u16) / 2,
                y + height / 2,
                &face,
                look,
            );
        }
    }

    /// Without colour, the players differ in shape as well as in letter.
    fn draw_shape(
        self,
        canvas: &mut Canvas<'_>,
        cell: Cell,
        view: &View<'_>,
        disc: &[Vec<disc::Block>],
    ) {
        let (left, owner) = (self.left_of(cell.column), (view.owner)(cell));
        let rows = (self.top_of(cell.row)..)
            .take(disc.len())
            .enumerate()
            .filter(|&(_, y)| y > self.numbers_row());
        let fill = owner.map_or(Some(HOLE_BLUE), |owner| Look::of(Tone::Disc(owner)).background);
        let ground = Some(match view.marked.contains(&cell) {
            true if view.is_won => WINNING_GREEN,
            true => MARKED_WHITE,
            false => FRAME_BLUE,
        });
        for (row, y) in rows {
            match (owner, canvas.has_solid_color()) {
                // Low shapes would only blur the letters.
                (_, false) if owner.is_none() || self.cell_height < 3 => {}
                (Some(Player::Second), false) => {
                    canvas.put(left, y, disc::ring(self.cell_width(), self.cell_height, row));
                }
                _ => disc::paint_row(canvas, left, y, &disc[row], fill, ground),
            }
        }
    }
}
