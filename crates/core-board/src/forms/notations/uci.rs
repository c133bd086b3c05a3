//! A row of the UCI data set: the cells column by column from the bottom, `x` moving first, and
//! then the result for `x`.

use crate::forms::options::Options;
use crate::forms::picture;
use crate::forms::reading::{Claim, Form, Reading};
use crate::forms::remark::{Remark, excerpt};
use crate::moves::words;
use crate::{Board, Outcome, Player, Variant, VariantGame};

fn fields(text: &str) -> impl Iterator<Item = &str> {
    words(text).map(|word| word.trim_matches(['"', '\'']))
}

fn owner(field: &str) -> Option<Option<Player>> {
    match field {
        "b" | "B" => Some(None),
        "x" | "X" => Some(Some(Player::First)),
        "o" | "O" => Some(Some(Player::Second)),
        _ => None,
    }
}

fn outcome(field: &str) -> Option<Outcome> {
    let results = [
        ("win", Outcome::Win(Player::First)),
        ("loss", Outcome::Win(Player::Second)),
        ("draw", Outcome::Draw),
    ];
    results.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(field)).map(|(_, result)| result)
}

/// `b` is a move too, but no column takes so many, and no row of a grid is so long.
pub(super) fn claims(text: &str, _: Options) -> bool {
    let longest = *Variant::SIDES.end() as usize;
    fields(text).take(2 * longest).filter_map(owner).count() > longest
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let mut fields: Vec<&str> = fields(text).take(picture::TOO_MANY_CELLS + 1).collect();
    let result = fields.last().copied().and_then(outcome);
    fields.pop_if(|_| result.is_some());
    let cell = |(number, field): (usize, &&str)| {
        let wrong =
            || Remark::new(format_args!("cell {number} is {}, not x, o or b", excerpt(field)));
        owner(field).ok_or_else(wrong)
    };
    let by_column: Vec<_> = (1..).zip(&fields).map(cell).collect::<Result<_, _>>()?;
    let variant = options.variant;
    picture::check_count(by_column.len(), options)?;
    let place = |cell: crate::Cell| cell.column.index() * variant.rows().len() + cell.row.index();
    let cells: Vec<_> = variant.cells().map(|cell| by_column[place(cell)]).collect();
    let board = Board::from_cells(variant, &cells).map_err(Remark::new)?;
    let reading = Reading::new(Form::Uci, VariantGame::starting_at(board));
    Ok(Reading { claim: result.map(Claim::Outcome), ..reading })
}
