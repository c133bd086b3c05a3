//! Reads one line after another, and keeps what carries over between them: the layout of the
//! input, and the notes that have been given or are still due.

use super::line_shape::{has_only_column_names, is_comment, is_prose, is_tag_pair};
use super::number_layout::{NumberLayout, numbers_in};
use super::table::TableLayout;
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::line;
use crate::forms::options::Options;
use crate::forms::reading::{Claim, Reading};
use crate::forms::remark::{Remark, excerpt};
use crate::forms::syntax::line_words::without_comment;
use crate::words::is_separator;

/// The most notes that are remembered as given. It is enough for a note on each size of board.
const MAX_GIVEN_NOTES: usize = 256;

/// So many lines of one move each, at the start of the input, get a note.
const SINGLE_MOVES_FOR_NOTE: usize = 3;

/// The state that a document or a pipe keeps from one line to the next.
#[derive(Debug)]
pub(super) struct LineReader {
    pub options: Options,
    /// The table of the latest header that named a column of positions.
    pub table: Option<TableLayout>,
    /// A first line that may be a header with unknown names. The next line shows whether it is.
    possible_table: Option<TableLayout>,
    /// The layout that a document has chosen by looking ahead. It holds for all lines.
    pub chosen_layout: Option<NumberLayout>,
    /// Otherwise, the fields that an earlier line has shown. A program may ask a pipe in several
    /// forms, so they hold only for the lines that have as many.
    seen_fields: Option<NumberLayout>,
    pub has_read_position: bool,
    /// How many lines have each had a single move, or `None` once a line has had anything else.
    single_moves: Option<usize>,
    /// Notes about skipped lines, which the next position will carry.
    pub pending_notes: Vec<Remark>,
    /// The once-per-input notes that an earlier position has carried.
    given_notes: Vec<Remark>,
}

/// What a line turned out to hold.
pub(super) enum LineContent {
    /// A blank line, a comment, or a row without a position.
    Nothing,
    Header,
    /// A position, or a failed attempt at one.
    Position(Result<Reading, ReadError>),
}

