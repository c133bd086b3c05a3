//! The *marks* of a drawn or listed board: the one character that shows what is in each cell.
//!
//! Programs use many sets of marks, such as `. X O`, `0 1 2`, `0 1 -1` and `⚪ 🔴 🟡`. This module
//! turns the text of a cell into its mark, and knows the usual meanings of the common ones.

/// An invisible character that follows an emoji to ask for its coloured form.
pub(crate) const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The mark of a cell that holds -1. It is the minus sign U+2212, because a hyphen is an empty
/// cell.
const MINUS_ONE: char = '−';

/// The marks of an empty cell. The later ones can be discs too, so of those that a board has, the
/// earliest in this list is taken as the empty one.
const EMPTY_MARKS: &str = " .·•_-0⬜⬛⚪⚫○◯";
const FIRST_PLAYER_MARKS: &str = "XMR1🔴🟥";
const SECOND_PLAYER_MARKS: &str = "OCY2−🟡🟨";

/// Returns the mark in the text of one `cell`, or `None` if the text is no mark.
///
/// A letter becomes a capital, and a blank cell becomes a space. The only numbers that are marks
/// are -1, 0, 1 and 2, in any spelling such as `1.0`.
pub(crate) fn parse_mark(cell: &str) -> Option<char> {
    let is_padding = |character: char| {
        character.is_whitespace() || matches!(character, '\'' | '"' | EMOJI_SELECTOR)
    };
    let cell = cell.trim_matches(is_padding);

    let mut characters = cell.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(' '),
        (Some('3'..='9'), None) => None,
        (Some(only), None) => Some(only.to_ascii_uppercase()),
        _ => match cell.parse::<f64>().ok()? {
            -1.0 => Some(MINUS_ONE),
            0.0 => Some('0'),
            1.0 => Some('1'),
            2.0 => Some('2'),
            _ => None,
        },
    }
}

/// Returns the mark that stands for an empty cell among `marks`, if there is one.
pub(crate) fn find_empty_mark(marks: &[char]) -> Option<char> {
    EMPTY_MARKS.chars().find(|empty| marks.contains(empty))
}

/// Returns each of `marks` once, in the order of their code points.
pub(crate) fn distinct_marks(marks: &[char]) -> Vec<char> {
    let mut distinct = marks.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}

/// Whether `mark` is commonly used for the first player's discs.
pub(crate) fn is_first_player_mark(mark: char) -> bool {
    FIRST_PLAYER_MARKS.contains(mark)
}

/// Whether `mark` is commonly used for the second player's discs.
pub(crate) fn is_second_player_mark(mark: char) -> bool {
    SECOND_PLAYER_MARKS.contains(mark)
}
