//! Splits a byte stream into lines of text, in bounded memory.

use std::fmt;
use std::io::{self, Read};

use crate::code_units::CodeUnitReader;
use crate::encoding::Encoding;

/// The most code units of an overlong line that are skipped before the input counts as endless.
const MAX_SKIPPED_UNITS: usize = 256 << 20;

const LINE_FEED: u16 = b'\n' as u16;
const CARRIAGE_RETURN: u16 = b'\r' as u16;

const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// DOS editors end a file with this character, Ctrl-Z.
const DOS_END_OF_FILE: char = '\u{1a}';

/// One line, without its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The line's number, from 1.
    pub number: usize,
    /// The text. Zero-width spaces, stray byte-order marks and DOS end-of-file marks have become
    /// spaces, and bytes that are not valid text have become U+FFFD.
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
/// It never waits for input beyond a line's end, so it also suits an interactive prompt.
///
/// ```
/// use io_codefile::Lines;
///
/// let mut lines = Lines::new("YOBR # a comment\r\n".as_bytes(), 80);
/// assert_eq!(lines.next().unwrap()?.content(), "YOBR");
/// assert!(lines.next().is_none());
/// # Ok::<(), io_codefile::LineError>(())
/// ```
pub struct Lines<'a> {
    input: CodeUnitReader<'a>,
    /// This is `None` until the first line is asked for.
    encoding: Option<Encoding>,
    /// The most code units in a line.
    limit: usize,
    /// The number of the latest line.
    number: usize,
    state: InputState,
}

/// Where the input stands between two lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InputState {
    LineStart,
    /// The latest line ended in CR. An LF that comes next belongs to the same line end.
    AfterCarriageReturn,
    /// The latest line passed the limit, and its rest has yet to be skipped.
    InOverlongLine,
    /// The input has ended or failed, and is not read again.
    Ended,
}

/// Why scanning a line stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ScanStop {
    /// The line or the whole input ended.
    LineEnd,
    /// The line has more code units than were allowed.
    Limit,
}

impl<'a> Lines<'a> {
    /// Returns the lines of `reader`, which is read only as they are asked for. A line may have
    /// `limit` code units (bytes, in UTF-8).
    pub fn new(reader: impl Read + 'a, limit: usize) -> Self {
        Self {
            input: CodeUnitReader::new(reader),
            encoding: None,
            limit,
            number: 0,
            state: InputState::LineStart,
        }
    }

    /// Reads the next line, or returns `None` at the end of the input.
    fn read_line(&mut self) -> Result<Option<Line>, LineError> {
        if self.state == InputState::Ended {
            return Ok(None);
        }
        if self.encoding.is_none() {
            self.encoding = self.input.detect_encoding()?;
        }
        let Some(encoding) = self.encoding else {
            self.state = InputState::Ended;
            return Ok(None);
        };

        if self.state == InputState::InOverlongLine {
            self.skip_rest_of_line(encoding)?;
            if self.state == InputState::Ended {
                return Ok(None);
            }
        }

        self.number += 1;
        let mut bytes = Vec::new();
        let stop = self.scan_line(encoding, self.limit, |piece| bytes.extend_from_slice(piece))?;
        if stop == ScanStop::Limit {
            self.state = InputState::InOverlongLine;
            return Err(LineError::TooLong { number: self.number, limit: self.limit });
        }

        // A line end at the very end of the input does not start another line.
        if self.state == InputState::Ended && bytes.is_empty() {
            return Ok(None);
        }
        let text = replace_invisible_marks(encoding.decode(bytes));
        Ok(Some(Line { number: self.number, text }))
    }

    fn skip_rest_of_line(&mut self, encoding: Encoding) -> io::Result<()> {
        match self.scan_line(encoding, MAX_SKIPPED_UNITS, |_| {})? {
            ScanStop::LineEnd => Ok(()),
            ScanStop::Limit => {
                Err(io::Error::other("a line has gone on for 256 MiB without an end"))
            }
        }
    }

    /// Passes the current line to `sink` in pieces, for at most `units_left` code units. UTF-16 is
    /// passed in the machine's byte order.
    fn scan_line(
        &mut self,
        encoding: Encoding,
        mut units_left: usize,
        mut sink: impl FnMut(&[u8]),
    ) -> io::Result<ScanStop> {
        loop {
            let previous_state = std::mem::replace(&mut self.state, InputState::LineStart);
            let Some(unit) = self.input.next_unit(encoding)? else {
                self.state = InputState::Ended;
                return Ok(ScanStop::LineEnd);
            };
            match unit {
                LINE_FEED if previous_state == InputState::AfterCarriageReturn => {}
                LINE_FEED => return Ok(ScanStop::LineEnd),
                CARRIAGE_RETURN => {
                    self.state = InputState::AfterCarriageReturn;
                    return Ok(ScanStop::LineEnd);
                }
                _ if units_left == 0 => return Ok(ScanStop::Limit),
                _ if encoding == Encoding::Utf8 => {
                    sink(&[unit as u8]);
                    units_left -= 1;
                    units_left -= self.input.drain_buffered_line(units_left, &mut sink);
                }
                _ => {
                    sink(&unit.to_ne_bytes());
                    units_left -= 1;
                }
            }
        }
    }
}

/// Removes a leading byte-order mark from `text`, and turns other invisible marks into spaces.
fn replace_invisible_marks(text: String) -> String {
    // Most lines are plain ASCII, and need no copy.
    if text.is_ascii() && !text.contains(DOS_END_OF_FILE) {
        return text;
    }
    let without_mark = text.trim_start_matches(BYTE_ORDER_MARK);
    without_mark.replace([BYTE_ORDER_MARK, ZERO_WIDTH_SPACE, DOS_END_OF_FILE], " ")
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        if let Err(LineError::Io(_)) = line {
            self.state = InputState::Ended;
        }
        line.transpose()
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("number", &self.number).finish_non_exhaustive()
    }
}
