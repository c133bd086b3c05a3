//! Draws the Link 4 board, as large as there is room for.
//!
//! Above the board is its header: a row of labels, which show a hint, and a row of column numbers.
//! A panel of text stands to its right.

use ai::link4::{Threat, Value};
use core_board::{Board, Cell, Column, Player, Row, Variant, VariantGame};
use play::link4::{Seats, threat_words, words};
use play::text::{Styled, Tone};
use ratatui::layout::{Rect, Size};

use crate::system::palette::TextStyle;
use crate::tui::canvas::{BOTTOM_ROWS, Canvas, MIN_SIZE};
use crate::tui::disc;
use crate::tui::target::Target;

const LEFT: u16 = 1;
/// The first row that the board may use, under the title.
const TOP: u16 = 1;
/// The rows above the cells, for the labels and the column numbers.
const HEADER_ROWS: u16 = 2;
/// The row at which a short panel starts, level with the board's first cells.
pub const PANEL_TOP: u16 = TOP + HEADER_ROWS;
const MIN_PANEL_WIDTH: u16 = 28;
const MAX_PANEL_WIDTH: u16 = 44;
const MAX_CELL_HEIGHT: u16 = 9;

// These colours are indices into the terminal's palette of 256.
const FRAME_BLUE: u8 = 26;
const HOLE_BLUE: u8 = 17;
const WINNING_GREEN: u8 = 41;
const MARKED_WHITE: u8 = 195;

/// What a board shows. It need not be a legal position: a disc may be falling, or being set up.
pub struct Picture<'a> {
    /// Whose disc is in a cell.
    pub owner: Box<dyn Fn(Cell) -> Option<Player> + 'a>,
    /// Who sits where, which decides the letters on the discs.
    pub seats: Seats,
    pub last_move: Option<Cell>,
    /// The cells that stand out.
    pub marked: Vec<Cell>,
    /// Whether the marked cells are a winning line.
    pub is_won: bool,
    pub threats: Vec<Threat>,
}

impl Picture<'_> {
    /// The position at the end of `game`, with its last move and any winning line.
    pub fn of(game: &VariantGame, seats: Seats) -> Self {
        let board = game.position();
        let winning_cells: Vec<Cell> = board.winning_cells().collect();
        Self {
            owner: Box::new(move |cell| board.owner(cell)),
            seats,
            last_move: words::last_cell(game),
            is_won: !winning_cells.is_empty(),
            marked: winning_cells,
            threats: Vec::new(),
        }
    }
}

/// Where the cells of a board are on the canvas.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    variant: Variant,
    cell_height: u16,
    /// The row under the board.
    bottom: u16,
}

impl BoardLayout {
    /// The largest board that fits `canvas` with a panel beside it.
    pub fn on(canvas: &Canvas<'_>, variant: Variant) -> Self {
        Self::fitting(variant, canvas.size(), 0)
    }

    /// The largest board that fits a canvas of this `size`, with a panel beside it and `spare_rows`
    /// under it.
    pub fn fitting(variant: Variant, size: Size, spare_rows: u16) -> Self {
        let columns = variant.width() as u16;
        let rows = variant.height() as u16;
        let free_rows = size.height - BOTTOM_ROWS - TOP - spare_rows;
        let free_columns = size.width - LEFT - 1 - MIN_PANEL_WIDTH;

        // A square cell that is h rows high is 2h + 1 columns wide.
        let height_by_columns = (free_columns / columns - 1) / 2;
        // The header gives up its rows if that lets the cells be two rows high.
        let height_with_header = (free_rows - HEADER_ROWS) / rows;
        let height_by_rows = height_with_header.max((free_rows / rows).min(2));

        let cell_height = height_by_rows.min(height_by_columns).clamp(1, MAX_CELL_HEIGHT);
        let bottom = TOP + free_rows.min(HEADER_ROWS + rows * cell_height);
        Self { variant, cell_height, bottom }
    }

