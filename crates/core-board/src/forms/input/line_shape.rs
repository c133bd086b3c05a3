//! Heuristics for lines that hold no position: comments, tags, headers with unknown names, and
//! prose.

use super::table::TableLayout;
use crate::forms::options::Options;
use crate::forms::position;
use crate::words::words;

/// What a spreadsheet writes in a cell whose formula has failed.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];

const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];

const BOARD_TAGS: [&str; 5] = ["FEN", "Size", "Columns", "Rows", "Connect"];

const MAX_WORDS_IN_COLUMN_NAME: usize = 3;

/// Whether `line` is a `#` comment. A spreadsheet also starts a line with `#` if its first cell has
/// failed, or if that is the name of its first column.
pub(super) fn is_comment(line: &str) -> bool {
    let Some(after_hash) = line.strip_prefix('#') else { return false };
    let is_failed_cell = SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error));
    let is_header =
        after_hash.starts_with(FIELD_SEPARATORS) && TableLayout::from_header(line).is_some();
    !is_failed_cell && !is_header
}

/// Whether `line` has several fields that are each a short name, as the German header
/// `Zugfolge;Wert` has, or the UCI data set's `a1,a2,...,class`.
pub(super) fn has_only_column_names(line: &str, options: Options) -> bool {
    let mut names = line
        .split(FIELD_SEPARATORS)
        .map(|name| name.trim_matches([' ', '"']))
        .filter(|name| !name.is_empty());
    let is_short_name = |name: &str| {
        name.starts_with(char::is_alphabetic) && words(name).count() <= MAX_WORDS_IN_COLUMN_NAME
    };
    if !names.clone().all(is_short_name) {
        return false;
    }
    let (Some(first), Some(last)) = (names.next(), names.next_back()) else { return false };

    // A line that starts with a position is a row. But `a1`, a valid square, starts the UCI header.
    let is_position = |name| name != "a1" && position::read_field(name, options).is_ok();
    is_prose(last) && !is_position(first)
}

/// Whether `line` is words, and not moves with a typo: it does not start with a number, and has at
/// least two letters that name no column.
pub(super) fn is_prose(line: &str) -> bool {
    let starts_with_number =
        words(line).next().is_some_and(|word| word.starts_with(char::is_numeric));
    let names_no_column =
        |letter: &char| letter.is_alphabetic() && !matches!(letter, 'a'..='j' | 'A'..='J');
    !starts_with_number && line.chars().filter(names_no_column).nth(1).is_some()
}

/// Whether `line` is a tag above a game in the style of chess, such as `[Event "Club night"]`. A
/// tag that would change the board does not count, since it must not be skipped in silence.
pub(super) fn is_tag_pair(line: &str) -> bool {
    let inside = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix("\"]"));
    let Some((name, _value)) = inside.and_then(|inside| inside.split_once(" \"")) else {
        return false;
    };
    let changes_board = BOARD_TAGS.iter().any(|tag| name.eq_ignore_ascii_case(tag));
    name.starts_with(char::is_alphabetic)
        && name.chars().all(char::is_alphanumeric)
        && !changes_board
}
