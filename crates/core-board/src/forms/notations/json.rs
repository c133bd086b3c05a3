//! An object in JSON, or as Python prints it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{cells, episode};
use crate::forms::brackets::Brackets;
use crate::forms::options::Options;
use crate::forms::picture;
use crate::forms::reading::{Form, Reading};
use crate::forms::record::{self, Record};
use crate::forms::remark::{ReadError, Remark};

/// Objects inside an object whose fields count as its own.
const INNER: [&str; 2] = ["observation", "configuration"];

/// Values stay text until they are needed, so a large log beside the board costs no memory.
struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        for name in INNER {
            let inner = fields.get(name).and_then(|inner| serde_json::from_str(inner.get()).ok());
            let mut merged: BTreeMap<_, _> = inner.unwrap_or_default();
            merged.append(&mut fields);
            fields = merged;
        }
        Ok(Self(fields))
    }

    fn json(&self, name: &str) -> Option<&'a str> {
        self.0.get(name).map(|value| value.get())
    }

    fn list(&self, name: &str) -> Option<&'a str> {
        self.json(name).filter(|json| json.starts_with('['))
    }
}

impl Record for Object<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let json =
            self.json(name).filter(|&json| !json.starts_with(['[', '{']) && json != "null")?;
        Some(serde_json::from_str(json).map_or(Cow::Borrowed(json), Cow::Owned))
    }

    fn id(&self) -> Option<String> {
        self.json("id").map(String::from)
    }
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let malformed = |remark: Remark| remark.against(Form::Json);
    let json = as_json(text).map_err(malformed)?;
    let object = Object::parse(&json).map_err(|error| malformed(syntax(&error)))?;
    record::read(&object, Form::Json, options, |options| {
        match (object.list("board"), object.list("steps")) {
        (Some(board), _) => read_board(board, &object, options).map_err(malformed),
        (_, Some(steps)) => episode::read(steps, options).map_err(|remark| remark.against(Form::Episode)),
        _ => record::read_position(&object, options).unwrap_or_else(|| {
            Err(malformed(Remark::new(
                r#"the object needs a "board" as a list of cells, "moves" as text, or an episode's "steps""#,
            )))
        }),
    }
    })
}

/// The objects in `text`, if it is a list of them.
pub(in crate::forms) fn objects_in_list(text: &str) -> Option<Result<Vec<String>, Remark>> {
    text.trim_start().strip_prefix('[').filter(|inside| inside.trim_start().starts_with('{'))?;
    Some(as_json(text).and_then(|json| {
        let objects: Vec<&RawValue> =
            serde_json::from_str(&json).map_err(|error| syntax(&error))?;
        Ok(objects.into_iter().map(|object| object.get().to_owned()).collect())
    }))
}

/// The parser counts lines from the start of the value, which may not be that of the file.
fn syntax(error: &serde_json::Error) -> Remark {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    let line =
        if error.line() > 1 { format!(" of its line {}", error.line()) } else { String::new() };
    Remark::new(format_args!("{cause}, at character {}{line}", error.column()))
}

fn read_board(board: &str, object: &Object<'_>, options: Options) -> Result<Reading, Remark> {
    let cells = cells::connectx(board, options)?;
    let reading = picture::either_way_up(Form::Cells, options.variant, &cells)?;
    let position = reading.game.position();
    let mover = position.mover().index() + 1;
    let stated = object.field("mark").filter(|_| position.outcome().is_none());
    let why = match stated.map(|mark| record::small_number(&mark)) {
        Some(mark) if mark == Some(mover as u32) => return Ok(reading),
        None => return Ok(reading),
        Some(Some(1)) => {
            "; a stored Kaggle episode keeps the board with its first agent, whose mark is always 1, so give the whole episode or leave the mark out"
        }
        Some(_) => "",
    };
    Err(Remark::new(format_args!(r#"by the discs on the board, "mark" must be {mover}{why}"#)))
}

/// `text`, in which what only Python writes has become JSON.
fn as_json(text: &str) -> Result<Cow<'_, str>, Remark> {
    const WORDS: [(&str, &str); 6] = [
        ("True", "true"),
        ("False", "false"),
        ("None", "null"),
        ("NaN", "null"),
        ("nan", "null"),
        ("Infinity", "1e999"),
    ];
    let end = Brackets::default().scan(text)?.unwrap_or(text.len());
    if !text[end..].trim().is_empty() {
        return Err(Remark::new("text follows its end; give one position at a time"));
    }
    if serde_json::from_str::<&RawValue>(text).is_ok() {
        return Ok(text.into());
    }
    let (mut json, mut quote, mut symbols) = (String::new(), None, text.chars());
    loop {
        let rest = symbols.as_str();
        let word = WORDS.iter().find(|(python, _)| quote.is_none() && rest.starts_with(python));
        if let Some((python, translation)) = word {
            json += translation;
            symbols = rest[python.len()..].chars();
            continue;
        }
        let Some(symbol) = symbols.next() else { return Ok(json.into()) };
        match (quote, symbol) {
            (Some(_), '\\') => match symbols.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            (Some('\''), '"') => json += "\\\"",
            (_, '"' | '\'') if quote.is_none_or(|opening| opening == symbol) => {
                quote = quote.xor(Some(symbol));
                json.push('"');
            }
            _ => json.push(symbol),
        }
    }
}
