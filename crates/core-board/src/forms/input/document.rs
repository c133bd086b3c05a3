//! Reads the positions of a whole file, in which a position may take several lines.
//!
//! A line that fails before the first position is not reported at once, because only later lines
//! show what it was. If a header follows, it was a preamble and is dropped. If a position follows,
//! it was a title or a real error. If neither does, the file is something else and gets one error.

use std::collections::VecDeque;

use super::blocks;
use super::line_reader::{LineContent, LineReader};
use super::lookahead::Lookahead;
use super::number_layout::{NumberLayout, numbers_in};
use crate::Player;
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::notations::{grid, json};
use crate::forms::options::Options;
use crate::forms::position;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, excerpt};

/// After this many errors and no position, the document counts as unreadable.
const MAX_LEADING_ERRORS: usize = 1000;

/// How many lines have a say in the layout, if the first does not settle it.
const LINES_FOR_LAYOUT: usize = 200;

/// A position or a game of a [`Document`], or the error of some lines that are neither.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The number of the line where it starts, from 1.
    pub line: usize,
    /// What was read there, or why nothing could be.
    pub reading: Result<Reading, ReadError>,
}

/// An iterator over the positions and games in the lines of a file.
///
/// It gives at least one entry. If no position can be read, that is the only one, and an error. It
/// holds one position's lines at a time.
///
/// ```
/// use core_board::forms::{Document, Options};
///
/// let lines = ["# Openings", "1. d1 d2", "2. e1 c1", "44"].map(String::from);
/// let document = Document::new(lines.into_iter(), Options::default());
/// let names: Vec<_> = document.map(|entry| entry.reading.unwrap().name()).collect();
/// assert_eq!(names, ["4453", "44"]);
/// ```
#[derive(Debug)]
pub struct Document<I> {
    lines: Lookahead<I>,
    line_reader: LineReader,
    /// The items of a JSON list of objects that have yet to be read.
    list_items: VecDeque<String>,
    /// The number of the line where that list starts.
    list_line: usize,
    leading_errors: Vec<LeadingError>,
    /// The entries that have been read, and not yet handed out.
    ready: VecDeque<Entry>,
    has_looked_for_layout: bool,
    has_ended: bool,
}

/// An error before the first position, which is held back until its meaning is clear.
#[derive(Debug)]
struct LeadingError {
    line: usize,
    error: ReadError,
    /// An excerpt of the line, if it may be a title.
    title: Option<String>,
}

impl<I: Iterator<Item = String>> Document<I> {
    /// Returns the entries in `lines`, which have no line ends and are read as they are needed.
    pub fn new(lines: I, options: Options) -> Self {
        Self {
            lines: Lookahead::new(lines),
            line_reader: LineReader::new(options),
            list_items: VecDeque::new(),
            list_line: 0,
            leading_errors: Vec::new(),
            ready: VecDeque::new(),
            has_looked_for_layout: false,
            has_ended: false,
        }
    }

    /// States that the whole document has this many `bytes`. Past
    /// [`MAX_DOCUMENT_BYTES`](super::MAX_DOCUMENT_BYTES), JSON of several lines is then refused
    /// before it is read.
    #[must_use]
    pub fn of_size(mut self, bytes: usize) -> Self {
        self.lines.set_stated_size(bytes);
        self
    }

    /// Reads the next list item, grid or line. It may add entries to `ready`, or set `has_ended`.
    fn advance(&mut self) {
        let options = self.line_reader.options;
        if let Some(item) = self.list_items.pop_front() {
            self.add_result(self.list_line, position::read(&item, options));
            return;
        }

        let line = self.lines.next_line_number();
        if self.line_reader.table.is_none()
            && let Some(grid_lines) = blocks::take_grid(&mut self.lines, options)
        {
            let stated_mover = blocks::take_mover(&mut self.lines);
            let result = grid::read(grid_lines, options);
            self.add_result(line, result.and_then(|grid| check_mover(grid, stated_mover)));
            return;
        }

        self.choose_layout();
        match self.take_text() {
            Ok(Some(text)) => self.read_text(line, &text),
            Ok(None) => self.has_ended = true,
            Err(remark) => {
                self.add_result(line, Err(ReadError::new(Form::Json, remark)));
                self.has_ended = true;
            }
        }
    }

