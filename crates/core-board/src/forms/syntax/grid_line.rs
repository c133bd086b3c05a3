//! Classifies one line of a *grid*, which is a drawing of the board in text.
//!
//! ```text
//!   +---------+      a border
//! 2 | . O . . |      a row, with the label 2
//! 1 | . X X . |      a row, with the label 1
//!     1 2 3 4        the column labels
//! ```

use super::marks::{
    EMOJI_SELECTOR, distinct_marks, find_empty_mark, is_first_player_mark, is_second_player_mark,
    parse_mark,
};
use crate::Variant;

/// No grid has longer lines, so those are not looked at.
const MAX_LINE_BYTES: usize = 512;

/// A row may be one cell narrower or wider than any board, so that such a typo gets a clear error.
const MIN_ROW_CELLS: usize = Variant::MIN_SIDE - 1;
const MAX_ROW_CELLS: usize = Variant::MAX_SIDE + 1;

const VERTICAL_BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Ways to draw an empty cell that would vanish when a row is split at spaces, brackets and quotes.
const ENCLOSED_EMPTY_CELLS: [&str; 5] = ["[ ]", "( )", "' '", "\" \"", "''"];

/// The labels of the widest board's columns, run together, in each way of naming them.
const COLUMN_LABELS: [&str; 3] = ["12345678910", "0123456789", "abcdefghij"];

/// One line of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GridLine {
    Row(GridRow),
    /// A horizontal line of the frame.
    Border,
    /// The numbers or letters of the columns.
    ColumnLabels {
        width: usize,
    },
}

/// A row of cells in a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GridRow {
    /// The row's number, if one stands before its cells.
    pub label: Option<u8>,
    pub marks: Vec<char>,
}

/// A row that is split into cells, whose texts are not yet known to be marks.
struct RowText {
    label: Option<u8>,
    cells: Vec<String>,
}

impl GridLine {
    /// Classifies `line`, or returns `None` if it cannot be part of a grid.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        if line.is_empty() || line.len() > MAX_LINE_BYTES {
            return None;
        }
        if let Some(width) = count_column_labels(line) {
            return Some(Self::ColumnLabels { width });
        }
        if let Some(row) = parse_row(line) {
            return Some(Self::Row(row));
        }
        // A `#` can be a mark, so it starts a comment only if the whole line is no row.
        if let Some((before_comment, _)) = line.split_once('#')
            && let Some(row) = parse_row(before_comment)
        {
            return Some(Self::Row(row));
        }
        line.chars().all(is_border_character).then_some(Self::Border)
    }
}

impl GridRow {
    /// Whether this row cannot be an ordinary word, because it has an empty cell or consists of
    /// well-known marks of discs.
    pub fn is_unmistakable(&self) -> bool {
        let is_known_disc =
            |&mark: &char| is_first_player_mark(mark) || is_second_player_mark(mark);
        find_empty_mark(&self.marks).is_some() || self.marks.iter().all(is_known_disc)
    }
}

fn is_border_character(character: char) -> bool {
    "+-=_:\\/‾ ".contains(character)
        || VERTICAL_BARS.contains(&character)
        || is_box_drawing(character)
}

/// Whether `character` is in Unicode's block of box-drawing characters.
fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Returns the number of columns, if the letters and digits of `line` count up as their labels do.
fn count_column_labels(line: &str) -> Option<usize> {
    let characters =
        || line.chars().filter(char::is_ascii_alphanumeric).map(|label| label.to_ascii_lowercase());
    let count = characters().count();
    let counts_up = COLUMN_LABELS.iter().any(|labels| characters().eq(labels.chars().take(count)));

    // The labels 1 to 10 have eleven characters.
    let width = count.min(Variant::MAX_SIDE);
    (counts_up && width >= Variant::MIN_SIDE).then_some(width)
}

/// Reads `line` as a row, if it has a plausible number of cells and few enough different marks.
fn parse_row(line: &str) -> Option<GridRow> {
    // This is a quick way out for lists of moves, which are most lines of a large file. In a row,
    // only the label can have the digits 3 to 9, so a line with three of them is no row.
    let mut high_digits = line.bytes().filter(|byte| matches!(byte, b'3'..=b'9'));
    if high_digits.nth(2).is_some() {
        return None;
    }

    let RowText { label, cells } = split_row(line)?;
    let marks: Vec<char> = cells.iter().map(|cell| parse_mark(cell)).collect::<Option<_>>()?;
    if !(MIN_ROW_CELLS..=MAX_ROW_CELLS).contains(&marks.len()) {
        return None;
    }

    // A row with an empty cell has up to three different marks. A fourth is let through, so that a
    // typo is reported as one. A full row has only the marks of the two players.
    let max_distinct = if find_empty_mark(&marks).is_some() { 4 } else { 2 };
    let has_border_marks = marks.iter().any(|&mark| "+=".contains(mark) || is_box_drawing(mark));
    if distinct_marks(&marks).len() > max_distinct || has_border_marks {
        return None;
    }
    Some(GridRow { label, marks })
}

/// Splits `line` into its label and its cells, at vertical bars if it has any.
fn split_row(line: &str) -> Option<RowText> {
    let pieces: Vec<&str> = line.split(VERTICAL_BARS).collect();
    let [before_bars, ref between_bars @ .., after_bars] = pieces[..] else {
        return split_row_without_bars(line);
    };

    let label = before_bars.trim().parse().ok();
    let to_strings = |cells: &[&str]| cells.iter().copied().map(String::from).collect();
    match between_bars {
        // Only the left side has a bar: `1 | . X O .`
        [] => Some(RowText { label, cells: split_row_without_bars(after_bars)?.cells }),
        // Only the two sides have bars: `1 | . X O . |`
        [inside] => Some(RowText { label, cells: split_row_without_bars(inside)?.cells }),
        // Every cell is between bars: `1 | |X|O| |`
        _ if after_bars.trim().is_empty() => {
            Some(RowText { label, cells: to_strings(between_bars) })
        }
        // The sides have no bars: `0|1|2|0`
        _ => Some(RowText { label: None, cells: to_strings(&pieces) }),
    }
}

/// Splits a row such as `3 . X O .`, `[ ][X][O][ ]` or `.XO.`. Returns `None` if it has no cells.
fn split_row_without_bars(line: &str) -> Option<RowText> {
    let mut line = line.to_owned();
    for empty_cell in ENCLOSED_EMPTY_CELLS {
        line = line.replace(empty_cell, " . ");
    }
    let is_between_cells =
        |character: char| character.is_whitespace() || "[](),;'\"".contains(character);
    let mut cells: Vec<String> =
        line.split(is_between_cells).filter(|cell| !cell.is_empty()).map(String::from).collect();

    // In a row without separators, each character is a cell.
    if let [word] = &cells[..] {
        let characters = word.chars().filter(|&character| character != EMOJI_SELECTOR);
        return Some(RowText { label: None, cells: characters.map(String::from).collect() });
    }

    // The numbers 0 to 2 are marks too, so they are a label only if no other cell is a number.
    let (first, others) = cells.split_first()?;
    let is_number = |cell: &String| cell.parse::<f64>().is_ok();
    let label = first.parse().ok().filter(|&number| number > 2 || !others.iter().any(is_number));
    if label.is_some() {
        cells.remove(0);
    }
    Some(RowText { label, cells })
}
