//! `4453`, `4,4,5,3`, `ddec` and `start`.

use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
use crate::forms::remark::{Remark, Remedy, excerpt};
use crate::{Board, ParseMovesError, Variant, VariantGame};

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    if text.is_empty() {
        return Err(Remark::new("the position is empty; write start for the empty board"));
    }
    // From 0, a number may have lost its first moves.
    let digits = whole_number(text).filter(|_| !options.zero_based);
    let moves =
        if text.eq_ignore_ascii_case("start") { "" } else { digits.as_deref().unwrap_or(text) };
    read_from(Board::empty(options.variant), moves, Form::Moves, options)
}

/// The digits of a number such as `4453.0` or `4.453E+03`, if a spreadsheet has kept them all.
pub(super) fn whole_number(text: &str) -> Option<String> {
    const EXACT_DIGITS: usize = 15;
    let is_formatted = text.ends_with(".0") || text.contains('+');
    let number: f64 = Some(text).filter(|_| is_formatted)?.parse().ok()?;
    let digits = number.to_string();
    (digits.len() <= EXACT_DIGITS && text.replace('.', "").starts_with(&digits)).then_some(digits)
}

/// The game that goes on from `start` with a list of `moves`, as part of `form`.
pub(super) fn read_from(
    start: Board,
    moves: &str,
    form: Form,
    options: Options,
) -> Result<Reading, Remark> {
    let game = VariantGame::from_moves(start, moves, options.zero_based)
        .map_err(|error| explain(&error, start, moves, options))?;
    Ok(Reading::of_moves(form, game, moves.contains(char::is_numeric), options))
}

fn explain(error: &ParseMovesError, start: Board, moves: &str, options: Options) -> Remark {
    let (number, name) = match error {
        ParseMovesError::NotAColumn(number, symbol) => (number, symbol.to_string()),
        ParseMovesError::NotAColumnOn(number, name, _) => (number, name.clone()),
        _ => return Remark::new(error),
    };
    if name == "." && moves.starts_with(char::is_numeric) {
        let cause =
            "is a number as a spreadsheet shows one, which may have lost moves; store them as text";
        return Remark::new(format_args!("{} {cause}", excerpt(moves)));
    }
    let variant = start.variant();
    let widest = Variant::new(*Variant::SIDES.end(), variant.height(), variant.connect());
    let fits =
        |wider| VariantGame::from_moves(Board::empty(wider), moves, options.zero_based).is_ok();
    let needs_size = !options.fixes_size && start.disc_count() == 0 && widest.is_ok_and(fits);
    no_column(*number, &name, variant, options)
        .unwrap_or_else(|| Remark::new(error).with(remedy_for(&name)))
        .with(needs_size.then_some(Remedy::GiveSize))
}

/// The error for a digit that is no column when they are counted from 0.
fn no_column(number: usize, name: &str, variant: Variant, options: Options) -> Option<Remark> {
    let column: u32 = name.parse().ok().filter(|_| options.zero_based)?;
    let last = variant.width() - 1;
    let text = format!("move {number}: '{name}' is not a column; from 0, they go up to {last}");
    Some(Remark::new(text).with((column == last + 1).then_some(Remedy::CountFromOne)))
}

/// What could make a column of `name`, when they are counted from 1.
pub(super) fn remedy_for(name: &str) -> Option<Remedy> {
    (name == "0").then_some(Remedy::CountFromZero)
}
