//! One line: a position, and perhaps further fields that start with its score.

use std::ops::Range;

use super::brackets::{Brackets, start_of_value};
use super::notations;
use super::options::Options;
use super::reading::{Claim, Form, Reading};
use super::remark::{ReadError, Remark, excerpt};
use crate::moves::{has_only_numbers, is_digits, is_separator, words};

/// More than the numbered moves of the longest game have.
const MAX_WORDS: usize = 256;

/// A position, and what may be its score.
struct Row {
    reading: Reading,
    /// How many words the position has.
    words: usize,
}

pub(super) fn read(line: &str, options: Options) -> Result<Reading, ReadError> {
    let line = without_comment(line.trim());
    let fields = Fields::of(line);
    let row = fields.row(options);
    let is_all_digits = has_only_numbers(line);
    match row {
        Some(row) if is_all_digits => Ok(choose(row, &fields, options)),
        // The moves after a FEN may be numbers with separators.
        Some(row) if row.reading.form == Form::Fen => read_field(line, options).or(Ok(row.reading)),
        Some(row) => Ok(row.reading),
        // `4453 55` may be two positions, or have a wrong score.
        None if fields.is_pair() && !options.joins_numbers && is_all_digits => {
            Err(fields.no_score(options))
        }
        None => read_field(fields.without_empty_ones(), options)
            .map_err(|error| fields.blame(error, options)),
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
    let is_joined = reading.form == Form::Moves && !is_digits(text) && has_groups();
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
    if options.joins_numbers || row.words > 1 || fields.are_even_groups(fields.spans.len()) {
        let is_plain = options.joins_numbers && joined.game.moves().len() == fields.spans.len();
        let note = (!is_plain).then(|| as_one_game(fields.line, &joined));
        return joined.noting(note);
    }
    let note = "the first field was read as the moves, and the next as their score; if all are moves, write them without separators";
    row.reading.noting([Remark::general(note)])
}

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
fn enclosed_length(line: &str) -> Option<usize> {
    let value = |_| Brackets::default().scan(line).ok().flatten().unwrap_or(line.len());
    start_of_value(line).map(value).or_else(|| quoted_length(line))
}

/// Within quotes, CSV writes a quote twice.
fn quoted_length(line: &str) -> Option<usize> {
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
struct Fields<'a> {
    line: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Fields<'a> {
    fn of(line: &'a str) -> Self {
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

    fn word(&self, index: usize) -> &'a str {
        self.spans.get(index).map_or("", |span| &self.line[span.clone()])
    }

    /// The text of the first `count` words.
    fn first(&self, count: usize) -> &'a str {
        &self.line[self.spans[0].start..self.spans[count - 1].end]
    }

    fn without_empty_ones(&self) -> &'a str {
        self.line.trim_matches(is_separator)
    }

    /// How strongly the word at `index` is set off from the one before.
    fn gap(&self, index: usize) -> Option<usize> {
        let gap = &self.line[self.spans[index - 1].end..self.spans[index].start];
        [',', ';', '\t'].iter().rposition(|&separator| gap.contains(separator))
    }

    /// Two fields with only white space between them, as in a benchmark's `MOVES SCORE`.
    fn is_pair(&self) -> bool {
        self.spans.len() == 2 && !self.line.contains([',', ';'])
    }

    fn is_one_move(&self, index: usize) -> bool {
        matches!(self.word(index).as_bytes(), [b'0'..=b'9'] | b"10")
    }

    /// Whether the first `count` words are moves in groups, as `44 53 62 3` and `7,2` are, and
    /// `445,5` and `4453 2 1537` are not.
    fn are_even_groups(&self, count: usize) -> bool {
        let size = |index| if self.is_one_move(index) { 1 } else { self.word(index).len() };
        let last = count - 1;
        size(1) == size(0) && (2..last).all(|index| size(index) == size(0)) && size(last) <= size(0)
    }

    /// Whether the number at `index` is set apart from a list of moves such as `4,4,5,9`, in which
    /// a wrong move must not pass for a score.
    fn may_be_score(&self, index: usize) -> bool {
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

    /// The longest position that a score follows.
    fn row(&self, options: Options) -> Option<Row> {
        let is_number =
            |index: &usize| self.word(*index).contains(|symbol: char| symbol.is_ascii_digit());
        let ends = (1..self.spans.len()).filter(is_number).filter(|&end| self.may_be_score(end));
        let row = |words| {
            let mut reading = read_field(self.first(words), options).ok()?;
            reading.claim = Some(Claim::parse_score(self.word(words), reading.game.variant())?);
            Some(Row { reading, words })
        };
        // Digits would go on through the score and the further fields.
        if is_digits(self.word(0)) {
            ends.filter(|&end| end == 1 || self.are_even_groups(end)).find_map(row)
        } else {
            ends.rev().find_map(row)
        }
    }

    fn no_score(&self, options: Options) -> ReadError {
        let reading = match read_field(self.word(0), options) {
            Ok(reading) => reading,
            Err(error) => return error,
        };
        let (field, most) = (excerpt(self.word(1)), reading.game.variant().top_score());
        let text = format!(
            "the second field is {field}, not a score from -{most} to {most}; write moves without spaces, like 4453"
        );
        Remark::new(text).against(Form::Row)
    }

    /// The `error` of the whole line, unless its first word is a position by itself.
    fn blame(&self, error: ReadError, options: Options) -> ReadError {
        let first = self.word(0);
        let is_whole = (is_digits(first) && !(self.is_one_move(0) && self.is_one_move(1)))
            || enclosed_length(first).is_some();
        let is_numbers = has_only_numbers(self.line);
        let is_row = self.spans.len() > 1
            && is_whole
            && !is_numbers
            && !matches!(error.form, Some(Form::Uci | Form::Json));
        if is_row { self.no_score(options) } else { error }
    }
}
