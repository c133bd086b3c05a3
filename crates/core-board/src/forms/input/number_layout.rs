//! The layout of lines of numbers that have no header.
//!
//! Alone, `3344 25 2` could be seven moves, or four moves and two other fields. But a file has one
//! layout, so a line that is clear shows how to read those that are not.

use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::{Claim, Reading};
use crate::forms::remark::Remark;
use crate::forms::syntax::line_words::{LineWords, without_comment};
use crate::forms::{line, position};
use crate::words::{has_only_numbers, is_digits, is_separator};

/// People write moves one by one or in pairs. A longer number is a list of moves by itself.
const MAX_GROUP_SIZE: usize = 2;

/// What the numbers of a line stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberLayout {
    /// A line has so many fields, of which the first is the moves, as in `4453 -2 1537`.
    Fields { count: usize, separator: Option<char> },
    /// A line is only moves, in groups of this size, as in `44 53 62 3`.
    MoveGroups(usize),
}

/// Returns the words of `line` if there are several, and the first is digits. A layout has a say
/// only in such a line.
pub(super) fn numbers_in(line: &str) -> Option<LineWords<'_>> {
    let line = without_comment(line.trim());
    if !line.contains(is_separator) {
        return None;
    }
    let words = LineWords::split(line);
    (words.count() > 1 && is_digits(words.word(0))).then_some(words)
}

impl NumberLayout {
    /// Returns the layout that a line of these `words` shows clearly, if any.
    pub fn shown_by(words: &LineWords<'_>, options: Options) -> Option<Self> {
        let first_length = words.word(0).len();
        if first_length <= MAX_GROUP_SIZE {
            let layout = Self::MoveGroups(first_length);
            return (words.count() > 2 && has_groups_of(first_length, words)).then_some(layout);
        }
        let reading = line::read(words.line, options).ok()?;
        is_first_word_alone(&reading, words).then(|| Self::fields_of(words))
    }

    fn fields_of(words: &LineWords<'_>) -> Self {
        let separator = words.line.chars().find(|&symbol| is_separator(symbol));
        Self::Fields { count: words.count(), separator }
    }

    /// Returns the layout that is most often among `layouts`. A tie goes to the earliest.
    pub fn commonest(layouts: &[Self]) -> Option<Self> {
        let votes = |layout: &Self| layouts.iter().filter(|&other| other == layout).count();
        layouts.iter().copied().rev().max_by_key(votes)
    }

    /// Reads a line of these `words` in this layout, or returns `None` if it has another shape.
    pub fn read(
        self,
        words: &LineWords<'_>,
        options: Options,
    ) -> Option<Result<Reading, ReadError>> {
        match self {
            Self::Fields { .. } if self == Self::fields_of(words) => {
                Some(read_fields(words, options))
            }
            // Longer runs of groups are joined in any case, but two could be a position and a
            // score.
            Self::MoveGroups(size) if words.count() == 2 && has_groups_of(size, words) => {
                Some(position::read_field(words.line.trim_matches(is_separator), options))
            }
            _ => None,
        }
    }

    /// Reads a line whose `words` do not have the shape of this layout. It is an error if it could
    /// only be read by joining what would otherwise be fields.
    pub fn read_misfit(
        self,
        words: &LineWords<'_>,
        options: Options,
    ) -> Result<Reading, ReadError> {
        let reading = line::read(words.line, options)?;
        let is_guess = has_only_numbers(words.line)
            && !is_first_word_alone(&reading, words)
            && !has_groups_of(1, words);
        match self {
            Self::Fields { count, .. } if is_guess => {
                let message = format!("it does not have the {count} fields of the other lines");
                Err(ReadError::new(Form::Row, Remark::new(message)))
            }
            _ => Ok(reading),
        }
    }
}

/// Whether all `words` are numbers of `size` digits, though the last may be shorter.
fn has_groups_of(size: usize, words: &LineWords<'_>) -> bool {
    let last = words.count() - 1;
    has_only_numbers(words.line)
        && (0..last).all(|index| words.word(index).len() == size)
        && words.word(last).len() <= size
}

fn is_first_word_alone(reading: &Reading, words: &LineWords<'_>) -> bool {
    reading.game.moves().len() == words.word(0).len()
}

/// Reads the first of `words` as the moves, and the second as their score if it can be one.
fn read_fields(words: &LineWords<'_>, options: Options) -> Result<Reading, ReadError> {
    if let Ok(reading) = line::read(words.line, options)
        && is_first_word_alone(&reading, words)
    {
        return Ok(reading);
    }

    let mut reading = position::read_field(words.word(0), options)?;
    reading.claim = Claim::parse_score(words.word(1), reading.game.variant());
    if reading.claim.is_some() {
        return Ok(reading);
    }
    if words.count() == 2 {
        return Err(line::bad_score_error(words, options));
    }
    let note = "the first field was read as the moves; the second is not always a score";
    Ok(reading.with_note(Remark::once_per_input(note)))
}
