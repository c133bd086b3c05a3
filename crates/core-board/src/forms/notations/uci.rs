//! Reads a row of the Connect-4 data set from the UCI Machine Learning Repository.
//!
//! A row lists the cells column by column, each column from the bottom: `x` for the first player,
//! `o` for the second and `b` for blank. The result for `x` may follow: `b,b,x,o,...,win`.

use super::marked_board::{CELL_READ_LIMIT, check_cell_count};
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::{Claim, Reading};
use crate::forms::remark::{Remark, excerpt};
use crate::words::words;
use crate::{Board, Cell, Outcome, Player, Variant};

/// Recognises a text by the number of cells near its start. `b` is a move too, and `x` and `o` are
/// marks in a grid, but no column takes so many moves and no row of a grid is so long.
pub(super) fn recognizes(text: &str, _: Options) -> bool {
    let first_fields = fields(text).take(2 * Variant::MAX_SIDE);
    first_fields.filter_map(parse_cell).count() > Variant::MAX_SIDE
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    // The one field beyond the limit is for the result.
    let mut fields: Vec<&str> = fields(text).take(CELL_READ_LIMIT + 1).collect();
    let outcome = fields.last().copied().and_then(parse_outcome);
    if outcome.is_some() {
        fields.pop();
    }

    let mut cells_by_column = Vec::with_capacity(fields.len());
    for (number, field) in (1..).zip(fields) {
        let Some(owner) = parse_cell(field) else {
            return Err(Remark::new(format!("cell {number} is {}, not x, o or b", excerpt(field))));
        };
        cells_by_column.push(owner);
    }
    let variant = options.variant;
    check_cell_count(cells_by_column.len(), variant)?;

    let height = variant.height() as usize;
    let owner = |cell: Cell| cells_by_column[cell.column.index() * height + cell.row.index()];
    let cells_by_row: Vec<_> = variant.cells().map(owner).collect();
    let board = Board::from_cells(variant, &cells_by_row).map_err(Remark::new)?;

    let mut reading = Reading::from_board(Form::Uci, board);
    reading.claim = outcome.map(Claim::Outcome);
    Ok(reading)
}

/// Returns the words of `text` without any quotes around them.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    words(text).map(|word| word.trim_matches(['"', '\'']))
}

/// Returns the owner of a cell, which is `Some(None)` if it is blank, or `None` if `field` is no
/// cell.
fn parse_cell(field: &str) -> Option<Option<Player>> {
    match field {
        "b" | "B" => Some(None),
        "x" | "X" => Some(Some(Player::First)),
        "o" | "O" => Some(Some(Player::Second)),
        _ => None,
    }
}

fn parse_outcome(field: &str) -> Option<Outcome> {
    match field.to_ascii_lowercase().as_str() {
        "win" => Some(Outcome::Win(Player::First)),
        "loss" => Some(Outcome::Win(Player::Second)),
        "draw" => Some(Outcome::Draw),
        _ => None,
    }
}
