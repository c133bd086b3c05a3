//! Lines of a conversation, each of which is answered before the next comes.

use super::brackets::Brackets;
use super::grid::Part;
use super::notations;
use super::options::Options;
use super::reading::{Form, Reading};
use super::remark::{ReadError, Remark, Remedy};
use super::rows::{Row, Rows};
use crate::moves::has_only_numbers;

/// Reads a position from each line. A form of several lines is an error that asks for a
/// [`Document`](super::Document), and none of its lines passes for a position.
#[derive(Debug)]
pub struct Pipe {
    rows: Rows,
    inside: Option<Inside>,
}

/// The form of several lines that the latest line belonged to.
#[derive(Clone, Copy, Debug)]
enum Inside {
    Value(Form, Brackets),
    /// A grid of this width.
    Grid(usize),
}

impl Pipe {
    /// A reader that has seen no line yet.
    pub fn new(options: Options) -> Self {
        Self { rows: Rows::new(options), inside: None }
    }

    /// The position in the next `line`, or why it has none. It is `None` for a blank line, a
    /// comment, an empty row or a header. The pipe remembers a header, and the notes that it gave.
    pub fn read(&mut self, line: &str) -> Option<Result<Reading, ReadError>> {
        if let Some(form) = self.go_on(line) {
            return Some(Err(ReadError { is_repeat: true, ..several_lines(form) }));
        }
        match self.rows.read(line) {
            Row::Nothing | Row::Header => None,
            Row::Position(Ok(reading)) => Some(Ok(self.rows.tell(reading))),
            Row::Position(Err(error)) => Some(Err(self.explain(line, error))),
        }
    }

    /// The form that `line` goes on with, if it does.
    fn go_on(&mut self, line: &str) -> Option<Form> {
        if line.trim().is_empty() {
            return None;
        }
        match self.inside.take()? {
            Inside::Value(form, mut brackets) if Brackets::goes_on_in(line) => {
                let is_open = matches!(brackets.scan(line), Ok(None));
                self.inside = is_open.then_some(Inside::Value(form, brackets));
                Some(form)
            }
            Inside::Value(..) => None,
            Inside::Grid(width) => match Part::of(line)? {
                Part::Ruler(columns) => (columns == width).then_some(Form::Grid),
                Part::Row(_, marks) if marks.len() != width => None,
                _ => {
                    self.inside = Some(Inside::Grid(width));
                    Some(Form::Grid)
                }
            },
        }
    }

    /// `error`, or a better one if `line` starts a document.
    fn explain(&mut self, line: &str, error: ReadError) -> ReadError {
        if let Some(brackets) = Brackets::opened_by(line) {
            let form = error.form.unwrap_or(Form::Json);
            self.inside = Some(Inside::Value(form, brackets));
            return several_lines(form);
        }
        let usual_width = self.rows.options.variant.columns().len();
        let width = match Part::of(line).filter(|_| self.rows.table.is_none()) {
            Some(ref part @ Part::Row(_, ref marks)) if part.is_sure_row() => Some(marks.len()),
            Some(Part::Ruler(width)) => Some(width),
            Some(Part::Rule) => Some(usual_width),
            _ => None,
        };
        // Moves that count from 0 can look like a row too, and positions may follow them.
        let may_be_moves = has_only_numbers(line);
        let width = width.filter(|_| !may_be_moves || line.contains('0'));
        self.inside =
            width.filter(|&width| !may_be_moves || width == usual_width).map(Inside::Grid);
        if width.is_some() && !may_be_moves {
            return several_lines(Form::Grid);
        }
        let is_document = width.is_some()
            || self.rows.may_be_title(line, &error)
            || notations::objects_in_list(line).is_some();
        let remedy = is_document.then_some(Remedy::ReadAsDocument);
        ReadError { remark: error.remark.with(remedy), ..error }
    }
}

fn several_lines(form: Form) -> ReadError {
    Remark::new("it does not end on this line").with(Remedy::ReadAsDocument).against(form)
}
