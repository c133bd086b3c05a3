//! The protocol's words for moves and results.

use core_board::{Column, Outcome, Player, Variant};

/// The options that choose the board, in the order of [`board_options`].
pub(super) const BOARD_OPTIONS: [&str; 3] = ["Columns", "Rows", "Connect"];

/// The place of `name` in [`BOARD_OPTIONS`].
pub(super) fn board_option_named(name: &str) -> Option<usize> {
    BOARD_OPTIONS.iter().position(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn board_options(variant: Variant) -> [u32; 3] {
    [variant.width(), variant.height(), variant.connect()]
}

pub(super) fn move_letter(column: Column) -> char {
    (b'a' + column.index() as u8).into()
}

/// A move is the letter or the number of a column, or a square such as `d1`, which stands for its column.
pub(super) fn parse_move(variant: Variant, word: &str) -> Option<Column> {
    variant.column_named(word).or_else(|| {
        let row = word.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic())?;
        variant
            .column_named(&word[..1])
            .filter(|_| variant.rows().any(|known| known.to_string() == row))
    })
}

pub fn result_word(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::First)) => "p1win",
        Some(Outcome::Win(Player::Second)) => "p2win",
        Some(Outcome::Draw) => "draw",
        None => "none",
    }
}

/// The start of `word`, quoted, for a message.
pub(super) fn excerpt(word: &str) -> String {
    format!("{:?}", word.chars().take(20).collect::<String>())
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
