//! The words of a line, and which of them could be a score.

use std::ops::Range;

use super::brackets::{Brackets, start_of_value};
use crate::moves::{is_digits, is_separator, words};

/// More than the numbered moves of the longest game have.
const MAX_WORDS: usize = 256;
/// More bytes than one position takes in any form but an episode.
pub(super) const MAX_POSITION: usize = 4096;

/// A later `#` starts a comment, but not within a leading link, list, object or quotes.
pub(super) fn without_comment(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }
    let first_word = line.split(char::is_whitespace).next().unwrap_or_default();
    let link_length = first_word.contains("://").then_some(first_word.len());
    let start = enclosed_length(line).or(link_length).unwrap_or(usize::from(line.starts_with('#')));
    line[start..].find('#').map_or(line, |place| line[..start + place].trim_end())
}

/// The length of the list, the object or the quoted field that `line` starts with.
pub(super) fn enclosed_length(line: &str) -> Option<usize> {
    let value = |_| Brackets::default().scan(line).ok().flatten().unwrap_or(line.len());
    start_of_value(line).map(value).or_else(|| quoted_length(line))
}

/// Within quotes, CSV writes a quote twice.
pub(super) fn quoted_length(line: &str) -> Option<usize> {
    let mut rest = line.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(inside) => rest = inside,
            None => return Some(line.len() - rest.len()),
        }
    }
}

/// Where the words of a line are. A leading list, object or quoted field is one word.
pub(super) struct Fields<'a> {
    pub line: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        let enclosed = enclosed_length(line).map(|length| 0..length);
        let rest = &line[enclosed.as_ref().map_or(0, |span| span.end)..];
        let span = |word: &str| {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            start..start + word.len()
        };
        Self {
            line,
            spans: enclosed.into_iter().chain(words(rest).map(span)).take(MAX_WORDS).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn word(&self, index: usize) -> &'a str {
        self.spans.get(index).map_or("", |span| &self.line[span.clone()])
    }

    /// The text of the first `count` words.
    pub fn first(&self, count: usize) -> &'a str {
        &self.line[self.spans[0].start..self.spans[count - 1].end]
    }

    pub fn without_empty_ones(&self) -> &'a str {
        self.line.trim_matches(is_separator)
    }

    /// How strongly the word at `index` is set off from the one before.
    fn gap(&self, index: usize) -> Option<usize> {
        let gap = &self.line[self.spans[index - 1].end..self.spans[index].start];
        [',', ';', '\t'].iter().rposition(|&separator| gap.contains(separator))
    }

    /// Two fields with only white space between them, as in a benchmark's `MOVES SCORE`.
    pub fn is_pair(&self) -> bool {
        self.spans.len() == 2 && !self.line.contains([',', ';'])
    }

    pub fn is_one_move(&self, index: usize) -> bool {
        matches!(self.word(index).as_bytes(), [b'0'..=b'9'] | b"10")
    }

    /// Whether the first `count` words are moves in groups, as `44 53 62 3` and `7,2` are, and
    /// `445,5` and `4453 2 1537` are not.
    pub fn are_even_groups(&self, count: usize) -> bool {
        let size = |index| if self.is_one_move(index) { 1 } else { self.word(index).len() };
        let last = count - 1;
        size(1) == size(0) && (2..last).all(|index| size(index) == size(0)) && size(last) <= size(0)
    }

    /// The indices of the words that may be a score. Each costs a reading of all before it.
    pub fn possible_scores(&self) -> impl DoubleEndedIterator<Item = usize> {
        let is_near = |&index: &usize| index == 1 || self.spans[index].start <= MAX_POSITION;
        let is_number =
            |&index: &usize| self.word(index).contains(|symbol: char| symbol.is_ascii_digit());
        (1..self.count())
            .filter(is_near)
            .filter(is_number)
            .filter(|&index| self.is_set_apart(index))
    }

    /// Whether the number at `index` is set apart from a list of moves such as `4,4,5,9`, in which
    /// a wrong move must not pass for a score.
    fn is_set_apart(&self, index: usize) -> bool {
        let is_signed = |index| self.word(index).starts_with(['-', '−', '+']);
        let is_in_list = match index {
            1 => {
                self.is_one_move(0) && self.is_one_move(1) && (self.is_one_move(2) || is_signed(2))
            }
            // The number of a FEN's move, and what follows that.
            2 if self.word(0).contains('/') => self.gap(2).is_none(),
            3 if self.word(0).contains('/') => false,
            _ => is_digits(self.word(index - 1)) && self.gap(index) <= self.gap(1),
        };
        is_signed(index) || !is_in_list
    }
}
