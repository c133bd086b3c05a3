//! Quoted fields as CSV writes them, where a quote inside the field is written twice.

/// Returns the length in bytes of the quoted field that `line` starts with, its quotes included.
/// Returns `None` if the line starts with no quote, or the quote is never closed.
pub(crate) fn quoted_length(line: &str) -> Option<usize> {
    let mut rest = line.strip_prefix('"')?;
    loop {
        let (_, after_quote) = rest.split_once('"')?;
        match after_quote.strip_prefix('"') {
            Some(after_doubled_quote) => rest = after_doubled_quote,
            None => return Some(line.len() - after_quote.len()),
        }
    }
}

/// Returns the content of `text` if all of it is one quoted field.
pub(crate) fn unquote(text: &str) -> Option<String> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    if quoted_length(text) != Some(text.len()) {
        return None;
    }
    Some(inside.replace("\"\"", "\""))
}
