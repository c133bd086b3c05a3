//! `d1 d2 e1 c1`, and moves with numbers as in chess: `1. d1 d2 2. e1 c1`, or `1. 4 4 2. 5 3`.

use super::moves::{remedy_for, whole_number};
use crate::VariantGame;
use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
use crate::forms::remark::{Remark, excerpt};
use crate::moves::{column_in_list, words};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

pub(super) fn claims(text: &str, _: Options) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'j' | b'A'..=b'J', b'0'..=b'9', ..])
}

pub(super) fn claims_numbered(text: &str, _: Options) -> bool {
    move_number(text).is_some_and(|(number, _)| number == 1) && whole_number(text).is_none()
}

/// The number that `text` starts with, as in `2. e1`, and what follows it.
pub(in crate::forms) fn move_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest.strip_prefix(['.', ')'])?))
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let mut game = VariantGame::new(options.variant);
    for name in words(without_result(text)).flat_map(names) {
        if !claims(name, options) {
            return Err(at_next_move(
                &game,
                format_args!("{} is no square, like d1", excerpt(name)),
            ));
        }
        play(&mut game, name, options)?;
    }
    Ok(Reading::new(Form::Squares, game))
}

pub(super) fn read_numbered(text: &str, options: Options) -> Result<Reading, Remark> {
    let (mut game, mut in_digits) = (VariantGame::new(options.variant), false);
    // The latest number, and how many moves came before it.
    let mut turn = (0, 0);
    for mut word in words(without_result(text)) {
        if let Some((number, rest)) = move_number(word) {
            let played = game.moves().len();
            // A number counts either each move, or each pair.
            if number != turn.0 + 1 || (played != turn.0 && played != 2 * turn.0) {
                return Err(at_next_move(
                    &game,
                    format_args!("the number {number} is out of step"),
                ));
            }
            (turn, word) = ((number, played), rest);
        }
        for name in names(word) {
            if game.moves().len() == turn.1 + 2 {
                let cause = format_args!("the number {} has more than two moves", turn.0);
                return Err(at_next_move(&game, cause));
            }
            in_digits |= name.starts_with(char::is_numeric);
            play(&mut game, name, options)?;
        }
    }
    if game.moves().len() == turn.1 {
        return Err(at_next_move(&game, format_args!("no move follows the number {}", turn.0)));
    }
    Ok(Reading::of_moves(Form::NumberedMoves, game, in_digits, options))
}

fn without_result(text: &str) -> &str {
    let cut =
        |result| text.strip_suffix(result).filter(|moves| moves.ends_with(char::is_whitespace));
    RESULTS.into_iter().find_map(cut).unwrap_or(text)
}

/// The moves of a word such as `d1d2`: each letter starts one.
fn names(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = word.char_indices().skip(1).find(|(_, symbol)| symbol.is_alphabetic());
        let name;
        (name, word) = word.split_at(next.map_or(word.len(), |(start, _)| start));
        Some(name).filter(|name| !name.is_empty())
    })
}

/// Plays a column or a square. The square must be where the disc lands.
fn play(game: &mut VariantGame, name: &str, options: Options) -> Result<(), Remark> {
    let (letter, row) = if claims(name, options) { name.split_at(1) } else { (name, "") };
    let Some(column) = column_in_list(options.variant, letter, options.zero_based) else {
        let cause = format_args!("{} is not on a board of {}", excerpt(name), options.variant);
        return Err(at_next_move(game, cause).with(remedy_for(name)));
    };
    match game.position().landing(column) {
        Some(cell) if !row.is_empty() && row != cell.row.to_string() => {
            let cause =
                format_args!("the disc lands on {letter}{}, not on {}", cell.row, excerpt(name));
            Err(at_next_move(game, cause))
        }
        _ => game.play(column).map_err(|error| at_next_move(game, error)),
    }
}

fn at_next_move(game: &VariantGame, cause: impl std::fmt::Display) -> Remark {
    Remark::new(cause).at(format_args!("move {}", game.moves().len() + 1))
}
