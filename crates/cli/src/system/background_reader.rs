//! Reads input on a thread of its own, so that a signal can end the wait for it.
//!
//! A blocking read cannot be cancelled. So the program waits on a channel instead, into which both
//! the reading thread and the signal handler send.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use super::failure::{Result, check_signals};
use super::signals;

/// How many items the thread may read ahead, which bounds the memory.
const READ_AHEAD: usize = 256;

/// The receiving end of an iterator that runs on another thread.
pub struct BackgroundReader<T> {
    /// A `None` in the channel stands for the end of the items, or for a signal.
    receiver: Receiver<Option<T>>,
    /// Items are received in batches, since each receipt wakes the reading thread.
    batch: VecDeque<Option<T>>,
    has_ended: bool,
}

impl<T: Send + 'static> BackgroundReader<T> {
    /// Starts a thread that calls `open`, and then reads the items of the iterator that it returns.
    pub fn spawn<I: Iterator<Item = T>>(open: impl FnOnce() -> I + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);

        let waker = sender.clone();
        signals::on_termination(move || {
            // If the channel is full, nobody is waiting.
            let _ = waker.try_send(None);
        });

        std::thread::spawn(move || {
            for item in open() {
                if sender.send(Some(item)).is_err() {
                    return;
                }
            }
            let _ = sender.send(None);
        });
        Self { receiver, batch: VecDeque::new(), has_ended: false }
    }

    /// Waits for the next item, and returns `None` at the end. Fails if a signal ends the program.
    pub fn next_item(&mut self) -> Result<Option<T>> {
        check_signals()?;
        if self.has_ended {
            return Ok(None);
        }

        if self.batch.is_empty() {
            if let Ok(first) = self.receiver.recv() {
                self.batch.push_back(first);
                self.batch.extend(self.receiver.try_iter().take(READ_AHEAD));
            }
            check_signals()?;
        }

        let item = self.batch.pop_front().flatten();
        self.has_ended = item.is_none();
        Ok(item)
    }
}
