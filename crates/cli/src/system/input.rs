//! Reads the lines of standard input, and sets apart those that are not usable text.

use std::io;

use io_codefile::{Line, LineError, Lines};

use super::background_reader::BackgroundReader;
use super::failure::{Failure, Result};

/// The longest line that is accepted from a pipe or a terminal.
pub const MAX_LINE_BYTES: usize = 4096;

/// A line of text, or the reason why the line cannot be used.
pub type CheckedLine = std::result::Result<Line, UnusableLine>;

/// A line that is too long or is not valid text. The next line may be fine.
pub struct UnusableLine {
    pub cause: String,
    /// As much of the line as could be decoded, unless it was too long.
    pub text: Option<String>,
}

/// The lines of standard input. A signal ends the wait for one.
pub struct StdinLines(BackgroundReader<std::result::Result<Line, LineError>>);

impl StdinLines {
    /// Starts the thread that reads standard input.
    pub fn from_stdin() -> Self {
        Self(BackgroundReader::spawn(|| Lines::new(io::stdin(), MAX_LINE_BYTES)))
    }

    /// Waits for the next line, and returns `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<CheckedLine>> {
        let Some(line) = self.0.next_item()? else { return Ok(None) };
        let checked = match line {
            Ok(line) if line.is_text() => Ok(line),
            Ok(line) => Err(UnusableLine {
                cause: "the line is not valid UTF-8 text".into(),
                text: Some(line.text),
            }),
            Err(error @ LineError::TooLong { .. }) => {
                Err(UnusableLine { cause: error.to_string(), text: None })
            }
            Err(error) => {
                return Err(Failure::data(format_args!("cannot read the input: {error}")));
            }
        };
        Ok(Some(checked))
    }
}
