//! Reads one line that is not under a header: a position, perhaps followed by its score and by
//! further fields, which are ignored.
//!
//! The difficulty is that moves and scores are both numbers. `4453 2` is a position with a score,
//! `4 4 5 3` is four moves, and `7 2` could be either. The line is first tried as a position with a
//! score, and then as a position alone. Where both are plausible, the reading gets a note.

use super::error::ReadError;
use super::form::Form;
use super::options::Options;
use super::position::{self, joined_moves_note};
use super::reading::{Claim, Reading};
use super::remark::{Remark, excerpt};
use super::syntax::line_words::{LineWords, enclosed_length, without_comment};
use crate::words::{has_only_numbers, is_digits, is_separator};

/// The start of a line, read as a position with its score.
struct ScoredPosition {
    reading: Reading,
    /// The number of words before the score.
    position_words: usize,
}

/// Reads the position in `line`, with the score that follows it as its claim.
pub(super) fn read(line: &str, options: Options) -> Result<Reading, ReadError> {
    let line = without_comment(line.trim());
    let words = LineWords::split(line);
    let is_all_numbers = has_only_numbers(line);

    match find_scored_position(&words, options) {
        Some(scored) if is_all_numbers => Ok(choose_score_or_moves(scored, &words, options)),
        // What looks like a score after a FEN may be one of its moves, written with separators.
        Some(scored) if scored.reading.form == Form::Fen => {
            Ok(position::read_field(line, options).unwrap_or(scored.reading))
        }
        Some(scored) => Ok(scored.reading),
        // `4453 55` may be two positions or have a wrong score, so it is not joined into one game.
        None if is_all_numbers && is_benchmark_line(&words, options) => {
            Err(bad_score_error(&words, options))
        }
        None => match position::read_field(line.trim_matches(is_separator), options) {
            Err(error) if is_bad_score_likelier(&words, &error) => {
                Err(bad_score_error(&words, options))
            }
            result => result,
        },
    }
}

/// Whether the line is to be taken as the `MOVES SCORE` of a solver's benchmark files.
fn is_benchmark_line(words: &LineWords<'_>, options: Options) -> bool {
    words.is_space_separated_pair() && !options.joins_numbers
}

/// Finds a word that is a valid score, and that has a valid position before it.
fn find_scored_position(words: &LineWords<'_>, options: Options) -> Option<ScoredPosition> {
    let read_with_score_at = |index| {
        let mut reading = position::read_field(words.text_before(index), options).ok()?;
        let score = Claim::parse_score(words.word(index), reading.game.variant())?;
        reading.claim = Some(score);
        Some(ScoredPosition { reading, position_words: index })
    };

    let candidates = words.score_candidates();
    if is_digits(words.word(0)) {
        // A list of digits would run on through the score and the further fields, so the shortest
        // position is taken.
        candidates
            .filter(|&index| index == 1 || words.starts_with_equal_groups(index))
            .find_map(read_with_score_at)
    } else {
        // Other notations have numbers of their own, so the longest position is taken.
        candidates.rev().find_map(read_with_score_at)
    }
}

/// For a line of only numbers, decides between `scored` and reading every number as moves.
fn choose_score_or_moves(
    scored: ScoredPosition,
    words: &LineWords<'_>,
    options: Options,
) -> Reading {
    // `4453 2` is plainly a position and its score. `7 2` is read so too, but needs a note.
    let is_benchmark_line = is_benchmark_line(words, options);
    if is_benchmark_line && scored.reading.game.moves().len() != 1 {
        return scored.reading;
    }
    let Ok(joined) = position::read(words.line, options) else {
        return scored.reading;
    };
    if is_benchmark_line {
        let note = format!(
            "{} was read as the move {} with the score {}; for moves alone, write {}",
            excerpt(words.line),
            words.word(0),
            words.word(1),
            joined.game
        );
        return scored.reading.with_note(Remark::new(note));
    }

    let prefers_moves = options.joins_numbers
        || scored.position_words > 1
        || words.starts_with_equal_groups(words.count());
    if !prefers_moves {
        let note = "the first field was read as the moves, and the next as their score; \
                    if all are moves, write them without separators";
        return scored.reading.with_note(Remark::once_per_input(note));
    }

    let is_one_move_per_word = joined.game.moves().len() == words.count();
    if options.joins_numbers && is_one_move_per_word {
        return joined;
    }
    let note = joined_moves_note(words.line, &joined);
    joined.with_note(note)
}

/// Whether a line that failed as one position with `error` is more likely a position in its first
/// word followed by a bad score, as `4453,Alice` is.
fn is_bad_score_likelier(words: &LineWords<'_>, error: &ReadError) -> bool {
    let first = words.word(0);
    let is_separated_moves = words.is_single_move(0) && words.is_single_move(1);
    let is_first_a_whole_position =
        (is_digits(first) && !is_separated_moves) || enclosed_length(first).is_some();
    let has_other_text = words.count() > 1 && !has_only_numbers(words.line);
    let is_uci_or_json = matches!(error.form, Some(Form::Uci | Form::Json));
    is_first_a_whole_position && has_other_text && !is_uci_or_json
}

/// Returns the error of a line whose second word should be its score. If the first word is no
/// position either, that is the error.
pub(super) fn bad_score_error(words: &LineWords<'_>, options: Options) -> ReadError {
    let top_score = match position::read_field(words.word(0), options) {
        Ok(reading) => reading.game.variant().top_score(),
        Err(error) => return error,
    };
    let message = format!(
        "the second field is {}, not a score from -{top_score} to {top_score}; \
         write moves without spaces, like 4453",
        excerpt(words.word(1))
    );
    ReadError::new(Form::Row, Remark::new(message))
}
