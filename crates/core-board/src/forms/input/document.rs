//! A whole text, in which a position may take several lines.

use std::collections::VecDeque;

use super::grid;
use super::lookahead::Lookahead;
use super::notations;
use super::options::Options;
use super::reading::{Form, Reading};
use super::remark::{ReadError, Remark, excerpt};
use super::rows::{Row, Rows};

/// After so many errors and no position, the document counts as unreadable.
const MAX_ERRORS_AHEAD: usize = 1000;

/// A position or a game of a [`Document`], or why some lines are none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What it is.
    pub reading: Result<Reading, ReadError>,
}

/// An iterator over the positions and games in the lines of a file.
///
/// It gives at least one entry. If no position can be read, that is the only one, and an error. It
/// holds one position's lines at a time.
#[derive(Debug)]
pub struct Document<I> {
    lines: Lookahead<I>,
    rows: Rows,
    /// The rest of a list of objects, and its line.
    objects: (std::vec::IntoIter<String>, usize),
    /// Errors before the first position. Each has its text if it may be a title.
    held: Vec<(Entry, Option<String>)>,
    ready: VecDeque<Entry>,
    has_ended: bool,
}

impl<I: Iterator<Item = String>> Document<I> {
    /// The entries in `lines`, which have no line ends and are read as they are needed.
    pub fn new(lines: I, options: Options) -> Self {
        Self {
            lines: Lookahead::new(lines),
            rows: Rows::new(options),
            objects: Default::default(),
            held: Vec::new(),
            ready: VecDeque::new(),
            has_ended: false,
        }
    }

    /// This document, known to have so many `bytes`. Past [`MAX_DOCUMENT_BYTES`](super::MAX_DOCUMENT_BYTES),
    /// JSON of several lines is then refused before it is read.
    #[must_use]
    pub fn of_size(mut self, bytes: usize) -> Self {
        self.lines.size = bytes;
        self
    }

    /// Reads the next position's lines. Returns `None` at the end.
    fn advance(&mut self) -> Option<()> {
        let options = self.rows.options;
        if let Some(object) = self.objects.0.next() {
            self.add(self.objects.1, notations::read(&object, options), "");
            return Some(());
        }
        let number = self.lines.number + 1;
        if self.rows.table.is_none()
            && let Some(parts) = self.lines.take_grid(options)
        {
            self.add(number, grid::read(parts, options), "");
            return Some(());
        }
        let mut text = self.lines.take()?;
        if let Some(table) = &mut self.rows.table {
            self.lines.finish_row(&mut text, table);
        } else if let Err(remark) = self.lines.finish_value(&mut text) {
            self.add(number, Err(remark.against(Form::Json)), "");
            return None;
        } else {
            self.lines.finish_numbered_moves(&mut text);
        }
        match notations::objects_in_list(&text) {
            Some(Ok(objects)) => self.objects = (objects.into_iter(), number),
            Some(Err(remark)) => self.add(number, Err(remark.against(Form::Json)), ""),
            None => match self.rows.read(&text) {
                Row::Nothing => {}
                Row::Header => self.held.clear(),
                Row::Position(reading) => self.add(number, reading, &text),
            },
        }
        Some(())
    }

    fn add(&mut self, line: usize, reading: Result<Reading, ReadError>, text: &str) {
        match reading {
            Err(error) if !self.rows.has_begun => {
                let is_title = self.rows.may_be_title(text, &error);
                self.held
                    .push((Entry { line, reading: Err(error) }, is_title.then(|| excerpt(text))));
            }
            Err(error) => self.ready.push_back(Entry { line, reading: Err(error) }),
            Ok(reading) => {
                for (entry, title) in self.held.drain(..) {
                    match title {
                        Some(title) => self
                            .rows
                            .untold
                            .push(Remark::new(format_args!("{title} was skipped as a title"))),
                        None => self.ready.push_back(entry),
                    }
                }
                self.ready.push_back(Entry { line, reading: Ok(self.rows.tell(reading)) });
            }
        }
    }

    /// The one error of a document without a position: that of the first line which tried to be one.
    fn only_error(&mut self) -> Entry {
        let nothing = |text| Err(Remark::new(text).against(None));
        let held = std::mem::take(&mut self.held);
        match held.iter().find(|(_, title)| title.is_none()).or(held.first()) {
            Some((entry, None)) => entry.clone(),
            Some((entry, Some(title))) => Entry {
                reading: nothing(format!(
                    "{title} is neither a position nor a header with a column of moves"
                )),
                ..entry.clone()
            },
            None => Entry {
                line: 1,
                reading: nothing("there is no position; write start for the empty board".into()),
            },
        }
    }
}

impl<I: Iterator<Item = String>> Iterator for Document<I> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() && !self.has_ended {
            self.has_ended = self.held.len() >= MAX_ERRORS_AHEAD || self.advance().is_none();
            if self.has_ended && !self.rows.has_begun {
                return Some(self.only_error());
            }
        }
        self.ready.pop_front()
    }
}
