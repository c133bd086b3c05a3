//! Reads a grid, which is a drawing of the board over several lines.
//!
//! Each line has been classified alone, as a [`GridLine`]. This module settles what only the whole
//! grid can show: whether a digit is a row's label, and whether a line of dashes is a row.

use super::marked_board;
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::syntax::grid_line::{GridLine, GridRow};
use crate::forms::syntax::marks::find_empty_mark;

/// Reads the board that `lines` draw.
pub(crate) fn read(lines: Vec<GridLine>, options: Options) -> Result<Reading, ReadError> {
    let mut rows = Vec::new();
    for line in lines {
        if let GridLine::Row(row) = line {
            rows.push(row);
        }
    }
    remove_labels_read_as_cells(&mut rows);

    let mut rows: Vec<Vec<char>> = rows.into_iter().map(|row| row.marks).collect();
    remove_borders_read_as_rows(&mut rows);

    let result = marked_board::read(Form::Grid, &rows, options);
    result.map_err(|remark| ReadError::new(Form::Grid, remark))
}

/// In a grid of digits, the labels 0 to 2 look like cells. If another row has a label, this removes
/// the leading digit from each row that has none and is one cell too wide.
fn remove_labels_read_as_cells(rows: &mut [GridRow]) {
    let Some(labelled_row) = rows.iter().find(|row| row.label.is_some()) else { return };
    let width = labelled_row.marks.len();
    for row in rows {
        if row.label.is_none() && row.marks.len() == width + 1 && row.marks[0].is_ascii_digit() {
            row.marks.remove(0);
        }
    }
}

/// A line of dashes is an empty row only if it is as wide as the other rows, and they have no other
/// mark for an empty cell. This removes any other such line, as a border.
fn remove_borders_read_as_rows(rows: &mut Vec<Vec<char>>) {
    let other_rows = || rows.iter().filter(|row| !is_line_of_dashes(row));
    let width = other_rows().next().map(Vec::len);
    let other_marks: Vec<char> = other_rows().flatten().copied().collect();
    let empty_mark = find_empty_mark(&other_marks);

    let is_empty_row = |row: &[char]| {
        empty_mark.is_none_or(|mark| mark == row[0]) && width.is_none_or(|width| width == row.len())
    };
    rows.retain(|row| !is_line_of_dashes(row) || is_empty_row(row));
}

/// Whether `marks` are all hyphens or all underscores.
fn is_line_of_dashes(marks: &[char]) -> bool {
    marks.iter().all(|&mark| mark == '-') || marks.iter().all(|&mark| mark == '_')
}
