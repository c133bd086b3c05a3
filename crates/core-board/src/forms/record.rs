//! Fields with names: a JSON object, a row under a header, or a link's query.

use std::borrow::Cow;

use super::fields::MAX_POSITION;
use super::line;
use super::options::Options;
use super::reading::{Claim, Form, Reading};
use super::remark::{ReadError, Remark, excerpt};
use crate::Variant;

/// The fields that may hold the position, the likeliest first.
pub(super) const POSITION_NAMES: [&str; 10] =
    ["moves", "move list", "sequence", "fen", "position", "pos", "board", "link", "url", "game"];

pub(super) trait Record {
    /// The text or the number in the field `name`.
    fn field(&self, name: &str) -> Option<Cow<'_, str>>;

    /// The field `id`, as JSON.
    fn id(&self) -> Option<String>;
}

/// What `read_position` finds under the rules that `record` states, with the record's score and id.
pub(super) fn read(
    record: &impl Record,
    form: Form,
    options: Options,
    read_position: impl FnOnce(Options) -> Result<Reading, ReadError>,
) -> Result<Reading, ReadError> {
    let stated = stated_options(record, options).map_err(|remark| remark.against(form));
    let reading =
        stated.and_then(read_position).map_err(|error| ReadError { id: record.id(), ..error });
    let mut reading = Reading { id: record.id(), ..reading? };
    let score = record.field("score").filter(|score| !score.is_empty());
    if let Some(score) = score.filter(|_| reading.form != Form::Episode) {
        reading.claim = Claim::parse_score(&score, reading.game.variant());
        if reading.claim.is_none() {
            let note =
                format!("{} is no score of this board, and was passed over", excerpt(&score));
            reading.notes.push(Remark::new(note));
        }
    }
    Ok(reading)
}

/// The position in the likeliest field of `record`, if it has such a field.
pub(super) fn read_position(
    record: &impl Record,
    options: Options,
) -> Option<Result<Reading, ReadError>> {
    let mut fields = POSITION_NAMES.iter().filter_map(|name| Some((name, record.field(name)?)));
    let (name, text) = fields.next()?;
    // A field may hold an object, and that another, so this bounds the depth too.
    if text.len() > MAX_POSITION {
        let remark = Remark::new(format_args!("the field {name:?} is too long for a position"));
        return Some(Err(remark.against(None)));
    }
    let note = fields.next().map(|(other, _)| {
        Remark::general(format_args!(
            "the field {name:?} was read; to read {other:?}, rename that one"
        ))
    });
    Some(line::read_field(&text, options).map(|reading| reading.noting(note)))
}

/// The number in `text`, which a spreadsheet may have given a point.
pub(super) fn small_number(text: &str) -> Option<u32> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// `options`, under the rules that `record` names as ConnectX, a games file or a link does.
pub(super) fn stated_options(record: &impl Record, options: Options) -> Result<Options, Remark> {
    let number = |name: &str, usual: u32| match record.field(name) {
        Some(text) => small_number(&text)
            .ok_or_else(|| Remark::new(format_args!("{name:?} must be a small whole number"))),
        None => Ok(usual),
    };
    // A size without an x is that of something else.
    let (width, height) = match record.field("size").filter(|size| size.contains(['x', 'X', '×']))
    {
        Some(size) => Variant::parse_size(&size).map_err(Remark::new)?,
        None => options.variant.size(),
    };
    let size = (number("columns", width)?, number("rows", height)?);
    let connect = number("inarow", number("connect", options.variant.connect())?)?;
    Ok(Options { variant: options.resolve(size, connect)?, ..options })
}
