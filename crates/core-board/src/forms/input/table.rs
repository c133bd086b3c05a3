//! Reads the rows of a table, whose header says which column holds the position.
//!
//! The fields are separated as in CSV, by one of several delimiters, or else by white space.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::{Claim, Reading};
use crate::forms::record::{self, NamedFields, POSITION_FIELDS};
use crate::forms::remark::{Remark, excerpt};
use crate::forms::syntax::line_words::without_comment;
use crate::forms::{line, position};
use crate::words::has_only_numbers;

/// The most columns that are read, which is as many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

/// The delimiters of fields, in the order in which they are tried on a header.
const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The rank of the name `game`, which is as often that of a game's number, and of any unknown name.
/// The first row may show that another column has the positions.
const DOUBTFUL_RANK: usize = POSITION_FIELDS.len() - 1;

/// A column with one of these words in its name is likelier to hold moves than a doubtful one.
const WORDS_FOR_MOVES: [&str; 4] = ["history", "opening", "moves", "sequence"];

/// The layout of a table, as its header gives it.
#[derive(Debug)]
pub(super) struct TableLayout {
    column_names: Vec<String>,
    /// The parser for the table's delimiter, or `None` if white space separates the fields.
    csv: Option<Box<csv_core::Reader>>,
    /// The index of the column that holds the position.
    position_column: usize,
    /// The index of that column's name in [`POSITION_FIELDS`]. A lower rank is a likelier name.
    pub position_name_rank: usize,
    /// How the first row has its fields. It is `None` until that row is read.
    row_shape: Option<RowShape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowShape {
    /// Each name of the header has one field.
    AsHeader,
    /// There are more fields than names, since the moves have the delimiter between them.
    SpreadMoves,
}

impl TableLayout {
    /// Returns the table that `line` is the header of, if it names a column of positions.
    pub fn from_header(line: &str) -> Option<Self> {
        for delimiter in DELIMITERS {
            if !line.as_bytes().contains(&delimiter) {
                continue;
            }
            let csv = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
            if let Some(table) = Self::parse_header(line, Some(csv)) {
                return Some(table);
            }
        }

        // Without a delimiter, any sentence about moves would be a header. So the line must be a
        // single name, or also name a column of scores.
        let table = Self::parse_header(line, None)?;
        let is_header = table.column_names.len() == 1 || table.column_index("score").is_some();
        is_header.then_some(table)
    }

