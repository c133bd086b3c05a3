//! Writes a value as one line of JSON that is safe to show on a terminal.

use std::io::{self, Write};

use play::text::is_control;
use serde::Serialize;
use serde_json::value::RawValue;

/// An answer that repeats the `id` of its input, so that a program can match the two.
#[derive(Serialize)]
struct AnswerWithId<T> {
    #[serde(flatten)]
    answer: T,
    id: Id,
}

/// The `id` of an input, which may be any JSON value.
#[derive(Serialize)]
#[serde(untagged)]
enum Id {
    /// A number is kept as it was written, since it may have more digits than any numeric type.
    Number(Box<RawValue>),
    Other(serde_json::Value),
}

impl Id {
    fn parse(json: &str) -> serde_json::Result<Self> {
        if json.parse::<f64>().is_ok() {
            RawValue::from_string(json.into()).map(Self::Number)
        } else {
            serde_json::from_str(json).map(Self::Other)
        }
    }
}

/// Formats compact JSON, and also escapes the characters that JSON allows but a terminal would act
/// on.
struct TerminalSafeFormatter;

impl serde_json::ser::Formatter for TerminalSafeFormatter {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((start, control)) =
            text.char_indices().find(|&(_, character)| is_control(character))
        {
            write!(output, "{}\\u{:04x}", &text[..start], u32::from(control))?;
            text = &text[start + control.len_utf8()..];
        }
        output.write_all(text.as_bytes())
    }
}

/// Writes `value` and a line end to `output`.
pub fn write_line(mut output: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut output, TerminalSafeFormatter);
    value.serialize(&mut serializer)?;
    output.write_all(b"\n")
}

/// Returns `value` as one line, with its line end.
pub fn to_line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_line(&mut bytes, value).expect("these types always serialize");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Returns `answer` as [`to_line`] does. If `id` holds a JSON value, that becomes a last field
/// `id`.
pub fn to_line_with_id(answer: &impl Serialize, id: Option<&str>) -> String {
    match id.map(Id::parse) {
        Some(Ok(id)) => to_line(&AnswerWithId { answer, id }),
        _ => to_line(answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_as_json_escapes_them() {
        let error = "a\x1b[2J\u{9b}é\u{202e}\x7f";
        let line = to_line(&serde_json::json!({ "error": error }));
        assert!(!line.trim_end().contains(is_control));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap()["error"], error);
    }
}
