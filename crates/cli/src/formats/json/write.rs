//! Writing JSON that is safe for a terminal.

use std::io::{self, Write};

use play::text::is_control;
use serde::Serialize;
use serde_json::value::RawValue;

/// An answer with the `id` of its input, if that has one.
#[derive(Serialize)]
struct Identified<T> {
    #[serde(flatten)]
    answer: T,
    id: Id,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Id {
    /// As it was written, since it may have more digits than any type.
    Number(Box<RawValue>),
    Other(serde_json::Value),
}

/// Compact JSON that also escapes the characters which JSON allows and a terminal would act on.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((start, control)) =
            text.char_indices().find(|&(_, symbol)| is_control(symbol))
        {
            write!(output, "{}\\u{:04x}", &text[..start], u32::from(control))?;
            text = &text[start + control.len_utf8()..];
        }
        output.write_all(text.as_bytes())
    }
}

/// Writes `value` and a line end.
pub fn write_line(mut output: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut output, Inert))?;
    output.write_all(b"\n")
}

/// `value` on one line, with its end.
pub fn line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_line(&mut bytes, value).expect("these types always serialize");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// The [`line()`] of `answer`, with the `id` of its input, which is JSON.
pub fn line_with_id(answer: &impl Serialize, id: Option<&str>) -> String {
    let parse = |id: &str| match id.parse::<f64>() {
        Ok(_) => RawValue::from_string(id.into()).map(Id::Number).ok(),
        Err(_) => serde_json::from_str(id).map(Id::Other).ok(),
    };
    id.and_then(parse).map_or_else(|| line(answer), |id| line(&Identified { answer, id }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_as_json_escapes_them() {
        let error = "a\x1b[2J\u{9b}é\u{202e}\x7f";
        let line = line(&serde_json::json!({ "error": error }));
        assert!(!line.trim_end().contains(is_control));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap()["error"], error);
    }
}
