//! Standard input as lines, read on a thread so that a signal can end the wait.

use std::io;
use std::sync::mpsc::{self, Receiver};

use io_codefile::{Line, LineError, Lines};

use super::failure::{Failure, Result, check_signals};
use super::signals;

pub const MAX_LINE: usize = 4096;
/// Lines read ahead, which bounds the memory.
const BACKLOG: usize = 256;

/// A line that cannot be used. The next one may be fine.
pub struct BadLine {
    pub number: usize,
    pub cause: String,
    /// As much as could be read, if any.
    pub text: Option<String>,
}

pub struct Input {
    /// `None` is the end of the input, or a signal.
    lines: Receiver<Option<std::result::Result<Line, LineError>>>,
    ended: bool,
}

impl Input {
    pub fn from_stdin() -> Self {
        let (sender, lines) = mpsc::sync_channel(BACKLOG);
        let waker = sender.clone();
        // If the channel is full, nobody is waiting.
        signals::on_end(move || drop(waker.try_send(None)));
        std::thread::spawn(move || {
            let lines = Lines::new(io::stdin(), MAX_LINE).map(Some);
            lines.chain([None]).try_for_each(|line| sender.send(line))
        });
        Self { lines, ended: false }
    }

    /// Waits for the next line, or gives `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<std::result::Result<Line, BadLine>>> {
        check_signals()?;
        let line = if self.ended { None } else { self.lines.recv().ok().flatten() };
        check_signals()?;
        self.ended = !matches!(line, Some(Ok(_) | Err(LineError::TooLong { .. })));
        let checked = line.map(|line| match line {
            Ok(line) if line.is_text() => Ok(Ok(line)),
            Ok(Line { number, text, .. }) => Ok(Err(BadLine {
                number,
                cause: "the line is not valid UTF-8 text".into(),
                text: Some(text),
            })),
            Err(error @ LineError::TooLong { number, .. }) => {
                Ok(Err(BadLine { number, cause: error.to_string(), text: None }))
            }
            Err(error) => Err(Failure::data(format_args!("cannot read the input: {error}"))),
        });
        checked.transpose()
    }
}
