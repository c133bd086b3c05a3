//! Reads a list of all the cells, top row first, as JSON, Python or numpy prints one.
//!
//! A nested list, `[[0, 0, ...], [0, 1, ...]]`, shows the size of its board. A flat list,
//! `[0, 0, 1, ...]`, is read at the expected size. So is a *bare* list, which has no brackets.

use super::marked_board::{self, CELL_READ_LIMIT, check_cell_count};
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, excerpt};
use crate::forms::syntax::brackets::{BracketScanner, start_of_value};
use crate::forms::syntax::marks::parse_mark;
use crate::words::{characters_or_whole, is_digits, words};
use crate::{Player, Variant};

pub(super) fn recognizes(text: &str, options: Options) -> bool {
    start_of_value(text).is_some() || is_bare_list(text, options.variant)
}

fn is_bare_list(text: &str, variant: Variant) -> bool {
    // Moves can be 0, 1 and 2 as well, but those three columns hold only so many discs.
    let max_moves = 3 * variant.height() as usize;
    let has_only_marks = text.chars().all(|character| "012-.,; \t".contains(character));
    has_only_marks && text.contains('0') && bare_cells(text).nth(max_moves).is_some()
}

/// Splits a bare list into its cells: its words, or its digits if it is one run of them.
fn bare_cells(text: &str) -> impl Iterator<Item = &str> {
    let is_one_run = is_digits(text);
    words(text).flat_map(move |word| characters_or_whole(word, is_one_run))
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    // The scan refuses brackets that are nested too deeply.
    BracketScanner::default().scan(text)?;

    let mut rows = parse_rows(text)?;
    if let [flat] = &rows[..] {
        check_cell_count(flat.len(), options.variant)?;
        rows = flat.chunks(options.variant.width() as usize).map(Vec::from).collect();
    }
    marked_board::read(Form::Cells, &rows, options)
}

/// Reads the owners of the cells of a `board` of ConnectX, Kaggle's Connect Four. Nothing is
/// inferred here: the size must be that of `variant`, and the marks must be 0, 1 and 2.
pub(super) fn read_connectx(board: &str, variant: Variant) -> Result<Vec<Option<Player>>, Remark> {
    let rows = parse_rows(board)?;
    let marks = rows.concat();
    check_cell_count(marks.len(), variant)?;
    if rows.len() > 1 && rows.iter().any(|row| row.len() != variant.width() as usize) {
        return Err(Remark::new(format!("the rows are not those of a board of {variant}")));
    }

    let owner = |(number, mark)| match mark {
        '0' => Ok(None),
        '1' => Ok(Some(Player::First)),
        '2' => Ok(Some(Player::Second)),
        _ => Err(Remark::new(format!("cell {number} of the board must be 0, 1 or 2"))),
    };
    (1..).zip(marks).map(owner).collect()
}

/// Returns the marks in each innermost list of `text`. A flat or bare list gives one row.
fn parse_rows(text: &str) -> Result<Vec<Vec<char>>, Remark> {
    let Some(start) = start_of_value(text) else {
        return Ok(vec![parse_marks(bare_cells(text), 0)?]);
    };
    let Some((lists, after_lists)) = text[start..].rsplit_once(']') else {
        return Err(Remark::new("it has no closing ]"));
    };
    // numpy closes its `array(` after the type of the cells, as in `], dtype=int8)`.
    let closes_call = start > 0 && after_lists.ends_with(')');
    if !after_lists.is_empty() && !closes_call {
        return Err(Remark::new(format!("{} follows its last ]", excerpt(after_lists))));
    }

    let mut rows = Vec::new();
    let mut cell_count = 0;
    for piece in lists.split(']').take(CELL_READ_LIMIT) {
        // A piece looks like `, [0, 1, 0`. One without a `[` lies between two closing brackets.
        let (before_row, row) = match piece.rsplit_once('[') {
            Some((before_row, row)) => (before_row, Some(row)),
            None => (piece, None),
        };
        if words(before_row).any(|word| word.contains(|character| character != '[')) {
            let stray = excerpt(before_row.trim());
            return Err(Remark::new(format!("{stray} stands between its rows")));
        }

        let Some(row) = row else { continue };
        let marks = if row.contains(',') {
            parse_marks(row.trim_end().trim_end_matches(',').split(','), cell_count)?
        } else {
            parse_marks(row.split_whitespace(), cell_count)?
        };
        cell_count += marks.len();
        rows.push(marks);
    }
    Ok(rows)
}

/// Reads the marks of `cells`. `cells_before` counts those of earlier rows, towards both the limit
/// and the number in an error.
fn parse_marks<'a>(
    cells: impl Iterator<Item = &'a str>,
    cells_before: usize,
) -> Result<Vec<char>, Remark> {
    let mut marks = Vec::new();
    for (cell, number) in cells.zip(cells_before + 1..=CELL_READ_LIMIT) {
        let Some(mark) = parse_mark(cell) else {
            let cell = excerpt(cell.trim());
            return Err(Remark::new(format!("cell {number} is {cell}, not 0, 1 or 2")));
        };
        marks.push(mark);
    }
    Ok(marks)
}
