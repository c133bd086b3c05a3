//! Lines that follow each other: a header holds for those under it, and a note is given once.

use super::fields::without_comment;
use super::line;
use super::options::Options;
use super::reading::{Claim, Form, Reading};
use super::remark::{ReadError, Remark, excerpt};
use super::table::Table;
use crate::moves::{is_separator, words};

/// Enough for a note on each size of board.
const MAX_TOLD: usize = 256;

#[derive(Debug)]
pub(super) struct Rows {
    pub options: Options,
    pub table: Option<Table>,
    /// Whether any position has been read.
    pub has_begun: bool,
    /// Notes on the lines that were passed over, for the next position.
    pub untold: Vec<Remark>,
    told: Vec<Remark>,
}

pub(super) enum Row {
    /// A blank line, a comment or an empty row.
    Nothing,
    Header,
    Position(Result<Reading, ReadError>),
}

impl Rows {
    pub fn new(options: Options) -> Self {
        Self { options, table: None, has_begun: false, untold: Vec::new(), told: Vec::new() }
    }

    fn is_blank(&self, line: &str) -> bool {
        // Only within a table can the rule under a Markdown header be told from a grid's row.
        let frame = if self.table.is_some() { "\"|-:" } else { "\"" };
        // `""` alone is an empty position.
        let is_empty_row = line.trim() != "\"\""
            && line.chars().all(|symbol| is_separator(symbol) || frame.contains(symbol));
        is_empty_row || is_comment(line.trim_start()) || line.starts_with("```")
    }

    pub fn read(&mut self, line: &str) -> Row {
        if self.is_blank(line) {
            return Row::Nothing;
        }
        let reading = match &mut self.table {
            Some(table) => table.read(line, self.options),
            None => Some(line::read(line, self.options)),
        };
        match reading {
            None => Row::Nothing,
            Some(Ok(reading)) => Row::Position(Ok(reading)),
            Some(Err(error)) if self.takes_header(line, &error) => Row::Header,
            Some(Err(error))
                if without_comment(line).contains([char::REPLACEMENT_CHARACTER, '\0']) =>
            {
                let remark = Remark::new("the line is not valid UTF-8 text");
                Row::Position(Err(ReadError { id: error.id, ..remark.against(None) }))
            }
            Some(Err(error)) => Row::Position(Err(error)),
        }
    }

    /// `reading` as it is handed out: with the notes that wait, and without those that are known.
    pub fn tell(&mut self, mut reading: Reading) -> Reading {
        self.has_begun = true;
        reading.notes.retain(|note| !self.told.contains(note));
        let room = MAX_TOLD - self.told.len();
        self.told.extend(reading.notes.iter().filter(|note| note.is_general).take(room).cloned());
        reading.notes.splice(..0, self.untold.drain(..));
        reading
    }

    /// Whether `line`, which has this `error`, may be a title over the positions.
    pub fn may_be_title(&self, line: &str, error: &ReadError) -> bool {
        let is_score = |field| Claim::parse_score(field, self.options.variant).is_some();
        let has_score = line.rsplit_once([',', ';', '\t']).is_some_and(|(_, last)| is_score(last));
        let is_words = error.form == Some(Form::Moves) && is_prose(line) && !has_score;
        is_words && !self.has_begun && self.table.is_none()
    }

    /// A header comes before all positions, or again where two tables were joined. A bad row that
    /// happens to hold a word such as `game` must not pass for one.
    fn takes_header(&mut self, line: &str, error: &ReadError) -> bool {
        if matches!(error.form, Some(Form::Json | Form::Episode)) {
            return false;
        }
        let is_welcome = |new: &Table| match &self.table {
            Some(old) => new.rank <= old.rank,
            None => !self.has_begun,
        };
        if let Some(table) = Table::under(line).filter(is_welcome) {
            self.untold.clear();
            self.table = Some(table);
            return true;
        }
        let is_first = !self.has_begun && self.table.is_none() && self.untold.is_empty();
        let is_header =
            is_first && error.form != Some(Form::Uci) && has_only_names(line, self.options);
        if is_header {
            let note = "was skipped as a header, and the first column was read; to read another, call that moves";
            self.untold.push(Remark::new(format_args!("{} {note}", excerpt(line))));
        }
        is_header
    }
}

/// A spreadsheet has `#` as the name of a column, and in cells that failed.
fn is_comment(line: &str) -> bool {
    const FAILED: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
    let is_header = || line[1..].starts_with([',', ';', '\t']) && Table::under(line).is_some();
    line.starts_with('#') && !FAILED.iter().any(|cell| line.starts_with(cell)) && !is_header()
}

/// Whether `line` has several fields that are each a short name, as the header `Zugfolge;Wert`
/// has, or the UCI data set's `a1,a2,...,class`.
fn has_only_names(line: &str, options: Options) -> bool {
    let names = || {
        line.split([',', ';', '\t'])
            .map(|name| name.trim_matches([' ', '"']))
            .filter(|name| !name.is_empty())
    };
    let is_position = |name| name != "a1" && line::read_field(name, options).is_ok();
    names().nth(1).is_some()
        && names().all(|name| name.starts_with(char::is_alphabetic) && words(name).count() <= 3)
        && names().next_back().is_some_and(is_prose)
        && !names().next().is_some_and(is_position)
}

/// Whether `line` starts with words, and not with moves that have a slip in them.
fn is_prose(line: &str) -> bool {
    let is_foreign =
        |symbol: &char| symbol.is_alphabetic() && !matches!(symbol, 'a'..='j' | 'A'..='J');
    let starts_with_moves =
        words(line).next().is_some_and(|word| word.starts_with(char::is_numeric));
    !starts_with_moves && line.chars().filter(is_foreign).nth(1).is_some()
}
