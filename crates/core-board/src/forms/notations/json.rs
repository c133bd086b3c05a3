//! Reads an object in JSON, or as Python prints it.
//!
//! The object holds its position in one of three ways, which are tried in this order: a ConnectX
//! `board` as a list of cells, the `steps` of a Kaggle episode, or a text field such as `moves`.
//! ConnectX is Kaggle's Connect Four competition, and an episode is its log of one game.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{cells, episode, marked_board};
use crate::forms::error::ReadError;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::record::{self, FieldReader, NamedFields};
use crate::forms::remark::Remark;
use crate::forms::syntax::brackets::BracketScanner;
use crate::forms::syntax::python;
use crate::{Board, Variant};

/// The nested objects whose fields count as fields of the outer object, as ConnectX has them.
const FLATTENED_OBJECTS: [&str; 2] = ["observation", "configuration"];

/// The fields of an object. Their values stay unparsed until they are needed, so that a large log
/// beside the board costs no memory.
struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        for name in FLATTENED_OBJECTS {
            let Some(nested) = fields.get(name) else { continue };
            let nested_fields: BTreeMap<String, &RawValue> =
                serde_json::from_str(nested.get()).unwrap_or_default();
            // A field of the outer object wins over a nested one of the same name.
            for (key, value) in nested_fields {
                fields.entry(key).or_insert(value);
            }
        }
        Ok(Self(fields))
    }

    /// Returns the JSON of the field `name`.
    fn raw_field(&self, name: &str) -> Option<&'a str> {
        self.0.get(name).map(|value| value.get())
    }

    /// Returns the JSON of the field `name`, if it is a list.
    fn list_field(&self, name: &str) -> Option<&'a str> {
        self.raw_field(name).filter(|json| json.starts_with('['))
    }
}

impl NamedFields for Object<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let json = self.raw_field(name)?;
        if json.starts_with(['[', '{']) || json == "null" {
            return None;
        }
        // A string loses its quotes and escapes. A number is taken as it is written.
        match serde_json::from_str::<String>(json) {
            Ok(text) => Some(Cow::Owned(text)),
            Err(_) => Some(Cow::Borrowed(json)),
        }
    }

    fn id(&self) -> Option<String> {
        self.raw_field("id").map(String::from)
    }
}

/// Reads the object that is all of `text`. `read_field` reads a position that it holds as text.
pub(crate) fn read(
    text: &str,
    options: Options,
    read_field: FieldReader,
) -> Result<Reading, ReadError> {
    let json = to_strict_json(text).map_err(json_error)?;
    let object = Object::parse(&json).map_err(syntax_error)?;
    record::read(&object, Form::Json, options, |options| {
        read_position(&object, options, read_field)
    })
}

/// Whether `text` starts as a list of objects does.
pub(crate) fn is_list_of_objects(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('[');
    inside.is_some_and(|inside| inside.trim_start().starts_with('{'))
}

/// Returns the JSON of each item of the list that is all of `text`.
pub(crate) fn split_list(text: &str) -> Result<Vec<String>, ReadError> {
    let json = to_strict_json(text).map_err(json_error)?;
    let items: Vec<&RawValue> = serde_json::from_str(&json).map_err(syntax_error)?;
    Ok(items.into_iter().map(|item| item.get().to_owned()).collect())
}

fn read_position(
    object: &Object<'_>,
    options: Options,
    read_field: FieldReader,
) -> Result<Reading, ReadError> {
    if let Some(board) = object.list_field("board") {
        return read_connectx_board(board, object, options.variant).map_err(json_error);
    }
    if let Some(steps) = object.list_field("steps") {
        let result = episode::read(steps, options.variant);
        return result.map_err(|remark| ReadError::new(Form::Episode, remark));
    }
    if let Some(result) = record::read_position_field(object, options, read_field) {
        return result;
    }
    Err(json_error(Remark::new(
        r#"the object needs a "board" as a list of cells, "moves" as text, or an episode's "steps""#,
    )))
}

/// Reads the list `board`, and checks it against any field `mark` of its `object`.
fn read_connectx_board(
    board: &str,
    object: &Object<'_>,
    variant: Variant,
) -> Result<Reading, Remark> {
    let cells = cells::read_connectx(board, variant)?;
    let reading = marked_board::read_either_way_up(Form::Cells, variant, &cells)?;
    if let Some(mark) = object.field("mark") {
        check_mark(&mark, reading.game.position())?;
    }
    Ok(reading)
}

/// Checks that `mark`, which is 1 or 2 in ConnectX, names the player to move on `board`. Once the
/// game is over, any mark is accepted.
fn check_mark(mark: &str, board: Board) -> Result<(), Remark> {
    let stated = record::parse_whole_number(mark);
    let expected = board.mover().index() as u32 + 1;
    if stated == Some(expected) || board.outcome().is_some() {
        return Ok(());
    }

    let mut message = format!(r#"by the discs on the board, "mark" must be {expected}"#);
    if stated == Some(1) {
        message.push_str(
            "; a stored Kaggle episode keeps the board with its first agent, whose mark is always \
             1, so give the whole episode or leave the mark out",
        );
    }
    Err(Remark::new(message))
}

/// Checks that `text` is no more than one value, and translates it from Python unless it is JSON.
fn to_strict_json(text: &str) -> Result<Cow<'_, str>, Remark> {
    let end = BracketScanner::default().scan(text)?.unwrap_or(text.len());
    if !text[end..].trim().is_empty() {
        return Err(Remark::new("text follows its end; give one position at a time"));
    }
    if serde_json::from_str::<&RawValue>(text).is_ok() {
        Ok(Cow::Borrowed(text))
    } else {
        Ok(Cow::Owned(python::to_json(text)))
    }
}

fn json_error(remark: Remark) -> ReadError {
    ReadError::new(Form::Json, remark)
}

/// Rewords the parser's `error`. The parser counts lines from the start of the value, so its line
/// number must not pass for one of the file.
fn syntax_error(error: serde_json::Error) -> ReadError {
    let parser_message = error.to_string();
    let cause = match parser_message.rsplit_once(" at line ") {
        Some((cause, _)) => cause,
        None => &parser_message,
    };
    let mut message = format!("{cause}, at character {}", error.column());
    if error.line() > 1 {
        message.push_str(&format!(" of its line {}", error.line()));
    }
    json_error(Remark::new(message))
}
