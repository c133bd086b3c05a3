//! Which lines of a document belong together.

use super::brackets::Brackets;
use super::grid::Part;
use super::line;
use super::lookahead::Lookahead;
use super::notations::move_number;
use super::options::Options;
use super::remark::Remark;
use super::table::Table;
use crate::Variant;

/// The largest document, unless each of its positions is on one line.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// More lines than a grid, a numbered game or a quoted field has.
const MAX_LINES: usize = 128;
/// A longer row has a quote that was never meant to open a field.
const MAX_ROW_BYTES: usize = 1 << 20;
/// The column numbers, and a rule on either side of them.
const MAX_ABOVE_ROWS: usize = 3;
const MIN_ROWS: usize = *Variant::SIDES.start() as usize;

impl<I: Iterator<Item = String>> Lookahead<I> {
    /// Adds to `text` the lines of the list or the object that it opens. After an error, there is
    /// no telling where the next position starts.
    pub fn finish_value(&mut self, text: &mut String) -> Result<(), Remark> {
        let Some(mut brackets) = Brackets::opened_by(text) else { return Ok(()) };
        let mut expects_more = text.trim_end().ends_with([',', '[', '{', ':']);
        while let Some(line) =
            self.take_if(|line| expects_more || line.starts_with('[') || Brackets::goes_on_in(line))
        {
            if self.size > MAX_DOCUMENT_BYTES {
                let text =
                    "the text is larger than 64 MiB, so it must have each position on one line";
                return Err(Remark::new(text));
            }
            text.extend(["\n", &line]);
            if brackets.scan(&line)?.is_some() {
                break;
            }
            if let Some(last) = line.trim_end().chars().next_back() {
                expects_more = ",[{:".contains(last);
            }
        }
        Ok(())
    }

    /// Adds to `text` the lines that go on with its numbered moves.
    pub fn finish_numbered_moves(&mut self, text: &mut String) {
        let number = |line: &str| move_number(line.trim_start()).map(|(number, _)| number);
        if number(text) == Some(1) {
            let lines = std::iter::from_fn(|| self.take_if(|line| number(line) > Some(1)));
            lines.take(MAX_LINES).for_each(|line| text.extend([" ", &line]));
        }
    }

    /// Adds to `text` the lines of a quoted field that it leaves open. If that never closes, they
    /// stay rows of their own.
    pub fn finish_row(&mut self, text: &mut String, table: &mut Table) {
        if !table.is_open(text) {
            return;
        }
        let mut longer = text.clone();
        for skipped in 0..MAX_LINES {
            let Some(line) = self.peek(skipped).filter(|_| longer.len() < MAX_ROW_BYTES) else {
                return;
            };
            longer.extend(["\n", line]);
            if line.contains('"') && !table.is_open(&longer) {
                self.skip(skipped + 1);
                *text = longer;
                return;
            }
        }
    }

    /// Takes the grid that starts with the next line, if one does. Its top row is no list of moves.
    pub fn take_grid(&mut self, options: Options) -> Option<Vec<Part>> {
        let mut top_row = (0..=MAX_ABOVE_ROWS)
            .map_while(|skipped| Some((skipped, Part::of(self.peek(skipped)?)?)));
        let (skipped, row) = top_row.find(|(_, part)| matches!(part, Part::Row(..)))?;
        if !row.is_sure_row() || line::read_field(self.peek(skipped)?, options).is_ok() {
            return None;
        }
        let mut parts = self.parts_after(0);
        let mut lines = parts.len();
        // A blank line ends a grid, unless the part on either side is too low to be one.
        while lines < MAX_LINES && self.peek(lines).is_some_and(|line| line.trim().is_empty()) {
            let more = self.parts_after(lines + 1);
            if more.is_empty() || (rows(&parts) >= MIN_ROWS && rows(&more) >= MIN_ROWS) {
                break;
            }
            lines += 1 + more.len();
            parts.extend(more);
        }
        if rows(&parts) < MIN_ROWS {
            return None;
        }
        self.skip(lines);
        Some(parts)
    }

    /// The parts of a drawing that come after `skipped` lines, down to a ruler under its rows.
    fn parts_after(&mut self, skipped: usize) -> Vec<Part> {
        let mut parts = Vec::new();
        while parts.len() < MAX_LINES
            && let Some(part) = self.peek(skipped + parts.len()).and_then(Part::of)
        {
            match part {
                Part::Ruler(_) if rows(&parts) > 0 => return [parts, vec![part]].concat(),
                Part::Ruler(_) if matches!(parts[..], [Part::Ruler(_)]) => break,
                part => parts.push(part),
            }
        }
        parts
    }
}

fn rows(parts: &[Part]) -> usize {
    parts.iter().filter(|part| matches!(part, Part::Row(..))).count()
}