    /// As much of the `window` as the largest board and its panel need.
    pub fn canvas_size(variant: Variant, window: Size) -> Size {
        let layout = Self::fitting(variant, window, 0);
        let width = layout.right() + 1 + MAX_PANEL_WIDTH;
        let height = layout.bottom + BOTTOM_ROWS;
        Size::new(
            width.clamp(MIN_SIZE.width, window.width),
            height.clamp(MIN_SIZE.height, window.height),
        )
    }

    /// The first column of the panel.
    pub fn panel_left(self, canvas: &Canvas<'_>) -> u16 {
        (self.right() + 2).min(canvas.size().width - MIN_PANEL_WIDTH)
    }

    /// The row under the board.
    pub fn bottom(self) -> u16 {
        self.bottom
    }

    fn cell_width(self) -> u16 {
        2 * self.cell_height + 1
    }

    fn right(self) -> u16 {
        LEFT + self.cell_width() * self.variant.width() as u16
    }

    fn left_of(self, column: Column) -> u16 {
        LEFT + self.cell_width() * column.index() as u16
    }

    fn top_of(self, row: Row) -> u16 {
        self.bottom - self.cell_height * u16::from(row.number())
    }

    /// The row of the column numbers. On a board without a header, they cover its first line.
    fn numbers_row(self) -> u16 {
        (self.bottom - self.cell_height * self.variant.height() as u16 - 1).max(TOP)
    }

    /// Draws the column numbers. The `cursor` is a column and the player who would drop a disc
    /// there, and its number is drawn in that player's colour.
    pub fn draw_numbers(self, canvas: &mut Canvas<'_>, cursor: Option<(Column, Player)>) {
        for column in self.variant.columns() {
            let (tone, text) = match cursor {
                Some((aimed_at, mover)) if aimed_at == column => {
                    (Tone::Disc(mover), format!("▼{column:^3}▼"))
                }
                _ => (Tone::Strong, column.to_string()),
            };
            self.draw_centered(canvas, column, self.numbers_row(), tone, &text);
        }
    }

    /// Draws what each column of `board` leads to above its number, if there is a row for that.
    pub fn draw_values(self, canvas: &mut Canvas<'_>, board: Board, values: &[Option<Value>]) {
        if self.numbers_row() == TOP {
            return;
        }
        for (column, &value) in self.variant.columns().zip(values) {
            let Some(value) = value else { continue };
            let label = self.value_label(value, board);
            self.draw_centered(canvas, column, self.numbers_row() - 1, words::tone(value), &label);
        }
    }

    /// The longest label for `value` that is narrower than a cell: `loses in 10`, `loses` or
    /// `loss`.
    fn value_label(self, value: Value, board: Board) -> String {
        let Some(verdict) = value.verdict() else {
            // A tilde marks an estimate.
            return format!("~{}", words::look(value.leaning()));
        };
        let width = usize::from(self.cell_width());
        let word_count = if width > "loses in 10".len() {
            3
        } else if width > "loses".len() {
            1
        } else {
            return verdict.to_string();
        };
        let prospect = words::prospect(value, board);
        prospect.split(' ').take(word_count).collect::<Vec<_>>().join(" ")
    }

    fn draw_centered(
        self,
        canvas: &mut Canvas<'_>,
        column: Column,
        y: u16,
        tone: Tone,
        text: &str,
    ) {
        let margin = self.cell_width().saturating_sub(text.chars().count() as u16) / 2;
        canvas.text(self.left_of(column) + margin, y, Styled::new(tone, text));
    }

    /// Draws the cells, and makes each a target for the mouse.
    pub fn draw(self, canvas: &mut Canvas<'_>, picture: &Picture<'_>) {
        let disc = disc::rows(self.cell_width(), self.cell_height, canvas.has_solid_color());
        for cell in self.variant.cells() {
            let x = self.left_of(cell.column);
            let y = self.top_of(cell.row);
            // A click on the header counts as one on the top cell of that column.
            let is_top_row = u32::from(cell.row.number()) == self.variant.height();
            let top = if is_top_row { TOP } else { y };
            let area = Rect::new(x, top, self.cell_width(), y + self.cell_height - top);
            canvas.add_target(area, Target::Cell(cell));

            self.draw_shape(canvas, cell, picture, &disc);
            self.draw_letter(canvas, cell, picture);
        }
    }

