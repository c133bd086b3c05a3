//! Reads a plain list of moves: `4453`, `4,4,5,3`, `ddec` or `start`.
//!
//! [`VariantGame`] parses the list. This module adds the numbers that a spreadsheet has
//! reformatted, and errors that suggest a remedy.

use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, Remedy, excerpt};
use crate::{Board, ParseMovesError, Variant, VariantGame};

/// A spreadsheet keeps this many digits of a number, and rounds away the rest.
const SPREADSHEET_DIGITS: usize = 15;

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    if text.is_empty() {
        return Err(Remark::new("the position is empty; write start for the empty board"));
    }

    let start = Board::empty(options.variant);
    if text.eq_ignore_ascii_case("start") {
        return read_from(start, "", Form::Moves, options);
    }
    // A spreadsheet drops leading zeros, which are moves if the columns count from 0.
    if !options.zero_based
        && let Some(digits) = spreadsheet_number_digits(text)
    {
        return read_from(start, &digits, Form::Moves, options);
    }
    read_from(start, text, Form::Moves, options)
}

/// Returns the digits of a number such as `4453.0` or `4.453E+03`, if the text has kept them all.
pub(super) fn spreadsheet_number_digits(text: &str) -> Option<String> {
    // The plus sign is that of an exponent.
    if !text.ends_with(".0") && !text.contains('+') {
        return None;
    }
    let digits = text.parse::<f64>().ok()?.to_string();
    let is_exact = digits.len() <= SPREADSHEET_DIGITS && text.replace('.', "").starts_with(&digits);
    is_exact.then_some(digits)
}

/// Plays the list of `moves` from `start`. `form` is that of the text which holds the list.
pub(super) fn read_from(
    start: Board,
    moves: &str,
    form: Form,
    options: Options,
) -> Result<Reading, Remark> {
    let game = VariantGame::from_moves(start, moves, options.zero_based)
        .map_err(|error| explain_error(&error, start, moves, options))?;
    let uses_digits = moves.contains(char::is_numeric);
    Ok(Reading::from_moves(form, game, uses_digits, options))
}

/// Turns the `error` of a list of `moves` into a remark, with the remedies that may apply.
fn explain_error(error: &ParseMovesError, start: Board, moves: &str, options: Options) -> Remark {
    let (move_number, name) = match error {
        ParseMovesError::NotAColumn(number, character) => (*number, character.to_string()),
        ParseMovesError::NotAColumnOn(number, name, _) => (*number, name.clone()),
        _ => return Remark::new(error),
    };
    if name == "." && moves.starts_with(char::is_numeric) {
        return Remark::new(format!(
            "{} is a number as a spreadsheet shows one, which may have lost moves; \
             store them as text",
            excerpt(moves)
        ));
    }

    let remark = match name.parse::<u32>() {
        Ok(column) if options.zero_based => {
            zero_based_column_error(move_number, &name, column, start.variant())
        }
        _ => suggest_counting_from_zero(Remark::new(error), &name),
    };
    if fits_wider_board(start, moves, options) {
        return remark.with_remedy(Remedy::GiveSize);
    }
    remark
}

/// Returns the error for a `column`, written as `name`, that is off the board when counted from 0.
fn zero_based_column_error(
    move_number: usize,
    name: &str,
    column: u32,
    variant: Variant,
) -> Remark {
    let last = variant.width() - 1;
    let remark = Remark::new(format!(
        "move {move_number}: '{name}' is not a column; from 0, they go up to {last}"
    ));
    if column == variant.width() { remark.with_remedy(Remedy::CountFromOne) } else { remark }
}

/// Adds the remedy of counting from 0 to `remark`, if the bad move `name` is a zero.
pub(super) fn suggest_counting_from_zero(remark: Remark, name: &str) -> Remark {
    if name == "0" { remark.with_remedy(Remedy::CountFromZero) } else { remark }
}

/// Whether `moves` would be legal on the widest board, and nothing has settled the size already.
fn fits_wider_board(start: Board, moves: &str, options: Options) -> bool {
    if options.fixes_size || start.disc_count() > 0 {
        return false;
    }
    let variant = start.variant();
    let widest = Variant::new(*Variant::SIDES.end(), variant.height(), variant.connect());
    widest.is_ok_and(|widest| {
        VariantGame::from_moves(Board::empty(widest), moves, options.zero_based).is_ok()
    })
}
