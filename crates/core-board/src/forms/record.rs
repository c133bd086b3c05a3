//! Reads the named fields of a record: a JSON object, a row under a header, or a link's query.
//!
//! Besides its position, a record may state the rules (`size`, `connect` and others), a `score` and
//! an `id`. Those fields mean the same in every kind of record.

use std::borrow::Cow;

use super::error::ReadError;
use super::form::Form;
use super::options::Options;
use super::reading::{Claim, Reading};
use super::remark::{Remark, excerpt};
use super::syntax::line_words::MAX_POSITION_BYTES;
use crate::Variant;

/// The names of the fields that may hold the position, the likeliest first.
pub(super) const POSITION_FIELDS: [&str; 10] =
    ["moves", "move list", "sequence", "fen", "position", "pos", "board", "link", "url", "game"];

/// Returns whether a field of this `name` is read as something other than a position.
pub(super) fn is_other_field(name: &str) -> bool {
    let board_fields = ["size", "columns", "cols", "width", "rows", "height", "connect", "inarow"];
    name == "id" || name == "score" || board_fields.contains(&name)
}

/// A function that reads a position in any notation from the text of a field.
///
/// JSON is a notation, and its fields hold any notation in turn. Passing this function in keeps
/// that recursion in the module `position`, above both the notations and this module.
pub(super) type FieldReader = fn(&str, Options) -> Result<Reading, ReadError>;

/// A record, whose values are looked up by name.
pub(super) trait NamedFields {
    /// Returns the text or the number in the field `name`, if there is one.
    fn field(&self, name: &str) -> Option<Cow<'_, str>>;

    /// Returns the field `id` as JSON, if there is one.
    fn id(&self) -> Option<String>;
}

/// Calls `read_position` with the rules that `record` states, and adds the record's id and score to
/// the result. `form` is named in an error about those rules.
pub(super) fn read(
    record: &impl NamedFields,
    form: Form,
    options: Options,
    read_position: impl FnOnce(Options) -> Result<Reading, ReadError>,
) -> Result<Reading, ReadError> {
    let result = match with_stated_rules(record, options) {
        Ok(options) => read_position(options),
        Err(remark) => Err(ReadError::new(form, remark)),
    };
    let mut reading = result.map_err(|error| ReadError { id: record.id(), ..error })?;
    reading.id = record.id();

    // An episode has many positions, so one score cannot be about them.
    if let Some(score) = record.field("score")
        && !score.is_empty()
        && reading.form != Form::Episode
    {
        reading.claim = Claim::parse_score(&score, reading.game.variant());
        if reading.claim.is_none() {
            let note =
                format!("{} is no score of this board, and was passed over", excerpt(&score));
            reading.notes.push(Remark::new(note));
        }
    }
    Ok(reading)
}

/// Reads the first of the [`POSITION_FIELDS`] that `record` has, with a note if it has another.
/// Returns `None` if it has none of them.
pub(super) fn read_position_field(
    record: &impl NamedFields,
    options: Options,
    read_field: FieldReader,
) -> Option<Result<Reading, ReadError>> {
    let mut fields = POSITION_FIELDS.iter().filter_map(|name| Some((name, record.field(name)?)));
    let (name, text) = fields.next()?;

    // A field may hold an object, and that object another, so this limit also bounds the recursion.
    if text.len() > MAX_POSITION_BYTES {
        let message = format!("the field {name:?} is too long for a position");
        return Some(Err(ReadError::without_form(message)));
    }

    let mut result = read_field(&text, options);
    if let Ok(reading) = &mut result
        && let Some((other, _)) = fields.next()
    {
        let note = format!("the field {name:?} was read; to read {other:?}, rename that one");
        reading.notes.push(Remark::once_per_input(note));
    }
    Some(result)
}

/// Returns `options` with the variant that `record` states.
///
/// Saved games and links of pegdrop have the fields `size` and `connect`. Kaggle's ConnectX has
/// `columns`, `rows` and `inarow`, which take precedence. What is not stated stays as in `options`.
pub(super) fn with_stated_rules(
    record: &impl NamedFields,
    options: Options,
) -> Result<Options, Remark> {
    let number_or = |name: &str, default: u32| match record.field(name) {
        Some(text) => parse_whole_number(&text)
            .ok_or_else(|| Remark::new(format!("{name:?} must be a small whole number"))),
        None => Ok(default),
    };

    let (width, height) = match record.field("size") {
        // A size without an x is the size of something other than the board.
        Some(size) if size.contains(['x', 'X', '×']) => {
            Variant::parse_size(&size).map_err(Remark::new)?
        }
        _ => options.variant.size(),
    };
    // These names have other uses too, so they count only if they have the number of a side.
    let side = |name| {
        parse_whole_number(&record.field(name)?).filter(|side| Variant::SIDES.contains(side))
    };
    let width = number_or("columns", side("cols").or(side("width")).unwrap_or(width))?;
    let height = number_or("rows", side("height").unwrap_or(height))?;
    let connect = number_or("connect", options.variant.connect())?;
    let connect = number_or("inarow", connect)?;

    let variant = options.stated_variant((width, height), connect)?;
    Ok(Options { variant, ..options })
}

/// Reads a whole number, to which a spreadsheet may have added `.0`.
pub(super) fn parse_whole_number(text: &str) -> Option<u32> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}
