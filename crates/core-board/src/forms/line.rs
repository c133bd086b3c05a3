//! One line: a position, and perhaps further fields that start with its score.

use super::fields::{Fields, enclosed_length, quoted_length, without_comment};
use super::notations;
use super::options::Options;
use super::reading::{Claim, Form, Reading};
use super::remark::{ReadError, Remark, excerpt};
use crate::moves::{has_only_numbers, is_digits, words};

/// A position, and what may be its score.
struct Row {
    reading: Reading,
    /// How many words the position has.
    words: usize,
}

pub(super) fn read(line: &str, options: Options) -> Result<Reading, ReadError> {
    let line = without_comment(line.trim());
    let fields = Fields::of(line);
    let row = row(&fields, options);
    let is_all_digits = has_only_numbers(line);
    match row {
        Some(row) if is_all_digits => Ok(choose(row, &fields, options)),
        // The moves after a FEN may be numbers with separators.
        Some(row) if row.reading.form == Form::Fen => read_field(line, options).or(Ok(row.reading)),
        Some(row) => Ok(row.reading),
        // `4453 55` may be two positions, or have a wrong score.
        None if fields.is_pair() && !options.joins_numbers && is_all_digits => {
            Err(no_score(&fields, options))
        }
        None => read_field(fields.without_empty_ones(), options)
            .map_err(|error| blame(&fields, error, options)),
    }
}

/// The position that is all of `text`, in quotes or not.
pub(super) fn read_field(text: &str, options: Options) -> Result<Reading, ReadError> {
    let text = text.trim();
    let reading = match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(inside) if quoted_length(text) == Some(text.len()) => {
            return read_field(&inside.replace("\"\"", "\""), options);
        }
        _ => notations::read(text, options)?,
    };
    let has_groups = || (2..reading.game.moves().len()).contains(&words(text).count());
    // An object has the form of its field of moves, but its other words are no groups of those.
    let is_list = reading.form == Form::Moves && !text.starts_with('{');
    let is_joined = is_list && !is_digits(text) && has_groups();
    let note = is_joined.then(|| as_one_game(text, &reading));
    Ok(reading.noting(note))
}

fn as_one_game(text: &str, reading: &Reading) -> Remark {
    let (text, game) = (excerpt(text), &reading.game);
    Remark::new(format_args!(
        "{text} was read as one game, {game}; for a part of it, give that alone"
    ))
}

/// Decides between `row` and all its digits as moves.
fn choose(row: Row, fields: &Fields<'_>, options: Options) -> Reading {
    let is_benchmark_line = fields.is_pair() && !options.joins_numbers;
    let is_one_move = row.reading.game.moves().len() == 1;
    if is_benchmark_line && !is_one_move {
        return row.reading;
    }
    let Ok(joined) = notations::read(fields.line, options) else { return row.reading };
    if is_benchmark_line {
        let (line, game, score) = (excerpt(fields.line), &joined.game, fields.word(1));
        let note = format!(
            "{line} was read as the move {} with the score {score}; for moves alone, write {game}",
            fields.word(0)
        );
        return row.reading.noting([Remark::new(note)]);
    }
    if options.joins_numbers || row.words > 1 || fields.are_even_groups(fields.count()) {
        let is_plain = options.joins_numbers && joined.game.moves().len() == fields.count();
        let note = (!is_plain).then(|| as_one_game(fields.line, &joined));
        return joined.noting(note);
    }
    let note = "the first field was read as the moves, and the next as their score; if all are moves, write them without separators";
    row.reading.noting([Remark::general(note)])
}

/// The longest position that a score follows.
fn row(fields: &Fields<'_>, options: Options) -> Option<Row> {
    let ends = fields.possible_scores();
    let row = |words| {
        let mut reading = read_field(fields.first(words), options).ok()?;
        reading.claim = Some(Claim::parse_score(fields.word(words), reading.game.variant())?);
        Some(Row { reading, words })
    };
    // Digits would go on through the score and the further fields.
    if is_digits(fields.word(0)) {
        ends.filter(|&end| end == 1 || fields.are_even_groups(end)).find_map(row)
    } else {
        ends.rev().find_map(row)
    }
}

/// The error of a line whose second word should be its score.
fn no_score(fields: &Fields<'_>, options: Options) -> ReadError {
    let most = match read_field(fields.word(0), options) {
        Ok(reading) => reading.game.variant().top_score(),
        Err(error) => return error,
    };
    let text = format!(
        "the second field is {}, not a score from -{most} to {most}; write moves without spaces, like 4453",
        excerpt(fields.word(1))
    );
    Remark::new(text).against(Form::Row)
}

/// The `error` of the whole line, unless its first word is a position by itself.
fn blame(fields: &Fields<'_>, error: ReadError, options: Options) -> ReadError {
    let (first, is_spaced_moves) = (fields.word(0), fields.is_one_move(0) && fields.is_one_move(1));
    let is_whole = (is_digits(first) && !is_spaced_moves) || enclosed_length(first).is_some();
    let has_more = fields.count() > 1 && !has_only_numbers(fields.line);
    let is_other_form = matches!(error.form, Some(Form::Uci | Form::Json));
    if is_whole && has_more && !is_other_form { no_score(fields, options) } else { error }
}
