//! Reads moves as the squares where the discs land: `d1 d2 e1 c1`, or `d1d2e1c1`.
//!
//! A square is a column's letter and a row's number. `numbered_moves` shares the helpers here.

use std::fmt::Display;

use super::moves::suggest_counting_from_zero;
use crate::VariantGame;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, excerpt};
use crate::move_list::parse_column;
use crate::words::words;

/// The results that may follow the moves, as in chess. They are ignored.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

pub(super) fn recognizes(text: &str, _: Options) -> bool {
    starts_with_square(text)
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let mut game = VariantGame::new(options.variant);
    for name in words(without_result(text)).flat_map(split_at_letters) {
        if !starts_with_square(name) {
            let cause = format!("{} is no square, like d1", excerpt(name));
            return Err(next_move_error(&game, cause));
        }
        play_named_move(&mut game, name, options)?;
    }
    Ok(Reading::new(Form::Squares, game))
}

/// Whether `text` starts with a column's letter and a digit. The widest board ends at column `j`.
fn starts_with_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'j' | b'A'..=b'J', b'0'..=b'9', ..])
}

/// Removes a last word that is one of the [`RESULTS`].
pub(super) fn without_result(text: &str) -> &str {
    for result in RESULTS {
        if let Some(moves) = text.strip_suffix(result)
            && moves.ends_with(char::is_whitespace)
        {
            return moves;
        }
    }
    text
}

/// Splits a word such as `d1d2` into its moves. Each letter starts one.
pub(super) fn split_at_letters(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let mut later_characters = rest.char_indices().skip(1);
        let end = match later_characters.find(|(_, character)| character.is_alphabetic()) {
            Some((offset, _)) => offset,
            None => rest.len(),
        };
        let name = &rest[..end];
        rest = &rest[end..];
        Some(name)
    })
}

/// Plays the move `name`, which is a column or a square. A square must be where the disc lands.
pub(super) fn play_named_move(
    game: &mut VariantGame,
    name: &str,
    options: Options,
) -> Result<(), Remark> {
    let (column_name, row_name) =
        if starts_with_square(name) { name.split_at(1) } else { (name, "") };
    let Some(column) = parse_column(options.variant, column_name, options.zero_based) else {
        let cause = format!("{} is not on a board of {}", excerpt(name), options.variant);
        return Err(suggest_counting_from_zero(next_move_error(game, cause), name));
    };

    if let Some(cell) = game.position().landing(column)
        && !row_name.is_empty()
        && row_name != cell.row.to_string()
    {
        let cause =
            format!("the disc lands on {column_name}{}, not on {}", cell.row, excerpt(name));
        return Err(next_move_error(game, cause));
    }

    let played = game.play(column);
    played.map_err(|error| next_move_error(game, error))
}

/// Returns `cause` as the error of the move that would come next in `game`.
pub(super) fn next_move_error(game: &VariantGame, cause: impl Display) -> Remark {
    let move_number = game.moves().len() + 1;
    Remark::new(cause).with_location(format!("move {move_number}"))
}