    /// Returns the table of a header that has no known name for a column of positions. It returns
    /// `None` if the columns are numbered, as `move1,move2,move3` are, since a row is then one
    /// whole.
    pub fn from_unknown_names(line: &str) -> Option<Self> {
        let delimiter =
            DELIMITERS.into_iter().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let mut csv = Some(Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
        let column_names = names_in(line, csv.as_deref_mut())?;
        if column_names.iter().filter(|name| name.ends_with(char::is_numeric)).count() > 2 {
            return None;
        }
        let position_column = column_names.iter().position(|name| !record::is_other_field(name))?;
        let position_name_rank = DOUBTFUL_RANK;
        Some(Self { column_names, csv, position_column, position_name_rank, row_shape: None })
    }

    /// Splits `line` in one given way, and looks for a column of positions among its names.
    fn parse_header(line: &str, mut csv: Option<Box<csv_core::Reader>>) -> Option<Self> {
        let column_names = names_in(line, csv.as_deref_mut())?;
        for (position_name_rank, wanted) in POSITION_FIELDS.iter().enumerate() {
            if let Some(position_column) = column_names.iter().position(|name| name == wanted) {
                return Some(Self {
                    column_names,
                    csv,
                    position_column,
                    position_name_rank,
                    row_shape: None,
                });
            }
        }
        None
    }

    /// Whether `text` bears out that the line before it was this header of unknown names. It must
    /// have several fields and no more than the header, unless that starts with a known name.
    pub fn is_confirmed_by(&mut self, text: &str) -> bool {
        let fields = split_fields(text, self.csv.as_deref_mut()).unwrap_or_default();
        self.position_column > 0 || (2..=self.column_names.len()).contains(&fields.len())
    }

    /// Decides what the header has left open, if `text` is the first row. Returns a note if that
    /// took a choice between columns.
    pub fn settle(&mut self, text: &str, options: Options) -> Option<Remark> {
        if self.row_shape.is_some() {
            return None;
        }
        let fields = split_fields(text, self.csv.as_deref_mut())?;
        let is_spread = fields.len() > self.column_names.len();
        self.row_shape = Some(if is_spread { RowShape::SpreadMoves } else { RowShape::AsHeader });
        if is_spread || self.position_name_rank != DOUBTFUL_RANK {
            return None;
        }

        let (chosen, is_in_doubt) = self.likeliest_position_column(&fields, options);
        let name = excerpt(&self.column_names[chosen]);
        self.read_positions_from(chosen, &fields, options);
        let note = format!("the column {name} was read; to read another, call that moves");
        is_in_doubt.then(|| Remark::new(note))
    }

    /// Chooses between the presumed column of positions and the others of unknown name, by the
    /// first row's `fields`. It also returns whether the user should hear of the choice.
    fn likeliest_position_column(&self, fields: &[String], options: Options) -> (usize, bool) {
        let field = |column: usize| fields.get(column).map_or("", String::as_str);
        let presumed = field(self.position_column);
        // A column that counts the rows starts with one of these numbers.
        let is_counter = matches!(presumed, "0" | "1");
        let mut is_in_doubt =
            self.position_column > 0 && self.column_names[self.position_column] != "game";

        for (column, name) in self.column_names.iter().enumerate() {
            if column == self.position_column || record::is_other_field(name) {
                continue;
            }
            let is_named_for_moves = WORDS_FOR_MOVES.iter().any(|word| name.contains(word));
            let is_longer_position = field(column).len() > presumed.len()
                && position::read_field(field(column), options).is_ok();
            let signs = [is_counter, is_named_for_moves, is_longer_position];
            // Two of these signs decide for the column, and one is worth a note.
            match signs.into_iter().filter(|&sign| sign).count() {
                0 => {}
                1 => is_in_doubt = true,
                _ => return (column, true),
            }
        }
        (self.position_column, is_in_doubt)
    }

    /// Gives `column` the name that a row is read by. As in a plain line, the column after a first
    /// one of unknown name has the scores, if its field among the first row's `fields` can be one.
    fn read_positions_from(&mut self, column: usize, fields: &[String], options: Options) {
        let is_score = |field: &String| Claim::parse_score(field, options.variant).is_some();
        let has_unnamed_scores = column == 0
            && self.column_names[0] != "game"
            && self.column_index("score").is_none()
            && fields.get(1).is_some_and(is_score)
            && !record::is_other_field(&self.column_names[1]);
        if has_unnamed_scores {
            self.column_names[1] = "score".into();
        }
        self.column_names[self.position_column].clear();
        self.column_names[column] = "game".into();
        self.position_column = column;
    }

    /// Whether `text` ends inside a quoted field, so that its row goes on in the next line.
    pub fn ends_inside_quotes(&mut self, text: &str) -> bool {
        text.contains('"') && split_fields(text, self.csv.as_deref_mut()).is_none()
    }

    /// Reads the position in the row `text`. Returns `None` for a row that is not meant to have
    /// one: an empty row, a row of totals, or a row with only a comment further right.
    pub fn read_row(&mut self, text: &str, options: Options) -> Option<Result<Reading, ReadError>> {
        let Some(fields) = split_fields(text, self.csv.as_deref_mut()) else {
            return Some(Err(ReadError::new(Form::Row, Remark::new("a quote is not closed"))));
        };

        // Too many fields may be a position with the delimiter in it, and a single field may be a
        // row with another delimiter. If the position comes first, both can be read as a plain
        // line.
        let field_count = fields.len();
        let column_count = self.column_names.len();
        if self.position_column == 0 && (field_count > column_count || field_count == 1) {
            let result = line::read(text, options);
            // A row must not join its fields, unless the first row has shown that to be the layout.
            let joins_fields = |reading: &Reading| {
                reading.claim.is_none()
                    && has_only_numbers(text)
                    && reading.game.moves().len() > fields[0].len()
            };
            let has_columns = column_count > 1 && self.row_shape == Some(RowShape::AsHeader);
            if !(has_columns && result.as_ref().is_ok_and(joins_fields)) {
                return Some(result);
            }
        }
        if field_count > column_count {
            let message = format!("it has {field_count} fields, and the header {column_count}");
            return Some(Err(ReadError::new(Form::Row, Remark::new(message))));
        }

        let row = TableRow { table: self, fields };
        if !row.is_meant_as_position() {
            return None;
        }
        Some(record::read(&row, Form::Row, options, |options| row.read_position(options)))
    }

    fn column_index(&self, name: &str) -> Option<usize> {
        self.column_names.iter().position(|column_name| column_name == name)
    }
}

/// Returns the names in the header `line`, in lower case and with spaces in place of underscores.
fn names_in(line: &str, csv: Option<&mut csv_core::Reader>) -> Option<Vec<String>> {
    let normalize = |name: String| name.trim_matches('"').to_lowercase().replace('_', " ");
    Some(split_fields(line, csv)?.into_iter().map(normalize).collect())
}

/// Splits `text` with `csv`, or else at white space. Returns `None` if it ends inside quotes.
fn split_fields(text: &str, csv: Option<&mut csv_core::Reader>) -> Option<Vec<String>> {
    match csv {
        Some(csv) => split_csv_fields(text, csv),
        None => {
            let words = without_comment(text).split_whitespace();
            Some(words.take(MAX_COLUMNS).map(String::from).collect())
        }
    }
}

/// Returns the trimmed fields of `text`, up to the last one that is not empty.
fn split_csv_fields(text: &str, csv: &mut csv_core::Reader) -> Option<Vec<String>> {
    csv.reset();
    // The line end completes the last field, unless that has an open quote.
    let line = format!("{text}\n");
    let mut input = line.as_bytes();
    let mut buffer = vec![0; line.len()];

    let mut fields = Vec::new();
    while fields.len() < MAX_COLUMNS {
        // The parser sees a quote only at the very start of a field, so spaces before it must go.
        while let [b' ', rest @ ..] = input {
            input = rest;
        }
        let (result, bytes_read, bytes_written) = csv.read_field(input, &mut buffer);
        let ReadFieldResult::Field { record_end } = result else { return None };
        fields.push(String::from_utf8_lossy(&buffer[..bytes_written]).trim().to_owned());
        input = &input[bytes_read..];
        if record_end {
            break;
        }
    }

    while fields.last().is_some_and(String::is_empty) {
        fields.pop();
    }
    Some(fields)
}

/// The fields of one row, which the header of its table names.
struct TableRow<'a> {
    table: &'a TableLayout,
    fields: Vec<String>,
}

impl TableRow<'_> {
    /// Whether this row should have a position, so that it is an error if it has none.
    fn is_meant_as_position(&self) -> bool {
        let Some(first_filled) = self.fields.iter().position(|field| !field.is_empty()) else {
            return false;
        };
        let first_field = &self.fields[first_filled];
        let is_totals = ["total", "sum"].iter().any(|word| first_field.eq_ignore_ascii_case(word));
        let is_comment = first_filled > self.table.position_column && self.field("score").is_none();
        !is_totals && !is_comment
    }

    fn read_position(&self, options: Options) -> Result<Reading, ReadError> {
        match record::read_position_field(self, options, position::read_field) {
            Some(result) => result,
            // The header names such a field, so every row has it, even if it is empty.
            None => position::read_field("", options),
        }
    }
}

impl NamedFields for TableRow<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let column = self.table.column_index(name)?;
        let field = self.fields.get(column).map_or("", String::as_str);
        // An empty position is an error, but any other empty field is simply not stated.
        if field.is_empty() && !POSITION_FIELDS.contains(&name) {
            return None;
        }
        Some(Cow::Borrowed(field))
    }

    fn id(&self) -> Option<String> {
        serde_json::to_string(&self.field("id")?).ok()
    }
}
