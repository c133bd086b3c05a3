//! Splits a line into words, and tells from their shapes which of them could be a score.

use std::ops::Range;

use super::brackets::{BracketScanner, start_of_value};
use super::quotes::quoted_length;
use crate::words::{is_digits, words};

/// The most words of a line that are looked at. The longest game in numbered moves has fewer.
const MAX_WORDS: usize = 256;

/// More bytes than one position takes in any form but an episode.
pub(crate) const MAX_POSITION_BYTES: usize = 4096;

/// Removes a `#` comment from the end of `line`. A `#` starts no comment as the first character, or
/// within a link, list, object or quoted field that starts the line.
pub(crate) fn without_comment(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }

    let first_word = line.split(char::is_whitespace).next().unwrap_or_default();
    let search_start = match enclosed_length(line) {
        Some(length) => length,
        None if first_word.contains("://") => first_word.len(),
        None if line.starts_with('#') => 1,
        None => 0,
    };
    match line[search_start..].find('#') {
        Some(offset) => line[..search_start + offset].trim_end(),
        None => line,
    }
}

/// Returns the length in bytes of the list, the object or the quoted field that `line` starts with.
/// A list or an object that does not end takes the whole line.
pub(crate) fn enclosed_length(line: &str) -> Option<usize> {
    if start_of_value(line).is_none() {
        return quoted_length(line);
    }
    match BracketScanner::default().scan(line) {
        Ok(Some(length)) => Some(length),
        Ok(None) | Err(_) => Some(line.len()),
    }
}

/// What separates two words, from the weakest to the strongest. In `4,4,5;2`, the stronger
/// semicolon sets the `2` apart from the list of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Space,
    Comma,
    Semicolon,
    Tab,
}

/// A line and the places of its words. A leading list, object or quoted field counts as one word.
pub(crate) struct LineWords<'a> {
    pub line: &'a str,
    /// The byte range of each word.
    spans: Vec<Range<usize>>,
}

impl<'a> LineWords<'a> {
    pub fn split(line: &'a str) -> Self {
        let mut spans = Vec::new();
        let mut rest = line;
        if let Some(length) = enclosed_length(line) {
            spans.push(0..length);
            rest = &line[length..];
        }
        for word in words(rest).take(MAX_WORDS - spans.len()) {
            // Each word is a slice of the line, so its address gives its offset.
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            spans.push(start..start + word.len());
        }
        Self { line, spans }
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    /// Returns the word at `index`, or an empty text past the last word.
    pub fn word(&self, index: usize) -> &'a str {
        match self.spans.get(index) {
            Some(span) => &self.line[span.clone()],
            None => "",
        }
    }

    /// Returns the text of all the words before the one at `index`, which must be at least 1.
    pub fn text_before(&self, index: usize) -> &'a str {
        &self.line[self.spans[0].start..self.spans[index - 1].end]
    }

    /// Whether the line is two words with only white space between them.
    pub fn is_space_separated_pair(&self) -> bool {
        self.count() == 2 && !self.line.contains([',', ';'])
    }

    /// Whether the word at `index` is a number that could be one move: a digit, or `10`.
    pub fn is_single_move(&self, index: usize) -> bool {
        matches!(self.word(index).as_bytes(), [b'0'..=b'9'] | b"10")
    }

    /// Whether the first `count` words (two or more) look like moves written in groups of one size.
    /// If there are three or more, the last may be shorter. So `44 53 62 3` and `7,2` are such
    /// groups, and `445,5` and `4453 2 1537` are not.
    pub fn starts_with_equal_groups(&self, count: usize) -> bool {
        let size = |index| if self.is_single_move(index) { 1 } else { self.word(index).len() };
        let group_size = size(0);
        let last = count - 1;
        size(1) == group_size
            && (2..last).all(|index| size(index) == group_size)
            && size(last) <= group_size
    }

    /// Returns the indices of the words that may be a score.
    pub fn score_candidates(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..self.count()).filter(|&index| self.may_be_score(index))
    }

    fn may_be_score(&self, index: usize) -> bool {
        // Each candidate costs a reading of all the text before it, so distant ones are left out.
        let is_near = index == 1 || self.spans[index].start <= MAX_POSITION_BYTES;
        is_near
            && self.word(index).contains(|character: char| character.is_ascii_digit())
            && (self.is_signed(index) || !self.continues_position(index))
    }

    /// Whether the number at `index` looks like a part of the position before it. In a list of
    /// moves such as `4,4,5,9`, a wrong move must not pass for a score.
    fn continues_position(&self, index: usize) -> bool {
        let starts_with_fen = || self.word(0).contains('/');
        match index {
            // The second word is a move in `4 4 5` and in `4 4 -2`, but may be a score in `7 2`.
            1 => {
                self.is_single_move(0)
                    && self.is_single_move(1)
                    && (self.is_single_move(2) || self.is_signed(2))
            }
            // A FEN's third word is its move number, unless more than a space sets it apart.
            2 if starts_with_fen() => self.separator_before(2) == Separator::Space,
            // The word after a FEN's move number is no part of it.
            3 if starts_with_fen() => false,
            // A list of numbers goes on until a separator is stronger than its first one.
            _ => {
                is_digits(self.word(index - 1))
                    && self.separator_before(index) <= self.separator_before(1)
            }
        }
    }

    fn is_signed(&self, index: usize) -> bool {
        self.word(index).starts_with(['-', '−', '+'])
    }

    /// Returns the strongest separator between the word at `index` and the one before it.
    fn separator_before(&self, index: usize) -> Separator {
        let gap = &self.line[self.spans[index - 1].end..self.spans[index].start];
        if gap.contains('\t') {
            Separator::Tab
        } else if gap.contains(';') {
            Separator::Semicolon
        } else if gap.contains(',') {
            Separator::Comma
        } else {
            Separator::Space
        }
    }
}
