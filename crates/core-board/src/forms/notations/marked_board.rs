//! Builds a board from the marks in its cells, for the notations that show cells and not moves.
//!
//! Such a text does not say which mark is an empty cell, which player moved first, or which way is
//! up. This module infers all three, and adds a note where it had to guess.

use std::cmp::Reverse;

use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, Remedy};
use crate::forms::syntax::marks::{
    distinct_marks, find_empty_mark, is_first_player_mark, is_second_player_mark,
};
use crate::{Board, Player, SetupError, Variant};

/// Cells are read only to one past the largest board, so that a long text is refused quickly.
pub(super) const CELL_READ_LIMIT: usize = Variant::MAX_SIDE.pow(2) + 1;

/// Checks that a board of `variant` has `count` cells, for a flat list that does not show its size.
pub(super) fn check_cell_count(count: usize, variant: Variant) -> Result<(), Remark> {
    let expected = variant.cell_count() as usize;
    if count == expected {
        return Ok(());
    }
    let found = if count < CELL_READ_LIMIT { count.to_string() } else { "so many".into() };
    let message = format!("a board of {variant} has {expected} cells, not {found}");
    Err(Remark::new(message).with_remedy(Remedy::GiveSize))
}

/// Reads the board with these `rows` of marks, at the size that they show.
pub(super) fn read(form: Form, rows: &[Vec<char>], options: Options) -> Result<Reading, Remark> {
    let width = common_width(rows)?;
    let variant = options.variant_of_size((width as u32, rows.len() as u32))?;

    let marks = rows.concat();
    let disc_marks = disc_marks_in_playing_order(&marks)?;
    let owner = |mark: &char| {
        let index = disc_marks.iter().position(|disc| disc == mark)?;
        Some(Player::ALL[index])
    };
    let cells: Vec<_> = marks.iter().map(owner).collect();

    let mut reading = read_either_way_up(form, variant, &cells)?;
    if let [first, second] = disc_marks[..]
        && is_playing_order_a_guess(&marks, first, second)
    {
        reading.notes.push(Remark::new(format!(
            "both have as many discs, and {first:?} was read as the first player, who is to move; \
             for {second:?}, write its discs as X and the others as O"
        )));
    }
    reading.note_unexpected_size(options);
    Ok(reading)
}

/// Reads the board with these `cells`, top row first. If discs would then float but the board is
/// valid upside down, it is read that way, with a note.
pub(super) fn read_either_way_up(
    form: Form,
    variant: Variant,
    cells: &[Option<Player>],
) -> Result<Reading, Remark> {
    let floating_error = match Board::from_cells(variant, cells) {
        Ok(board) => return Ok(Reading::from_board(form, board)),
        Err(error @ SetupError::Floating(_)) => error,
        Err(error) => return Err(Remark::new(error)),
    };

    let flipped_rows: Vec<_> = cells.chunks(variant.width() as usize).rev().collect();
    let Ok(board) = Board::from_cells(variant, &flipped_rows.concat()) else {
        return Err(Remark::new(floating_error));
    };
    let note = "the discs would float, so the board was read upside down, bottom row first";
    Ok(Reading::from_board(form, board).with_note(Remark::new(note)))
}

/// Returns the width that all `rows` have. If they differ, the most frequent width counts as right,
/// and the error names the first row of another.
fn common_width(rows: &[Vec<char>]) -> Result<usize, Remark> {
    let frequency = |&width: &usize| rows.iter().filter(|row| row.len() == width).count();
    let width = rows.iter().map(Vec::len).max_by_key(frequency).unwrap_or(0);
    for (number, row) in (1..).zip(rows) {
        if row.len() != width {
            let message = format!("row {number} from the top has {} cells, not {width}", row.len());
            return Err(Remark::new(message));
        }
    }
    Ok(width)
}

/// Returns the marks that are discs, the first player's first. Fails if there are more than two.
///
/// The player with more discs moved first. With equal counts, the usual meanings of the marks
/// decide.
fn disc_marks_in_playing_order(marks: &[char]) -> Result<Vec<char>, Remark> {
    let empty_mark = find_empty_mark(marks);
    let mut discs = distinct_marks(marks);
    discs.retain(|&mark| Some(mark) != empty_mark);
    discs.sort_by_key(|&disc| {
        Reverse((count_mark(marks, disc), is_first_player_mark(disc), !is_second_player_mark(disc)))
    });

    if let [first, second, third, ..] = discs[..] {
        let message =
            format!("it has discs of {first:?}, {second:?} and {third:?}, but two players");
        return Err(Remark::new(message));
    }
    Ok(discs)
}

/// Whether neither the counts of the two marks nor a usual mark of the first player tell them
/// apart.
fn is_playing_order_a_guess(marks: &[char], first: char, second: char) -> bool {
    count_mark(marks, first) == count_mark(marks, second)
        && is_first_player_mark(first) == is_first_player_mark(second)
}

fn count_mark(marks: &[char], wanted: char) -> usize {
    marks.iter().filter(|&&mark| mark == wanted).count()
}
