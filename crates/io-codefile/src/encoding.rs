//! Detects the encoding of a text from its first bytes, and decodes it.

/// The non-breaking space of Latin-1 and Windows-1252. On its own, this byte is not valid UTF-8.
const LATIN1_NO_BREAK_SPACE: u8 = 0xa0;

/// The encodings in which editors and spreadsheets save plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Returns the encoding of a text that starts with these two bytes.
    pub fn detect(start: [u8; 2]) -> Self {
        let is_printable = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        match start {
            // These are the byte-order marks.
            [0xff, 0xfe] => Self::Utf16Le,
            [0xfe, 0xff] => Self::Utf16Be,
            // Without a mark, UTF-16 shows in the zero byte beside an ASCII character.
            [first, 0] if is_printable(first) => Self::Utf16Le,
            [0, second] if is_printable(second) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// Decodes `bytes`, and replaces what is not valid with U+FFFD. UTF-16 code units must already
    /// be in the machine's byte order.
    pub fn decode(self, bytes: Vec<u8>) -> String {
        match self {
            Self::Utf8 => match String::from_utf8(bytes) {
                Ok(text) => text,
                Err(error) => decode_invalid_utf8(error.as_bytes()),
            },
            Self::Utf16Le | Self::Utf16Be => {
                let (pairs, _) = bytes.as_chunks();
                let units: Vec<u16> = pairs.iter().copied().map(u16::from_ne_bytes).collect();
                String::from_utf16_lossy(&units)
            }
        }
    }
}

/// Decodes as [`String::from_utf8_lossy`] does, but reads Latin-1's non-breaking space as a space.
fn decode_invalid_utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        match chunk.invalid() {
            [] => {}
            [LATIN1_NO_BREAK_SPACE] => text.push(' '),
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
    text
}
