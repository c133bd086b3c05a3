//! Reads lines that are each answered before the next one comes, as from another program.
//!
//! Without lookahead, a position of several lines cannot be read. The pipe still follows such a
//! position, so that only its first line is reported and no later line passes for a list of moves.

use super::blocks::mover_named_by;
use super::line_reader::{LineContent, LineReader};
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::notations::json;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::remark::{Remark, Remedy};
use crate::forms::syntax::brackets::{BracketScanner, looks_like_inside_of_value};
use crate::forms::syntax::grid_line::GridLine;
use crate::words::has_only_numbers;

/// Reads a position from each line. A form of several lines is an error that asks for a
/// [`Document`](super::Document), and none of its lines passes for a position.
///
/// ```
/// use core_board::forms::{Options, Pipe};
///
/// let mut pipe = Pipe::new(Options::default());
/// assert!(pipe.read("name,moves").is_none());
/// assert_eq!(pipe.read("Ada,4453").unwrap()?.name(), "4453");
/// # Ok::<(), core_board::forms::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Pipe {
    line_reader: LineReader,
    open_block: Option<OpenBlock>,
}

/// A form of several lines that the latest line belonged to, and that may go on.
#[derive(Clone, Copy, Debug)]
enum OpenBlock {
    /// A list or an object whose brackets are not closed yet.
    Value {
        form: Form,
        scanner: BracketScanner,
    },
    Grid {
        width: usize,
    },
}

impl Pipe {
    /// Returns a reader that has seen no line yet.
    pub fn new(options: Options) -> Self {
        Self { line_reader: LineReader::new(options), open_block: None }
    }

    /// Returns the position in the next `line`, or why it has none. Returns `None` for a blank
    /// line, a comment, an empty row or a header. The pipe remembers a header, and the notes that
    /// it gave.
    pub fn read(&mut self, line: &str) -> Option<Result<Reading, ReadError>> {
        if let Some(form) = self.continue_open_block(line) {
            return Some(Err(ReadError { is_repeat: true, ..several_lines_error(form) }));
        }
        match self.line_reader.read(line) {
            LineContent::Nothing | LineContent::Header => None,
            LineContent::Position(Ok(reading)) => {
                Some(Ok(self.line_reader.finish_reading(reading)))
            }
            LineContent::Position(Err(error)) => Some(Err(self.handle_bad_line(line, error))),
        }
    }

    /// Returns the form of the open block if `line` belongs to it. The block is closed if the line
    /// ends it or does not belong to it. A blank line changes nothing.
    fn continue_open_block(&mut self, line: &str) -> Option<Form> {
        if line.trim().is_empty() {
            return None;
        }
        match self.open_block.take()? {
            OpenBlock::Value { form, mut scanner } => {
                if !looks_like_inside_of_value(line) {
                    return None;
                }
                let is_still_open = matches!(scanner.scan(line), Ok(None));
                if is_still_open {
                    self.open_block = Some(OpenBlock::Value { form, scanner });
                }
                Some(form)
            }
            OpenBlock::Grid { .. } if mover_named_by(line).is_some() => Some(Form::Grid),
            OpenBlock::Grid { width } => match GridLine::parse(line)? {
                // Column labels are the last line of a grid.
                GridLine::ColumnLabels { width: labels } => (labels == width).then_some(Form::Grid),
                GridLine::Row(row) if row.marks.len() != width => None,
                GridLine::Row(_) | GridLine::Border => {
                    self.open_block = Some(OpenBlock::Grid { width });
                    Some(Form::Grid)
                }
            },
        }
    }

    /// Opens a block if `line`, which failed with `error`, starts one. Returns the error to report,
    /// which suggests a `Document` if one could read the line.
    fn handle_bad_line(&mut self, line: &str, error: ReadError) -> ReadError {
        if let Some(scanner) = BracketScanner::for_unclosed_value(line) {
            let form = error.form.unwrap_or(Form::Json);
            self.open_block = Some(OpenBlock::Value { form, scanner });
            return several_lines_error(form);
        }

        if let Some(width) = self.width_of_grid_starting_with(line) {
            if !has_only_numbers(line) {
                self.open_block = Some(OpenBlock::Grid { width });
                return several_lines_error(Form::Grid);
            }
            // Digits with a 0 may be a row, but also moves that count from 0, with more positions
            // to follow. So the error stays, and only a row of the expected width opens a block.
            if line.contains('0') {
                if width == self.expected_width() {
                    self.open_block = Some(OpenBlock::Grid { width });
                }
                return suggest_document(error);
            }
        }

        if self.line_reader.may_be_title(line, &error) || json::is_list_of_objects(line) {
            return suggest_document(error);
        }
        error
    }

    /// Returns the width of the grid that `line` could be the first line of. A table has no grids.
    fn width_of_grid_starting_with(&self, line: &str) -> Option<usize> {
        if self.line_reader.table.is_some() {
            return None;
        }
        match GridLine::parse(line)? {
            GridLine::Row(row) => row.is_unmistakable().then_some(row.marks.len()),
            GridLine::ColumnLabels { width } => Some(width),
            GridLine::Border => Some(self.expected_width()),
        }
    }

    fn expected_width(&self) -> usize {
        self.line_reader.options.variant.width() as usize
    }
}

fn several_lines_error(form: Form) -> ReadError {
    suggest_document(ReadError::new(form, Remark::new("it does not end on this line")))
}

fn suggest_document(error: ReadError) -> ReadError {
    ReadError { remark: error.remark.with_remedy(Remedy::ReadAsDocument), ..error }
}