    /// Chooses the layout of lines of numbers, if the next line is the first of them.
    fn choose_layout(&mut self) {
        if self.has_looked_for_layout || self.line_reader.table.is_some() {
            return;
        }
        let options = self.line_reader.options;
        let Some(words) = self.lines.peek(0).and_then(numbers_in) else { return };
        self.has_looked_for_layout = true;
        if let Some(fields @ NumberLayout::Fields { .. }) = NumberLayout::shown_by(&words, options)
        {
            self.line_reader.chosen_layout = Some(fields);
            return;
        }

        let mut layouts = Vec::new();
        for offset in 0..LINES_FOR_LAYOUT {
            let Some(line) = self.lines.peek(offset) else { break };
            layouts.extend(numbers_in(line).and_then(|it| NumberLayout::shown_by(&it, options)));
        }
        self.line_reader.chosen_layout = NumberLayout::commonest(&layouts);
    }

    /// Takes the next line together with the lines that continue it, or returns `None` at the end.
    fn take_text(&mut self) -> Result<Option<String>, Remark> {
        let Some(mut text) = self.lines.take() else { return Ok(None) };
        if let Some(table) = &mut self.line_reader.table {
            blocks::complete_table_row(&mut self.lines, &mut text, table);
        } else {
            blocks::complete_value(&mut self.lines, &mut text)?;
            blocks::complete_numbered_moves(&mut self.lines, &mut text);
        }
        Ok(Some(text))
    }

    /// Reads `text`, which starts on the line with the number `line`.
    fn read_text(&mut self, line: usize, text: &str) {
        if json::is_list_of_objects(text) {
            match json::split_list(text) {
                Ok(items) => {
                    self.list_items = items.into();
                    self.list_line = line;
                }
                Err(error) => self.add_result(line, Err(error)),
            }
            return;
        }

        match self.line_reader.read(text) {
            LineContent::Nothing => {}
            LineContent::Header => self.leading_errors.clear(),
            LineContent::Position(Err(error)) if self.line_reader.may_be_title(text, &error) => {
                self.leading_errors.push(LeadingError { line, error, title: Some(excerpt(text)) });
            }
            LineContent::Position(result) => self.add_result(line, result),
        }
    }

    /// Queues `result` as an entry, or holds it back if it is an error before the first position.
    fn add_result(&mut self, line: usize, result: Result<Reading, ReadError>) {
        match result {
            Ok(reading) => {
                self.release_leading_errors();
                let reading = self.line_reader.finish_reading(reading);
                self.ready.push_back(Entry { line, reading: Ok(reading) });
            }
            Err(error) if self.line_reader.has_read_position => {
                self.ready.push_back(Entry { line, reading: Err(error) });
            }
            Err(error) => self.leading_errors.push(LeadingError { line, error, title: None }),
        }
    }

    /// Turns the titles before the first position into notes on it, and the other errors into
    /// entries.
    fn release_leading_errors(&mut self) {
        for LeadingError { line, error, title } in self.leading_errors.drain(..) {
            match title {
                Some(title) => {
                    let note = Remark::new(format!("{title} was skipped as a title"));
                    self.line_reader.pending_notes.push(note);
                }
                None => self.ready.push_back(Entry { line, reading: Err(error) }),
            }
        }
    }

    /// Returns the one error of a document without a position. The first line that looked like a
    /// position gives it, or else the first title.
    fn unreadable_document_entry(&self) -> Entry {
        if let Some(first) = self.leading_errors.iter().find(|leading| leading.title.is_none()) {
            return Entry { line: first.line, reading: Err(first.error.clone()) };
        }
        if let Some(LeadingError { line, title: Some(title), .. }) = self.leading_errors.first() {
            let message =
                format!("{title} is neither a position nor a header with a column of moves");
            return Entry { line: *line, reading: Err(ReadError::without_form(message)) };
        }
        let message = "there is no position; write start for the empty board";
        Entry { line: 1, reading: Err(ReadError::without_form(message)) }
    }
}

/// Returns the `grid`, unless the line under it has stated another player to move.
fn check_mover(grid: Reading, stated_mover: Option<Player>) -> Result<Reading, ReadError> {
    let position = grid.game.position();
    if position.outcome().is_some() || stated_mover.is_none_or(|mover| mover == position.mover()) {
        return Ok(grid);
    }
    let message = format!(
        "by its discs, player {} is to move, but the line under it names the other; \
         put a blank line before a further position",
        position.mover().index() + 1
    );
    Err(ReadError::new(Form::Grid, Remark::new(message)))
}

impl<I: Iterator<Item = String>> Iterator for Document<I> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() && !self.has_ended {
            if self.leading_errors.len() >= MAX_LEADING_ERRORS {
                self.has_ended = true;
            } else {
                self.advance();
            }
            if self.has_ended && !self.line_reader.has_read_position {
                return Some(self.unreadable_document_entry());
            }
        }
        self.ready.pop_front()
    }
}
