//! Splits text into words, which white space, commas and semicolons separate in every notation.

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `word` has nothing but ASCII digits. The empty word counts.
pub(crate) fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` has nothing but ASCII digits and separators.
#[cfg(feature = "forms")]
pub(crate) fn has_only_numbers(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit() || is_separator(character))
}

/// Splits `word` into its characters if `should_split`, and otherwise yields it whole.
pub(crate) fn characters_or_whole(word: &str, should_split: bool) -> impl Iterator<Item = &str> {
    // A pattern that matches every character or none gives both cases the same iterator type.
    word.split_inclusive(move |_| should_split)
}
