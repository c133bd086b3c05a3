//! Finds where a *value* starts and ends: a list or an object, in JSON or as Python prints it.

use crate::forms::remark::Remark;

/// The deepest nesting of brackets that is accepted.
const MAX_DEPTH: usize = 128;

/// Returns the offset of the opening bracket, if `text` starts with a value. A call such as numpy's
/// `array(` may stand before a list.
pub(crate) fn start_of_value(text: &str) -> Option<usize> {
    let is_in_function_name = |character: char| character.is_ascii_lowercase() || character == '.';
    let after_name = text.trim_start_matches(is_in_function_name);
    if after_name.starts_with("([") {
        let name_length = text.len() - after_name.len();
        return Some(name_length + 1);
    }
    text.starts_with(['{', '[']).then_some(0)
}

/// Whether `line` looks like the inside of a pretty-printed value. If it does not, an open value
/// before it was cut short, and the line stands on its own.
pub(crate) fn looks_like_inside_of_value(line: &str) -> bool {
    let line = line.trim_end();
    line.is_empty() || line.starts_with([' ', '\t', '"', '\'', ']', '}']) || line.ends_with(',')
}

/// Counts the open brackets of a value, which may go on over several lines. It skips strings, and
/// does not check that the kinds of brackets match.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BracketScanner {
    depth: usize,
}

impl BracketScanner {
    /// Returns a scanner that has read `line`, if that line starts a value and does not end it.
    pub fn for_unclosed_value(line: &str) -> Option<Self> {
        start_of_value(line.trim_start())?;
        let mut scanner = Self::default();
        let is_unclosed = matches!(scanner.scan(line), Ok(None));
        is_unclosed.then_some(scanner)
    }

    /// Reads on through `text`. Returns the offset just past the value's last bracket, or `None` if
    /// the value is still open. Fails if it is nested too deeply.
    pub fn scan(&mut self, text: &str) -> Result<Option<usize>, Remark> {
        let mut open_quote = None;
        let mut bytes = text.bytes().enumerate();
        while let Some((offset, byte)) = bytes.next() {
            match (open_quote, byte) {
                (Some(_), b'\\') => {
                    // The escaped byte cannot close the string.
                    bytes.next();
                }
                // A string ends with its line at the latest.
                (Some(quote), _) if byte == quote || byte == b'\n' => open_quote = None,
                (None, b'"' | b'\'') => open_quote = Some(byte),
                (None, b'{' | b'[' | b'(') => {
                    if self.depth == MAX_DEPTH {
                        return Err(Remark::new(format!(
                            "it is nested more than {MAX_DEPTH} deep"
                        )));
                    }
                    self.depth += 1;
                }
                (None, b'}' | b']' | b')') => {
                    if self.depth <= 1 {
                        return Ok(Some(offset + 1));
                    }
                    self.depth -= 1;
                }
                _ => {}
            }
        }
        Ok(None)
    }
}
