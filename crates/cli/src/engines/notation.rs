//! The protocol's words for moves and results.

use core_board::{Column, Outcome, Player, Row};

pub(super) fn move_letter(column: Column) -> char {
    (b'a' + column.index() as u8).into()
}

/// A move is `a` to `g`, `1` to `7`, or a square such as `d1`, which stands for its column.
pub(super) fn parse_move(word: &str) -> Option<Column> {
    let mut symbols = word.chars();
    let (first, row) = (symbols.next()?.to_ascii_lowercase(), symbols.as_str());
    let lettered = Column::ALL.into_iter().find(|&column| move_letter(column) == first);
    match row {
        "" => lettered.or(Column::from_digit(first)),
        _ => lettered.filter(|_| Row::ALL.iter().any(|known| known.to_string() == row)),
    }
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
            assert_eq!(parse_move(word).map(Column::number), number, "{word}");
        }
    }
}
