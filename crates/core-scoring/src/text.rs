//! Text helpers for reading codes and symbols: word splitting, letter case and accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The characters that divide the items of a list, each of which may have several words.
pub(crate) const LIST_SEPARATORS: [char; 2] = [',', ';'];

/// Splits `text` at white space, commas, semicolons, hyphens and quotes.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(character: char) -> bool {
    // Word processors turn hyphens into dashes and straight quotes into curly ones.
    character.is_whitespace() || ",;-–—\"'“”‘’".contains(character)
}

/// Writes each letter of `text` in Unicode's one standard way, which is normalisation form C.
pub(crate) fn normalize(text: &str) -> String {
    text.nfc().collect()
}

/// Splits `text` into its letters, each with any marks that follow it.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let first_len = rest.chars().next()?.len_utf8();
        let after_marks = rest[first_len..].trim_start_matches(is_combining_mark);
        let letter = &rest[..rest.len() - after_marks.len()];
        rest = after_marks;
        Some(letter)
    })
}

pub(crate) fn is_one_character(text: &str) -> bool {
    text.chars().count() == 1
}

pub(crate) fn eq_ignore_case(left: &str, right: &str) -> bool {
    left.chars().map(to_upper).eq(right.chars().map(to_upper))
}

/// Converts to upper case. A letter such as ß, whose upper case is several letters, is unchanged.
pub(crate) fn to_upper(character: char) -> char {
    single_character(character.to_uppercase()).unwrap_or(character)
}

/// Converts to lower case. A letter whose lower case is several characters is unchanged.
pub(crate) fn to_lower(character: char) -> char {
    single_character(character.to_lowercase()).unwrap_or(character)
}

/// Returns the only item of `characters`, or `None` if there are several.
fn single_character(mut characters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if characters.len() == 1 { characters.next() } else { None }
}
