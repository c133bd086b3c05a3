//! Reads moves with numbers, as in chess: `1. d1 d2 2. e1 c1`, or `1. 4 4 2. 5 3`.
//!
//! The numbers count either pairs of moves, as above, or single moves: `1. 4 2. 4 3. 5`.

use super::moves::spreadsheet_number_digits;
use super::squares::{next_move_error, play_named_move, split_at_letters, without_result};
use crate::VariantGame;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::Remark;
use crate::words::words;

pub(super) fn recognizes(text: &str, _: Options) -> bool {
    // `1.234E+03` starts in the same way, but is the moves 1234 as a spreadsheet shows them.
    leading_move_number(text) == Some(1) && spreadsheet_number_digits(text).is_none()
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    let mut game = VariantGame::new(options.variant);
    let mut uses_digits = false;
    let mut latest_number = 0;
    let mut moves_before_number = 0;

    for mut word in words(without_result(text)) {
        if let Some((number, rest)) = split_move_number(word) {
            let played = game.moves().len();
            let counts_moves_or_pairs = played == latest_number || played == 2 * latest_number;
            if number != latest_number + 1 || !counts_moves_or_pairs {
                return Err(next_move_error(&game, format!("the number {number} is out of step")));
            }
            latest_number = number;
            moves_before_number = played;
            word = rest;
        }

        for name in split_at_letters(word) {
            if game.moves().len() == moves_before_number + 2 {
                let cause = format!("the number {latest_number} has more than two moves");
                return Err(next_move_error(&game, cause));
            }
            uses_digits |= name.starts_with(char::is_numeric);
            play_named_move(&mut game, name, options)?;
        }
    }

    if game.moves().len() == moves_before_number {
        return Err(next_move_error(&game, format!("no move follows the number {latest_number}")));
    }
    Ok(Reading::from_moves(Form::NumberedMoves, game, uses_digits, options))
}

/// Returns the move number that `text` starts with, as in `2. e1` or `2) e1`.
pub(crate) fn leading_move_number(text: &str) -> Option<usize> {
    split_move_number(text).map(|(number, _)| number)
}

/// Returns the move number that `text` starts with, and the text after its point or bracket.
fn split_move_number(text: &str) -> Option<(usize, &str)> {
    let after_digits = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let digits = &text[..text.len() - after_digits.len()];
    let number = digits.parse().ok()?;
    let rest = after_digits.strip_prefix(['.', ')'])?;
    Some((number, rest))
}
