//! Lines of text from bytes, in bounded memory.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use crate::encoding::Encoding;

/// An overlong line is skipped for this many code units; after that the input counts as endless.
const SKIP_LIMIT: usize = 256 << 20;

/// One line, without its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The line's number, from 1.
    pub number: usize,
    /// The text. Invisible marks are spaces, and bytes that are not valid text are U+FFFD.
    pub text: String,
}

impl Line {
    /// The text before any `#` comment, without white space around it.
    pub fn content(&self) -> &str {
        self.text.split('#').next().unwrap_or_default().trim()
    }

    /// Whether [`Line::content`] was valid text, with no zero bytes.
    pub fn is_text(&self) -> bool {
        !self.content().contains([char::REPLACEMENT_CHARACTER, '\0'])
    }
}

/// Why a line was not read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The line passed the limit. Reading can go on with the next line.
    #[error("the line is longer than {limit} characters")]
    #[non_exhaustive]
    TooLong {
        /// The line's number, from 1.
        number: usize,
        /// The limit given to [`Lines::new`].
        limit: usize,
    },
    /// The reader failed, or a line has gone on for 256 MiB. No lines follow.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// An iterator over the lines of UTF-8 or UTF-16 text, with or without a byte-order mark, whose
/// lines end in LF, CRLF or CR.
///
/// It never waits for input beyond a line's end, so it can hold a conversation.
pub struct Lines<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// Bytes that were read to tell the encoding, last first.
    unread: Vec<u8>,
    encoding: Option<Encoding>,
    limit: usize,
    number: usize,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    LineStart,
    AfterCarriageReturn,
    InOverlongLine,
    Ended,
}

impl<'a> Lines<'a> {
    /// The lines of `reader`, which is read as they are asked for. A line may have `limit` code
    /// units (bytes, in UTF-8).
    pub fn new(reader: impl Read + 'a, limit: usize) -> Self {
        let bytes = BufReader::new(Box::new(reader) as Box<dyn Read>);
        Self {
            bytes,
            unread: Vec::new(),
            encoding: None,
            limit,
            number: 0,
            state: State::LineStart,
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.unread.pop().map(Ok).or_else(|| self.bytes.by_ref().bytes().next()).transpose()
    }

    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        let Some(first) = self.byte()? else {
            self.state = State::Ended;
            return Ok(Encoding::Utf8);
        };
        // A line end is a whole line already, and the next byte may be long in coming.
        let second = if matches!(first, b'\n' | b'\r') { None } else { self.byte()? };
        self.unread.extend(second.into_iter().chain([first]));
        Ok(second.map_or(Encoding::Utf8, |second| Encoding::of([first, second])))
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let combine = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        let half_a_unit = char::REPLACEMENT_CHARACTER as u16;
        Ok(Some(self.byte()?.map_or(half_a_unit, |second| combine([first, second]))))
    }

    /// Passes the bytes of the current line to `take`, in pieces, for `limit` code units at most.
    /// Returns whether the line was read to its end.
    fn scan(
        &mut self,
        encoding: Encoding,
        mut limit: usize,
        mut take: impl FnMut(&[u8]),
    ) -> io::Result<bool> {
        loop {
            let previous = std::mem::replace(&mut self.state, State::LineStart);
            match self.unit(encoding)? {
                Some(0x0a) if previous == State::AfterCarriageReturn => continue,
                Some(0x0a) => {}
                Some(0x0d) => self.state = State::AfterCarriageReturn,
                None => self.state = State::Ended,
                Some(_) if limit == 0 => return Ok(false),
                Some(unit) if encoding == Encoding::Utf8 => {
                    take(&[unit as u8]);
                    limit -= 1 + self.take_buffered(limit - 1, &mut take);
                    continue;
                }
                Some(unit) => {
                    take(&unit.to_ne_bytes());
                    limit -= 1;
                    continue;
                }
            }
            return Ok(true);
        }
    }

    /// Passes on as much of a UTF-8 line as is at hand, up to `limit` bytes, and tells how much.
    fn take_buffered(&mut self, limit: usize, take: &mut impl FnMut(&[u8])) -> usize {
        let buffer = if self.unread.is_empty() { self.bytes.buffer() } else { &[] };
        let length =
            buffer.iter().take(limit).take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        take(&buffer[..length]);
        self.bytes.consume(length);
        length
    }

    fn read_line(&mut self) -> Result<Option<Line>, LineError> {
        let encoding = self.encoding.map_or_else(|| self.detect_encoding(), Ok)?;
        self.encoding = Some(encoding);
        if self.state == State::InOverlongLine && !self.scan(encoding, SKIP_LIMIT, |_| {})? {
            return Err(io::Error::other("a line has gone on for 256 MiB without an end").into());
        }
        if self.state == State::Ended {
            return Ok(None);
        }
        self.number += 1;
        let (mut bytes, limit) = (Vec::new(), self.limit);
        let ended = self.scan(encoding, limit, |piece| bytes.extend_from_slice(piece))?;
        if !ended {
            self.state = State::InOverlongLine;
            return Err(LineError::TooLong { number: self.number, limit });
        }
        let is_line = self.state != State::Ended || !bytes.is_empty();
        let mut text = encoding.decode(bytes);
        // Byte-order marks, zero-width spaces, and the end-of-file mark of DOS editors.
        if !text.is_ascii() || text.contains('\u{1a}') {
            text = text
                .trim_start_matches('\u{feff}')
                .replace(['\u{feff}', '\u{200b}', '\u{1a}'], " ");
        }
        Ok(is_line.then_some(Line { number: self.number, text }))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        if let Err(LineError::Io(_)) = line {
            (self.state, self.encoding) = (State::Ended, Some(Encoding::Utf8));
        }
        line.transpose()
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("number", &self.number).finish_non_exhaustive()
    }
}
