//! The Universal Game Interface's words for boards, moves and results, which the client and the
//! server share.

use core_board::{Column, Outcome, Player, Variant};

/// The options that choose the board, in the order of [`board_option_values`].
pub const BOARD_OPTIONS: [&str; 3] = ["Columns", "Rows", "Connect"];

/// A message quotes at most this many characters of another program's text.
const EXCERPT_CHARS: usize = 20;

/// The index of the option `name` in [`BOARD_OPTIONS`], in any letter case.
pub fn board_option_index(name: &str) -> Option<usize> {
    BOARD_OPTIONS.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// The values of the [`BOARD_OPTIONS`] that choose `variant`.
pub fn board_option_values(variant: Variant) -> [u32; 3] {
    [variant.width(), variant.height(), variant.connect()]
}

/// The move in `column` as we send it: `a` for the leftmost.
pub fn move_letter(column: Column) -> char {
    (b'a' + column.index() as u8).into()
}

/// Reads a move: the letter or the number of a column, or a square such as `d1`, which stands for
/// its column whatever its row.
pub fn parse_move(variant: Variant, word: &str) -> Option<Column> {
    if let Some(column) = variant.column_named(word) {
        return Some(column);
    }

    let (letter, row) = word.split_at_checked(1)?;
    let is_letter = letter.chars().all(|symbol| symbol.is_ascii_alphabetic());
    let is_row = variant.rows().any(|known| known.to_string() == row);
    if is_letter && is_row { variant.column_named(letter) } else { None }
}

/// The word for a game's result, where `None` is a game that is not over. The games file of
/// `link4 arena` uses it too.
pub fn result_word(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::First)) => "p1win",
        Some(Outcome::Win(Player::Second)) => "p2win",
        Some(Outcome::Draw) => "draw",
        None => "none",
    }
}

/// As much of the start of `text` as a message should show.
pub fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT_CHARS).collect()
}

/// The [`excerpt`] of `text`, in quotes and with escapes.
pub fn quoted_excerpt(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(&["d", "D", "4", "d1", "D6"], Some(4))]
    #[case(&["", "h", "8", "44", "d0", "d7", "d11", "dd", "h1", "é1"], None)]
    fn a_move_is_a_letter_a_digit_or_a_square(#[case] words: &[&str], #[case] number: Option<u8>) {
        for word in words {
            assert_eq!(parse_move(Variant::STANDARD, word).map(Column::number), number, "{word}");
        }
    }
}
