//! Where a list or an object ends, in JSON or as Python prints it.

use super::remark::Remark;

const MAX_DEPTH: usize = 128;

/// Where the first bracket is, if `text` starts with a list or an object. A call such as numpy's
/// `array(` may stand before a list.
pub(super) fn start_of_value(text: &str) -> Option<usize> {
    let call = text.trim_start_matches(|symbol: char| symbol.is_ascii_lowercase() || symbol == '.');
    if call.starts_with("([") {
        return Some(text.len() - call.len() + 1);
    }
    text.starts_with(['{', '[']).then_some(0)
}

/// The brackets that are open, from one line to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Brackets {
    depth: usize,
}

impl Brackets {
    /// Reads on through `text`, and tells how far the value reaches if it ends there.
    pub fn scan(&mut self, text: &str) -> Result<Option<usize>, Remark> {
        let (mut quote, mut bytes) = (None, text.bytes().enumerate());
        while let Some((place, byte)) = bytes.next() {
            match (quote, byte) {
                (Some(_), b'\\') => drop(bytes.next()),
                (Some(opening), _) if byte == opening || byte == b'\n' => quote = None,
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b'{' | b'[' | b'(') if self.depth == MAX_DEPTH => {
                    return Err(Remark::new(format_args!(
                        "it is nested more than {MAX_DEPTH} deep"
                    )));
                }
                (None, b'{' | b'[' | b'(') => self.depth += 1,
                (None, b'}' | b']' | b')') if self.depth <= 1 => return Ok(Some(place + 1)),
                (None, b'}' | b']' | b')') => self.depth -= 1,
                _ => {}
            }
        }
        Ok(None)
    }

    /// The brackets that `line` leaves open, if it starts a value and does not end it.
    pub fn opened_by(line: &str) -> Option<Self> {
        let mut brackets = Self::default();
        start_of_value(line.trim_start())?;
        matches!(brackets.scan(line), Ok(None)).then_some(brackets)
    }

    /// Whether `line` looks like the inside of an indented value. Otherwise that was cut short, and
    /// the line is one of its own.
    pub fn goes_on_in(line: &str) -> bool {
        let line = line.trim_end();
        line.is_empty() || line.starts_with([' ', '\t', '"', '\'', ']', '}']) || line.ends_with(',')
    }
}
