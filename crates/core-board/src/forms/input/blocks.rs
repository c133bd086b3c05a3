//! Finds the lines of a document that belong to one position.
//!
//! Four things can take several lines: a list or an object, numbered moves, a table row with a line
//! break inside quotes, and a grid. The first three are recognised by their first line, to which
//! the rest is then appended. A grid can only be recognised from several lines together.

use super::lookahead::Lookahead;
use super::table::TableLayout;
use crate::forms::notations::numbered_moves::leading_move_number;
use crate::forms::options::Options;
use crate::forms::position;
use crate::forms::remark::Remark;
use crate::forms::syntax::brackets::{BracketScanner, looks_like_inside_of_value};
use crate::forms::syntax::grid_line::GridLine;
use crate::{Player, Variant};

/// The size of the largest document that may have a list or an object over several lines. A
/// document with each position on one line can have any size.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// More lines than a grid, a numbered game or a quoted field has.
const MAX_BLOCK_LINES: usize = 128;

/// The size of the longest table row. A longer one has a quote that was not meant to open a field.
const MAX_ROW_BYTES: usize = 1 << 20;

/// The most lines above a grid's top row: the column labels, and a border on either side of them.
const MAX_LINES_ABOVE_GRID: usize = 3;

/// A line of a list or an object that ends in one of these must be followed by more.
const UNFINISHED_ENDINGS: [char; 4] = [',', '[', '{', ':'];

/// If `text` leaves a list or an object open, appends the remaining lines of that value.
///
/// Fails if the value is nested too deeply or the document is too large. There is then no telling
/// where the next position starts.
pub(super) fn complete_value(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    text: &mut String,
) -> Result<(), Remark> {
    let Some(mut scanner) = BracketScanner::for_unclosed_value(text) else { return Ok(()) };
    let mut expects_more = text.trim_end().ends_with(UNFINISHED_ENDINGS);
    loop {
        let continues_value =
            |line: &str| expects_more || line.starts_with('[') || looks_like_inside_of_value(line);
        let Some(line) = lines.take_if(continues_value) else { return Ok(()) };
        if lines.known_size() > MAX_DOCUMENT_BYTES {
            return Err(Remark::new(
                "the text is larger than 64 MiB, so it must have each position on one line",
            ));
        }

        text.push('\n');
        text.push_str(&line);
        let has_closed = scanner.scan(&line)?.is_some();
        if has_closed {
            return Ok(());
        }

        let line = line.trim_end();
        if !line.is_empty() {
            expects_more = line.ends_with(UNFINISHED_ENDINGS);
        }
    }
}

/// If `text` starts with the move number 1, appends the following lines that start with later ones.
pub(super) fn complete_numbered_moves(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    text: &mut String,
) {
    if leading_move_number(text.trim_start()) != Some(1) {
        return;
    }
    let continues_game =
        |line: &str| leading_move_number(line.trim_start()).is_some_and(|number| number > 1);
    for _ in 0..MAX_BLOCK_LINES {
        let Some(line) = lines.take_if(continues_game) else { return };
        text.push(' ');
        text.push_str(&line);
    }
}

/// If the row `text` ends inside quotes, appends the lines up to the closing quote. If the quote is
/// never closed, those lines stay rows of their own.
pub(super) fn complete_table_row(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    text: &mut String,
    table: &mut TableLayout,
) {
    if !table.ends_inside_quotes(text) {
        return;
    }
    let mut row = text.clone();
    for offset in 0..MAX_BLOCK_LINES {
        let Some(line) = lines.peek(offset) else { return };
        if row.len() >= MAX_ROW_BYTES {
            return;
        }
        row.push('\n');
        row.push_str(line);
        if line.contains('"') && !table.ends_inside_quotes(&row) {
            lines.skip(offset + 1);
            *text = row;
            return;
        }
    }
}

/// Takes the lines of the grid that starts with the next line. If none does, it takes nothing.
pub(super) fn take_grid(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    options: Options,
) -> Option<Vec<GridLine>> {
    if !has_top_row_ahead(lines, options) {
        return None;
    }

    let mut grid = peek_grid_lines(lines, 0);
    let mut line_count = grid.len();
    // A blank line ends a grid, unless the part on either side has too few rows to be a board.
    while line_count < MAX_BLOCK_LINES
        && lines.peek(line_count).is_some_and(|line| line.trim().is_empty())
    {
        let next_part = peek_grid_lines(lines, line_count + 1);
        if next_part.is_empty() || (has_enough_rows(&grid) && has_enough_rows(&next_part)) {
            break;
        }
        line_count += 1 + next_part.len();
        grid.extend(next_part);
    }

    if !has_enough_rows(&grid) {
        return None;
    }
    lines.skip(line_count);
    Some(grid)
}

/// Takes the next line if it names the player to move, as it may right under a grid.
pub(super) fn take_mover(lines: &mut Lookahead<impl Iterator<Item = String>>) -> Option<Player> {
    mover_named_by(&lines.take_if(|line| mover_named_by(line).is_some())?)
}

/// Returns the player whose number is all of `line`.
pub(super) fn mover_named_by(line: &str) -> Option<Player> {
    match line.trim() {
        "1" => Some(Player::First),
        "2" => Some(Player::Second),
        _ => None,
    }
}

/// Whether the next line, after any borders and column labels, is the top row of a grid. A line
/// that is a position by itself, as the moves `1212` are, is no such row.
fn has_top_row_ahead(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    options: Options,
) -> bool {
    for offset in 0..=MAX_LINES_ABOVE_GRID {
        let Some(line) = lines.peek(offset) else { return false };
        match GridLine::parse(line) {
            Some(GridLine::Row(row)) => {
                return row.is_unmistakable() && position::read_field(line, options).is_err();
            }
            Some(GridLine::Border | GridLine::ColumnLabels { .. }) => {}
            None => return false,
        }
    }
    false
}

/// Returns the unbroken run of grid lines that starts `offset` lines ahead, without taking them.
fn peek_grid_lines(
    lines: &mut Lookahead<impl Iterator<Item = String>>,
    offset: usize,
) -> Vec<GridLine> {
    let mut grid = Vec::new();
    while grid.len() < MAX_BLOCK_LINES {
        let Some(line) = lines.peek(offset + grid.len()).and_then(GridLine::parse) else { break };
        let is_labels = matches!(line, GridLine::ColumnLabels { .. });

        // A grid does not start with two lines of column labels, so the first is something else.
        if is_labels && matches!(grid[..], [GridLine::ColumnLabels { .. }]) {
            break;
        }
        grid.push(line);
        // Column labels under the rows are the last line of a grid.
        if is_labels && count_rows(&grid) > 0 {
            break;
        }
    }
    grid
}

fn has_enough_rows(grid: &[GridLine]) -> bool {
    count_rows(grid) >= Variant::MIN_SIDE
}

fn count_rows(grid: &[GridLine]) -> usize {
    grid.iter().filter(|line| matches!(line, GridLine::Row(_))).count()
}
