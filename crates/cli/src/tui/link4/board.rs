//! The large Link 4 board.

use ai::link4::{Score, Verdict};
use core_board::{Cell, Column, Game, Player, Position, Row};
use play::link4::{Seats, words};
use play::text::{Styled, Tone};

use crate::system::palette::Look;
use crate::tui::paint::Canvas;

const LEFT: u16 = 1;
const TOP: u16 = 3;
const CELL_WIDTH: u16 = 7;
const CELL_HEIGHT: u16 = 3;
const FRAME_BLUE: u8 = 26;
const HOLE_BLUE: u8 = 17;
const WINNING_GREEN: u8 = 41;

fn left_of(column: Column) -> u16 {
    LEFT + CELL_WIDTH * column.index() as u16
}

pub fn column_at(x: u16, y: u16) -> Option<Column> {
    let on_board = (1..TOP + CELL_HEIGHT * Row::ALL.len() as u16).contains(&y);
    Column::ALL.get(usize::from(x.checked_sub(LEFT)? / CELL_WIDTH)).copied().filter(|_| on_board)
}

/// The column numbers. The cursor's column shows the disc that would drop.
pub fn draw_numbers(canvas: &mut Canvas<'_>, cursor: Option<(Column, Player)>) {
    for column in Column::ALL {
        let label = match cursor {
            Some((chosen, mover)) if chosen == column => {
                Styled::new(Tone::Disc(mover), format_args!("▼ {column} ▼"))
            }
            _ => Styled::new(Tone::Strong, format_args!("  {column}")),
        };
        canvas.put(left_of(column) + 1, TOP - 1, label);
    }
}

/// Each column's result, over its number.
pub fn draw_hint(canvas: &mut Canvas<'_>, position: Position, scores: &[Option<Score>; 7]) {
    for (column, score) in
        Column::ALL.into_iter().filter_map(|column| Some((column, scores[column.index()]?)))
    {
        let label = match (score.verdict(), score.moves_to_win(position)) {
            (Verdict::Win, Some(moves)) => format!("W {moves}"),
            (_, Some(moves)) => format!("L {moves}"),
            (_, None) => "draw".into(),
        };
        canvas.put(
            left_of(column),
            TOP - 2,
            Styled::new(words::tone(score.verdict()), format_args!("{label:^7}")),
        );
    }
}

/// The game's board. While its last disc falls, that is drawn in the row `falling`.
pub fn draw(canvas: &mut Canvas<'_>, game: &Game, seats: Seats, falling: Option<Row>) {
    let last = words::last_cell(game);
    let in_flight = last.zip(falling).map(|(cell, row)| Cell { row, ..cell });
    let winning: Vec<Cell> =
        game.position().winning_cells().filter(|_| falling.is_none()).collect();
    for cell in Cell::all() {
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
        draw_cell(canvas, cell, face, winning.contains(&cell));
    }
}

fn draw_cell(
    canvas: &mut Canvas<'_>,
    cell: Cell,
    disc: Option<(Player, String)>,
    is_winning: bool,
) {
    let (x, y) =
        (left_of(cell.column), TOP + CELL_HEIGHT * (Row::ALL.len() - 1 - cell.row.index()) as u16);
    // Without colour, the players differ in shape as well as in letter.
    let shape = match (&disc, canvas.has_solid_color()) {
        (Some((Player::First, _)), _) | (_, true) => [" ▗▄▄▄▖ ", " █████ ", " ▝▀▀▀▘ "],
        (Some((Player::Second, _)), false) => [" ╭───╮ ", " │   │ ", " ╰───╯ "],
        (None, false) => ["       ", "   ·   ", "       "],
    };
    let face = disc.as_ref().map(|(owner, _)| Look::of(Tone::Disc(*owner)));
    let fill = face.map_or(Some(HOLE_BLUE), |face| face.background);
    let ground = if is_winning { WINNING_GREEN } else { FRAME_BLUE };
    for (y, text) in (y..).zip(shape) {
        canvas.paint(x, y, text, Look { foreground: fill, background: Some(ground), bold: false });
    }
    if let Some(((_, text), face)) = disc.zip(face) {
        canvas.paint(x + 2, y + 1, &text, face);
    }
}
