//! Reads a byte stream as code units: bytes in UTF-8, and pairs of bytes in UTF-16.

use std::io::{self, BufRead, BufReader, Read};

use crate::encoding::Encoding;

/// A buffered reader that can detect the encoding of its input without losing any of it.
pub(crate) struct CodeUnitReader<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    /// A stack of the bytes that were read to detect the encoding, which are handed out first.
    pushed_back: Vec<u8>,
}

impl<'a> CodeUnitReader<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self { reader: BufReader::new(Box::new(reader)), pushed_back: Vec::new() }
    }

    /// Detects the encoding from the first bytes, which are then read again. Returns `None` if the
    /// input is empty.
    pub fn detect_encoding(&mut self) -> io::Result<Option<Encoding>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };

        // A line end is a whole line already, and an interactive input may not send more yet.
        let second = if is_line_end(first) { None } else { self.next_byte()? };
        let Some(second) = second else {
            self.pushed_back = vec![first];
            return Ok(Some(Encoding::Utf8));
        };
        self.pushed_back = vec![second, first];
        Ok(Some(Encoding::detect([first, second])))
    }

    /// Reads one code unit, or returns `None` at the end of the input. A last odd byte of UTF-16
    /// becomes U+FFFD.
    pub fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        let unit_from_bytes = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        match self.next_byte()? {
            Some(second) => Ok(Some(unit_from_bytes([first, second]))),
            None => Ok(Some(char::REPLACEMENT_CHARACTER as u16)),
        }
    }

    /// The fast path for UTF-8. Passes the buffered bytes before the next line end to `sink`, at
    /// most `limit` of them, and returns their number. It never waits for input.
    pub fn drain_buffered_line(&mut self, limit: usize, sink: &mut impl FnMut(&[u8])) -> usize {
        if !self.pushed_back.is_empty() {
            return 0;
        }
        let buffer = self.reader.buffer();
        let length = buffer.iter().take(limit).take_while(|&&byte| !is_line_end(byte)).count();
        sink(&buffer[..length]);
        self.reader.consume(length);
        length
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        match self.pushed_back.pop() {
            Some(byte) => Ok(Some(byte)),
            None => self.reader.by_ref().bytes().next().transpose(),
        }
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
