//! Input that is read on a thread, so that a signal can end the wait.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};

use io_codefile::{Line, LineError, Lines};

use super::failure::{Failure, Result, check_signals};
use super::signals;

pub const MAX_LINE: usize = 4096;
/// Items read ahead, which bounds the memory.
const BACKLOG: usize = 256;

/// A line that cannot be used. The next one may be fine.
pub struct BadLine {
    pub cause: String,
    /// As much as could be read, if any.
    pub text: Option<String>,
}

/// Items that a thread of their own reads.
pub struct Feed<T> {
    /// `None` is the end, or a signal.
    items: Receiver<Option<T>>,
    /// Taken all at once, since each taking wakes the thread.
    taken: VecDeque<Option<T>>,
    ended: bool,
}

impl<T: Send + 'static> Feed<T> {
    pub fn spawn<I: Iterator<Item = T>>(open: impl FnOnce() -> I + Send + 'static) -> Self {
        let (sender, items) = mpsc::sync_channel(BACKLOG);
        let waker = sender.clone();
        // If the channel is full, nobody is waiting.
        signals::on_end(move || drop(waker.try_send(None)));
        std::thread::spawn(move || {
            open().map(Some).chain([None]).try_for_each(|item| sender.send(item).map_err(drop))
        });
        Self { items, taken: VecDeque::new(), ended: false }
    }

    /// Waits for the next item, or gives `None` at the end.
    pub fn next_item(&mut self) -> Result<Option<T>> {
        check_signals()?;
        if self.taken.is_empty() && !self.ended {
            self.taken
                .extend(self.items.recv().into_iter().chain(self.items.try_iter().take(BACKLOG)));
            check_signals()?;
        }
        let item = self.taken.pop_front().flatten().filter(|_| !self.ended);
        self.ended = item.is_none();
        Ok(item)
    }
}

pub struct Input(Feed<std::result::Result<Line, LineError>>);

impl Input {
    pub fn from_stdin() -> Self {
        Self(Feed::spawn(|| Lines::new(io::stdin(), MAX_LINE)))
    }

    /// Waits for the next line, or gives `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<std::result::Result<Line, BadLine>>> {
        let checked = self.0.next_item()?.map(|line| match line {
            Ok(line) if line.is_text() => Ok(Ok(line)),
            Ok(Line { text, .. }) => Ok(Err(BadLine {
                cause: "the line is not valid UTF-8 text".into(),
                text: Some(text),
            })),
            Err(error @ LineError::TooLong { .. }) => {
                Ok(Err(BadLine { cause: error.to_string(), text: None }))
            }
            Err(error) => Err(Failure::data(format_args!("cannot read the input: {error}"))),
        });
        checked.transpose()
    }
}