impl LineReader {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            table: None,
            possible_table: None,
            chosen_layout: None,
            seen_fields: None,
            has_read_position: false,
            single_moves: Some(0),
            pending_notes: Vec::new(),
            given_notes: Vec::new(),
        }
    }

    /// Reads `line`, as a row if there is a table. A line that fails may be a header, which is then
    /// remembered. The caller passes a reading through [`LineReader::finish_reading`].
    pub fn read(&mut self, line: &str) -> LineContent {
        if self.is_skipped(line) {
            return LineContent::Nothing;
        }
        self.settle_table(line);
        let result = match &mut self.table {
            Some(table) => table.read_row(line, self.options),
            None => Some(self.read_without_header(line)),
        };
        let error = match result {
            None => return LineContent::Nothing,
            Some(Ok(reading)) => return LineContent::Position(Ok(reading)),
            Some(Err(error)) => error,
        };

        if self.accept_header(line, &error) {
            return LineContent::Header;
        }
        if without_comment(line).contains([char::REPLACEMENT_CHARACTER, '\0']) {
            let not_text = ReadError::without_form("the line is not valid UTF-8 text");
            return LineContent::Position(Err(ReadError { id: error.id, ..not_text }));
        }
        LineContent::Position(Err(error))
    }

    /// Decides a table's layout if `line` is its first row, and notes any choice that was made.
    fn settle_table(&mut self, line: &str) {
        if let Some(mut table) = self.possible_table.take()
            && !self.has_read_position
            && table.is_confirmed_by(line)
        {
            self.table = Some(table);
        }
        if let Some(table) = &mut self.table
            && let Some(note) = table.settle(line, self.options)
        {
            // This replaces any note that says that the first column is read.
            self.pending_notes = vec![note];
        }
    }

    fn read_without_header(&mut self, line: &str) -> Result<Reading, ReadError> {
        let options = self.options;
        let Some(words) = numbers_in(line) else { return line::read(line, options) };
        if let Some(layout) = self.chosen_layout {
            return layout
                .read(&words, options)
                .unwrap_or_else(|| layout.read_misfit(&words, options));
        }

        if self.seen_fields.is_none() {
            let layout = NumberLayout::shown_by(&words, options);
            self.seen_fields =
                layout.filter(|layout| matches!(layout, NumberLayout::Fields { .. }));
        }
        let reading = self.seen_fields.and_then(|layout| layout.read(&words, options));
        reading.unwrap_or_else(|| line::read(line, options))
    }

    /// Gives a note if the input may be one game with a move on each line, as OpenSpiel writes it.
    fn watch_for_single_moves(&mut self, reading: &mut Reading) {
        let is_single_move = self.table.is_none()
            && reading.form == Form::Moves
            && reading.claim.is_none()
            && reading.game.moves().len() == 1;
        self.single_moves = self.single_moves.filter(|_| is_single_move).map(|count| count + 1);
        if self.single_moves == Some(SINGLE_MOVES_FOR_NOTE) {
            reading.notes.push(Remark::new(
                "each line was read as a position of one move; \
                 if they are the moves of one game, write them on one line",
            ));
        }
    }

    /// Records that a position has been read, and settles its notes: it gains the pending ones, and
    /// loses those that have been given already.
    pub fn finish_reading(&mut self, mut reading: Reading) -> Reading {
        self.has_read_position = true;
        self.watch_for_single_moves(&mut reading);

        reading.notes.retain(|note| !self.given_notes.contains(note));
        for note in &reading.notes {
            if note.is_once_per_input && self.given_notes.len() < MAX_GIVEN_NOTES {
                self.given_notes.push(note.clone());
            }
        }

        // The pending notes are about earlier lines, so they go first.
        reading.notes.splice(..0, self.pending_notes.drain(..));
        reading
    }

    /// Whether `line`, which failed with `error`, may be a title above the positions.
    pub fn may_be_title(&self, line: &str, error: &ReadError) -> bool {
        if self.has_read_position || self.table.is_some() {
            return false;
        }
        let is_score = |field| Claim::parse_score(field, self.options.variant).is_some();
        let ends_with_score =
            line.rsplit_once([',', ';', '\t']).is_some_and(|(_, last)| is_score(last));
        // A text that no other notation recognises fails as moves.
        error.form == Some(Form::Moves) && is_prose(line) && !ends_with_score
    }

    /// Whether `line` is blank, a row of empty fields, a comment, a tag or a Markdown code fence.
    fn is_skipped(&self, line: &str) -> bool {
        // Only within a table can the `|---|` under a Markdown header be told from a grid's row.
        let punctuation = if self.table.is_some() { "\"|-:" } else { "\"" };
        let has_no_content = line
            .chars()
            .all(|character| is_separator(character) || punctuation.contains(character));
        // `""` alone is an empty position, which is an error.
        let is_empty_row = has_no_content && line.trim() != "\"\"";
        is_empty_row
            || is_comment(line.trim_start())
            || is_tag_pair(line)
            || line.starts_with("```")
    }

    /// Takes `line`, which failed with `error`, as a header if it is one. Returns whether it did.
    fn accept_header(&mut self, line: &str, error: &ReadError) -> bool {
        if matches!(error.form, Some(Form::Json | Form::Episode)) {
            return false;
        }
        if let Some(table) = TableLayout::from_header(line)
            && self.may_start_table(&table)
        {
            self.pending_notes.clear();
            self.table = Some(table);
            return true;
        }

        // A first header with unknown names is skipped. If its rows do not have its fields, they
        // are read as plain lines.
        let is_first =
            !self.has_read_position && self.table.is_none() && self.pending_notes.is_empty();
        if is_first && error.form != Some(Form::Uci) && has_only_column_names(line, self.options) {
            self.pending_notes.push(Remark::new(format!(
                "{} was skipped as a header, and the first column was read; \
                 to read another, call that moves",
                excerpt(line)
            )));
            self.possible_table = TableLayout::from_unknown_names(line);
            return true;
        }
        false
    }

    /// A header comes before all positions, or again where two tables were joined. There, its
    /// column of positions must have as likely a name as before, so that a bad row which happens to
    /// hold a word such as `game` does not pass for a header.
    fn may_start_table(&self, new: &TableLayout) -> bool {
        match &self.table {
            Some(current) => new.position_name_rank <= current.position_name_rank,
            None => !self.has_read_position,
        }
    }
}
