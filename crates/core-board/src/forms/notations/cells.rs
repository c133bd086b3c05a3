//! A flat or nested list of cells, as JSON, Python or numpy prints one.

use crate::forms::brackets::{Brackets, start_of_value};
use crate::forms::options::Options;
use crate::forms::picture::{self, TOO_MANY_CELLS};
use crate::forms::reading::{Form, Reading};
use crate::forms::remark::{Remark, excerpt};
use crate::moves::{is_digits, words};
use crate::{Player, Variant};

pub(super) fn claims(text: &str, options: Options) -> bool {
    start_of_value(text).is_some() || is_bare_list(text, options.variant)
}

/// Moves can be 0, 1 and 2 as well, but three columns do not take so many.
fn is_bare_list(text: &str, variant: Variant) -> bool {
    let has_only_marks = text.chars().all(|symbol| "012-.,; \t".contains(symbol));
    has_only_marks && text.contains('0') && bare_cells(text).nth(3 * variant.rows().len()).is_some()
}

fn bare_cells(text: &str) -> impl Iterator<Item = &str> {
    let is_one_run = is_digits(text);
    words(text).flat_map(move |word| word.split_inclusive(move |_| is_one_run))
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    Brackets::default().scan(text)?;
    let mut rows = rows(text)?;
    if let [flat] = &rows[..] {
        picture::check_count(flat.len(), options)?;
        rows = flat.chunks(options.variant.columns().len()).map(Vec::from).collect();
    }
    picture::read(Form::Cells, &rows, options)
}

/// The cells of a ConnectX board, whose marks and size are fixed.
pub(super) fn connectx(text: &str, options: Options) -> Result<Vec<Option<Player>>, Remark> {
    let (rows, variant) = (rows(text)?, options.variant);
    let marks = rows.concat();
    picture::check_count(marks.len(), options)?;
    if rows.len() > 1 && rows.iter().any(|row| row.len() != variant.columns().len()) {
        return Err(Remark::new(format_args!("the rows are not those of a board of {variant}")));
    }
    let cell = |(number, mark)| match mark {
        '0' => Ok(None),
        '1' => Ok(Some(Player::First)),
        '2' => Ok(Some(Player::Second)),
        _ => Err(Remark::new(format_args!("cell {number} of the board must be 0, 1 or 2"))),
    };
    (1..).zip(marks).map(cell).collect()
}

/// The marks in each innermost list.
fn rows(text: &str) -> Result<Vec<Vec<char>>, Remark> {
    let mut numbers = 1..=TOO_MANY_CELLS;
    let mut marks = |cells: &mut dyn Iterator<Item = &str>| {
        let mark = |(cell, number): (&str, usize)| {
            let wrong = || format!("cell {number} is {}, not 0, 1 or 2", excerpt(cell.trim()));
            picture::mark(cell).ok_or_else(|| Remark::new(wrong()))
        };
        cells.zip(&mut numbers).map(mark).collect::<Result<Vec<_>, _>>()
    };
    let Some(start) = start_of_value(text) else { return Ok(vec![marks(&mut bare_cells(text))?]) };
    let (lists, rest) =
        text[start..].rsplit_once(']').ok_or_else(|| Remark::new("it has no closing ]"))?;
    // numpy closes its `array(` after the type of the cells.
    if !(rest.is_empty() || start > 0 && rest.ends_with(')')) {
        return Err(Remark::new(format_args!("{} follows its last ]", excerpt(rest))));
    }
    let mut rows = Vec::new();
    for piece in lists.split(']').take(TOO_MANY_CELLS) {
        let (between, row) = piece.rsplit_once('[').unwrap_or((piece, ""));
        if words(between).any(|word| word.contains(|symbol| symbol != '[')) {
            return Err(Remark::new(format_args!(
                "{} stands between its rows",
                excerpt(between.trim())
            )));
        } else if row.contains(',') {
            rows.push(marks(&mut row.trim_end().trim_end_matches(',').split(','))?);
        } else if piece.contains('[') {
            rows.push(marks(&mut row.split_whitespace())?);
        }
    }
    Ok(rows)
}
