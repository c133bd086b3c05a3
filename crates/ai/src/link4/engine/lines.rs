//! The lines that an engine reads and writes.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError};

/// The longest request that is read, in bytes.
const MAX_LINE_BYTES: usize = 4096;

/// A line of the input.
pub enum InputLine {
    /// The text before any `#` comment, without white space around it.
    Text(String),
    /// A line that cannot be a request, with as much of its text as is known.
    Unusable { cause: String, text: Option<String> },
}

/// Reads the next line of `input`, or returns `None` at its end.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let cause = format!("the line is longer than {MAX_LINE_BYTES} characters");
        return Ok(Some(InputLine::Unusable { cause, text: None }));
    }

    let line = String::from_utf8_lossy(&bytes);
    let text = line.split('#').next().unwrap_or_default().trim().to_owned();
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        let cause = "the line is not valid UTF-8 text".into();
        return Ok(Some(InputLine::Unusable { cause, text: Some(text) }));
    }
    Ok(Some(InputLine::Text(text)))
}

/// The output, which the server and the thread of a search both write to.
pub struct Output<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl<'a> Output<'a> {
    pub fn new(writer: &'a mut (dyn Write + Send)) -> Self {
        Self(Mutex::new(writer))
    }

    /// Sends one line at once. Control characters become spaces, so that none can start another.
    pub fn send(&self, line: impl Display) -> io::Result<()> {
        let line = line.to_string().replace(char::is_control, " ") + "\n";
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writer.write_all(line.as_bytes())?;
        writer.flush()
    }

    /// Reports an error. The protocol has no word for that, so it goes out as an `info string`.
    pub fn send_error(&self, cause: impl Display) -> io::Result<()> {
        self.send(format_args!("info string error: {cause}"))
    }
}
