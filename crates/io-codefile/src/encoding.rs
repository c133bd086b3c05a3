//! Telling a text's encoding from its first bytes, and decoding it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding of a text that starts with these two bytes. Without a byte-order mark,
    /// UTF-16 shows in the zero byte beside an ASCII character.
    pub fn of(start: [u8; 2]) -> Self {
        let printable = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        match start {
            [0xff, 0xfe] => Self::Utf16Le,
            [0xfe, 0xff] => Self::Utf16Be,
            [first, 0] if printable(first) => Self::Utf16Le,
            [0, second] if printable(second) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The text of these `bytes`, which for UTF-16 are in the machine's order. What is not valid
    /// becomes U+FFFD.
    pub fn decode(self, bytes: Vec<u8>) -> String {
        if self != Self::Utf8 {
            let units = bytes.as_chunks().0.iter().copied().map(u16::from_ne_bytes);
            return String::from_utf16_lossy(&units.collect::<Vec<_>>());
        }
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return text,
            Err(error) => error.into_bytes(),
        };
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            match chunk.invalid() {
                [] => {}
                // The non-breaking space of Latin-1 and Windows-1252.
                [0xa0] => text.push(' '),
                _ => text.push(char::REPLACEMENT_CHARACTER),
            }
        }
        text
    }
}
