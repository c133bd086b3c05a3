//! Numbered lines, of which the next few can be seen before they are taken.

use std::collections::VecDeque;
use std::iter::Fuse;

#[derive(Debug)]
pub(super) struct Lookahead<I> {
    lines: Fuse<I>,
    seen: VecDeque<String>,
    /// The number of the line that was taken last, from 1.
    pub number: usize,
    /// The bytes of all lines so far, or of the whole text where that is known.
    pub size: usize,
    bytes_seen: usize,
}

impl<I: Iterator<Item = String>> Lookahead<I> {
    pub fn new(lines: I) -> Self {
        Self { lines: lines.fuse(), seen: VecDeque::new(), number: 0, size: 0, bytes_seen: 0 }
    }

    /// The line that comes after `skipped` more.
    pub fn peek(&mut self, skipped: usize) -> Option<&str> {
        while self.seen.len() <= skipped {
            let line = self.lines.next()?;
            self.bytes_seen += line.len() + 1;
            self.size = self.size.max(self.bytes_seen - 1);
            self.seen.push_back(line);
        }
        Some(&self.seen[skipped])
    }

    pub fn take(&mut self) -> Option<String> {
        self.take_if(|_| true)
    }

    pub fn skip(&mut self, lines: usize) {
        for _ in 0..lines {
            self.take();
        }
    }

    pub fn take_if(&mut self, is_wanted: impl FnOnce(&str) -> bool) -> Option<String> {
        self.peek(0).filter(|line| is_wanted(line))?;
        self.number += 1;
        self.seen.pop_front()
    }
}
