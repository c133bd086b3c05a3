//! A table with a header, which says where the position is.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fields::without_comment;
use super::line;
use super::options::Options;
use super::reading::{Form, Reading};
use super::record::{self, POSITION_NAMES, Record};
use super::remark::{ReadError, Remark};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

#[derive(Debug)]
pub(super) struct Table {
    names: Vec<String>,
    /// Without one, white space separates the fields.
    csv: Option<Box<csv_core::Reader>>,
    /// The place in [`POSITION_NAMES`] of the column that is read.
    pub rank: usize,
}

impl Table {
    /// The table that `line` is the header of, if that names a column of positions.
    pub fn under(line: &str) -> Option<Self> {
        let separators =
            [b'\t', b';', b',', b'|'].into_iter().filter(|byte| line.as_bytes().contains(byte));
        separators.map(Some).chain([None]).find_map(|separator| {
            let csv = separator.map(|byte| Box::new(ReaderBuilder::new().delimiter(byte).build()));
            let mut table = Self { names: Vec::new(), csv, rank: 0 };
            let plain = |name: String| name.trim_matches('"').to_lowercase().replace('_', " ");
            table.names = table.fields(line)?.into_iter().map(plain).collect();
            table.rank = POSITION_NAMES.iter().position(|name| table.column(name).is_some())?;
            // Otherwise any sentence about moves would be a header.
            let is_sure =
                separator.is_some() || table.names.len() == 1 || table.column("score").is_some();
            is_sure.then_some(table)
        })
    }

    /// Whether `text` ends within quotes, so that its row goes on in the next line.
    pub fn is_open(&mut self, text: &str) -> bool {
        text.contains('"') && self.fields(text).is_none()
    }

    /// The position in a row, or `None` for a row of totals, or with only a remark further right.
    pub fn read(&mut self, text: &str, options: Options) -> Option<Result<Reading, ReadError>> {
        let wrong = |text| Some(Err(Remark::new(text).against(Form::Row)));
        let Some(fields) = self.fields(text) else { return wrong("a quote is not closed".into()) };
        let (found, wanted) = (fields.len(), self.names.len());
        let column = self.column(POSITION_NAMES[self.rank])?;
        // A position with the separator in it, or a row that has another.
        if column == 0 && (found > wanted || found == 1) {
            return Some(line::read(text, options));
        }
        if found > wanted {
            return wrong(format!("it has {found} fields, and the header {wanted}"));
        }
        let first = fields.iter().find(|field| !field.is_empty())?;
        if ["total", "sum"].iter().any(|word| first.eq_ignore_ascii_case(word)) {
            return None;
        }
        let is_remark = fields.iter().take(column + 1).all(String::is_empty);
        let row = Row { table: self, fields };
        if is_remark && row.field("score").is_none() {
            return None;
        }
        Some(record::read(&row, Form::Row, options, |options| {
            let text = || line::read_field("", options);
            record::read_position(&row, options).unwrap_or_else(text)
        }))
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    /// The fields of `text` up to the last that is not empty, or `None` if it ends within quotes.
    fn fields(&mut self, text: &str) -> Option<Vec<String>> {
        let Some(csv) = &mut self.csv else {
            let words = without_comment(text).split_whitespace();
            return Some(words.take(MAX_COLUMNS).map(String::from).collect());
        };
        csv.reset();
        let ended = format!("{}\n", text.trim_start_matches(' '));
        let (mut input, mut field, mut fields) =
            (ended.as_bytes(), vec![0; ended.len()], Vec::new());
        while fields.len() < MAX_COLUMNS {
            let (ReadFieldResult::Field { record_end }, read, written) =
                csv.read_field(input, &mut field)
            else {
                return None;
            };
            fields.push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
            // Quotes only count at the very start of a field.
            input = &input[read..];
            while let [b' ', rest @ ..] = input {
                input = rest;
            }
            if record_end {
                break;
            }
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        Some(fields)
    }
}

struct Row<'a> {
    table: &'a Table,
    fields: Vec<String>,
}

impl Record for Row<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let field = self.fields.get(self.table.column(name)?).map_or("", String::as_str);
        // An empty position is an error, where an empty size is the usual one.
        (!field.is_empty() || POSITION_NAMES.contains(&name)).then_some(field.into())
    }

    fn id(&self) -> Option<String> {
        serde_json::to_string(&self.field("id")?).ok()
    }
}
