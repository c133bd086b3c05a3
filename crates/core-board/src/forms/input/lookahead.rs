//! A source of lines in which the next few can be inspected before they are taken.

use std::collections::VecDeque;
use std::iter::Fuse;

/// Lines with any amount of lookahead. It also counts them, and measures the size of their text.
#[derive(Debug)]
pub(super) struct Lookahead<I> {
    source: Fuse<I>,
    /// The lines that have been peeked at, and not yet taken.
    buffer: VecDeque<String>,
    lines_taken: usize,
    /// The bytes of all lines read from the source, with one more for each line end.
    bytes_read: usize,
    /// The size of the whole text, or 0 if the caller has not stated it.
    stated_size: usize,
}

impl<I: Iterator<Item = String>> Lookahead<I> {
    pub fn new(lines: I) -> Self {
        Self {
            source: lines.fuse(),
            buffer: VecDeque::new(),
            lines_taken: 0,
            bytes_read: 0,
            stated_size: 0,
        }
    }

    /// Returns the number of the line that is taken next, from 1.
    pub fn next_line_number(&self) -> usize {
        self.lines_taken + 1
    }

    pub fn set_stated_size(&mut self, bytes: usize) {
        self.stated_size = bytes;
    }

    /// Returns how many bytes the whole text is known to have at least.
    pub fn known_size(&self) -> usize {
        // The last line may have had no line end.
        self.stated_size.max(self.bytes_read.saturating_sub(1))
    }

    /// Returns the line `offset` lines ahead without taking it. The next line has the offset 0.
    pub fn peek(&mut self, offset: usize) -> Option<&str> {
        while self.buffer.len() <= offset {
            let line = self.source.next()?;
            self.bytes_read += line.len() + 1;
            self.buffer.push_back(line);
        }
        Some(&self.buffer[offset])
    }

    /// Takes the next line, if there is one.
    pub fn take(&mut self) -> Option<String> {
        self.take_if(|_| true)
    }

    /// Takes the next line, if there is one and it `is_wanted`.
    pub fn take_if(&mut self, is_wanted: impl FnOnce(&str) -> bool) -> Option<String> {
        if !is_wanted(self.peek(0)?) {
            return None;
        }
        self.lines_taken += 1;
        self.buffer.pop_front()
    }

    /// Takes the next `count` lines and drops them.
    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.take();
        }
    }
}
