//! The large Link 4 board.

use ai::link4::{Value, Verdict};
use core_board::{Board, Cell, Column, Player, Row, Variant, VariantGame};
use play::link4::{Seats, words};
use play::text::{Styled, Tone};

use crate::system::palette::Look;
use crate::tui::paint::Canvas;

const LEFT: u16 = 1;
/// The board starts here, under the hints and the numbers, unless it is too tall for that.
const TOP: u16 = 3;
/// The room for the board ends before these.
const RIGHT: u16 = 51;
const BOTTOM: u16 = 21;
const FRAME_BLUE: u8 = 26;
const HOLE_BLUE: u8 = 17;
const WINNING_GREEN: u8 = 41;

/// The lines of a cell, which is seven wide and three high where the board has room for that.
type Picture = [&'static str; 3];

const SOLID: Picture = [" ▗▄▄▄▖ ", " █████ ", " ▝▀▀▀▘ "];
const HOLLOW: Picture = [" ╭───╮ ", " │   │ ", " ╰───╯ "];
const DOT: Picture = ["       ", "   ·   ", "       "];

/// Where the cells of one variant are on the screen.
#[derive(Clone, Copy)]
struct Grid {
    cell_width: u16,
    cell_height: u16,
    /// The line under the board.
    bottom: u16,
    /// The line of the numbers. The tallest board gives them its first one, and has none for hints.
    numbers: u16,
}

impl Grid {
    fn of(variant: Variant) -> Self {
        let (width, height) = (variant.width() as u16, variant.height() as u16);
        let cell_width = if LEFT + 7 * width <= RIGHT { 7 } else { 5 };
        let cell_height = if TOP + 3 * height <= BOTTOM { 3 } else { 2 };
        let wanted = TOP + cell_height * height;
        let numbers = if wanted <= BOTTOM { TOP - 1 } else { 1 };
        Self { cell_width, cell_height, bottom: wanted.min(BOTTOM), numbers }
    }

    fn left_of(self, column: Column) -> u16 {
        LEFT + self.cell_width * column.index() as u16
    }

    fn top_of(self, row: Row) -> u16 {
        self.bottom - self.cell_height * u16::from(row.number())
    }

    /// `picture` at the size of a cell. A low one has no bottom line, and so square corners.
    fn fit(self, picture: Picture) -> impl Iterator<Item = String> {
        let fitted = move |(x, glyph)| match glyph {
            _ if self.cell_width < 7 && (x == 2 || x == 4) => None,
            '▗' | '▖' if self.cell_height < 3 => Some('▄'),
            glyph => Some(glyph),
        };
        let lines = picture.into_iter().take(self.cell_height.into());
        lines.map(move |line| line.chars().enumerate().filter_map(fitted).collect())
    }

    fn label(self, canvas: &mut Canvas<'_>, column: Column, y: u16, tone: Tone, text: &str) {
        let margin = self.cell_width.saturating_sub(text.chars().count() as u16) / 2;
        canvas.put(self.left_of(column) + margin, y, Styled::new(tone, text));
    }
}

pub fn column_at(variant: Variant, x: u16, y: u16) -> Option<Column> {
    let grid = Grid::of(variant);
    let on_board = (1..grid.bottom).contains(&y);
    variant.column(usize::from(x.checked_sub(LEFT)? / grid.cell_width)).filter(|_| on_board)
}

/// The column numbers. The cursor's column shows the disc that would drop.
pub fn draw_numbers(canvas: &mut Canvas<'_>, variant: Variant, cursor: Option<(Column, Player)>) {
    let grid = Grid::of(variant);
    for column in variant.columns() {
        let (tone, text) = match cursor {
            Some((chosen, mover)) if chosen == column => {
                (Tone::Disc(mover), format!("▼{column:^3}▼"))
            }
            _ => (Tone::Strong, column.to_string()),
        };
        grid.label(canvas, column, grid.numbers, tone, &text);
    }
}

/// Each column's result, over its number. An estimate has a `~`.
pub fn draw_hint(canvas: &mut Canvas<'_>, board: Board, values: &[Option<Value>]) {
    let grid = Grid::of(board.variant());
    for (column, &value) in board.variant().columns().zip(values) {
        let Some(value) = value.filter(|_| grid.numbers > 1) else { continue };
        let label = match (value.verdict(), words::moves_to_win(value, board)) {
            (Some(Verdict::Win), Some(moves)) => format!("W {moves}"),
            (_, Some(moves)) => format!("L {moves}"),
            (Some(verdict), None) => verdict.to_string(),
            (None, _) => format!("~{}", words::look(value.leaning())),
        };
        grid.label(canvas, column, grid.numbers - 1, words::tone(value), &label);
    }
}

/// The game's board. While its last disc falls, that is drawn in the row `falling`.
pub fn draw(canvas: &mut Canvas<'_>, game: &VariantGame, seats: Seats, falling: Option<Row>) {
    let last = words::last_cell(game);
    let in_flight = last.zip(falling).map(|(cell, row)| Cell { row, ..cell });
    let winning: Vec<Cell> =
        game.position().winning_cells().filter(|_| falling.is_none()).collect();
    for cell in game.variant().cells() {
        let owner = match in_flight {
            Some(flying) if flying == cell => Some(game.position().mover().opponent()),
            Some(_) if last == Some(cell) => None,
            _ => game.position().owner(cell),
        };
        let marks = match (winning.contains(&cell), last == Some(cell)) {
            (true, _) => ['*', '*'],
            (false, true) => ['(', ')'],
            (false, false) => [' ', ' '],
        };
        let face = owner.map(|owner| {
            (owner, format!("{}{}{}", marks[0], words::letter(owner, seats), marks[1]))
        });
        draw_cell(canvas, Grid::of(game.variant()), cell, face, winning.contains(&cell));
    }
}

fn draw_cell(
    canvas: &mut Canvas<'_>,
    grid: Grid,
    cell: Cell,
    disc: Option<(Player, String)>,
    is_winning: bool,
) {
    let (x, y) = (grid.left_of(cell.column), grid.top_of(cell.row));
    // Without colour, the players differ in shape as well as in letter.
    let shape = match (&disc, canvas.has_solid_color()) {
        (Some((Player::First, _)), _) | (_, true) => SOLID,
        (Some((Player::Second, _)), false) => HOLLOW,
        (None, false) => DOT,
    };
    let face = disc.as_ref().map(|(owner, _)| Look::of(Tone::Disc(*owner)));
    let fill = face.map_or(Some(HOLE_BLUE), |face| face.background);
    let ground = if is_winning { WINNING_GREEN } else { FRAME_BLUE };
    for (y, text) in (y..).zip(grid.fit(shape)).filter(|&(y, _)| y > grid.numbers) {
        canvas.paint(x, y, &text, Look { foreground: fill, background: Some(ground), bold: false });
    }
    if let Some(((_, text), face)) = disc.zip(face) {
        canvas.paint(x + grid.cell_width / 2 - 1, y + 1, &text, face);
    }
}