    /// Draws the disc or the hole in `cell`. Without colour, the first player's discs are filled
    /// and the second player's are rings, so that they differ in shape as well as in letter.
    fn draw_shape(
        self,
        canvas: &mut Canvas<'_>,
        cell: Cell,
        picture: &Picture<'_>,
        disc: &[Vec<disc::Block>],
    ) {
        let owner = (picture.owner)(cell);
        let has_color = canvas.has_solid_color();
        // Without colour, a hole has no shape, and one of under three rows would only blur its
        // letter.
        if !has_color && (owner.is_none() || self.cell_height < 3) {
            return;
        }

        let fill = match owner {
            Some(owner) => TextStyle::for_tone(Tone::Disc(owner)).background,
            None => Some(HOLE_BLUE),
        };
        let ground = match picture.marked.contains(&cell) {
            true if picture.is_won => WINNING_GREEN,
            true => MARKED_WHITE,
            false => FRAME_BLUE,
        };
        let left = self.left_of(cell.column);
        for (index, blocks) in disc.iter().enumerate() {
            let y = self.top_of(cell.row) + index as u16;
            if y <= self.numbers_row() {
                continue;
            }
            if !has_color && owner == Some(Player::Second) {
                canvas.text(left, y, disc::ring_row(self.cell_width(), self.cell_height, index));
            } else {
                disc::draw_row(canvas, left, y, blocks, fill, Some(ground));
            }
        }
    }

    /// Draws the letter in the middle of `cell`, between any marks: `*X*` in a winning line,
    /// `[X]` in another marked cell, and `(X)` for the last move. An empty cell shows any threat.
    fn draw_letter(self, canvas: &mut Canvas<'_>, cell: Cell, picture: &Picture<'_>) {
        let is_marked = picture.marked.contains(&cell);
        let hole =
            TextStyle { foreground: Some(MARKED_WHITE), background: Some(HOLE_BLUE), bold: true };
        if let Some((tone, mark)) = threat_words::mark(cell, &picture.threats, picture.seats) {
            let foreground = TextStyle::for_tone(tone).foreground.or(hole.foreground);
            return self.draw_in_middle(canvas, cell, &mark, TextStyle { foreground, ..hole });
        }
        let (letter, look) = match (picture.owner)(cell) {
            Some(owner) => {
                (words::letter(owner, picture.seats), TextStyle::for_tone(Tone::Disc(owner)))
            }
            None if is_marked => ('!', hole),
            // A round hole needs no letter.
            None if canvas.has_solid_color() && self.cell_height > 1 => return,
            None => ('·', TextStyle { bold: false, ..hole }),
        };
        let text = if is_marked && picture.is_won {
            format!("*{letter}*")
        } else if is_marked {
            format!("[{letter}]")
        } else if picture.last_move == Some(cell) {
            format!("({letter})")
        } else if canvas.has_solid_color() {
            letter.to_string()
        } else {
            format!(" {letter} ")
        };
        self.draw_in_middle(canvas, cell, &text, look);
    }

    fn draw_in_middle(self, canvas: &mut Canvas<'_>, cell: Cell, text: &str, look: TextStyle) {
        let margin = (self.cell_width() - text.chars().count() as u16) / 2;
        let y = self.top_of(cell.row) + self.cell_height / 2;
        canvas.colored_text(self.left_of(cell.column) + margin, y, text, look);
    }
}

/// What a footer says of the key that switches the marks on threats.
pub fn threats_effect(shows_threats: bool) -> &'static str {
    if shows_threats { "unmark" } else { "threats" }
}
