//! Tests of reading code files and lines, in every encoding and with every line end.

use std::io::{self, Read};

use core_scoring::Rules;
use io_codefile::{LineError, Lines, code_from, read_code};
use proptest::prelude::*;
use rstest::rstest;

type Encode = fn(&str) -> Vec<u8>;

/// Reads a code file under the default rules, and returns its code or its problem as text.
fn read(bytes: impl Read) -> Result<String, String> {
    code_from(bytes, Rules::default())
        .map(|code| format!("{code:#}"))
        .map_err(|problem| problem.to_string())
}

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

fn utf16_le(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn utf16_be(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

#[rstest]
fn every_saved_form_gives_the_same_code(
    #[values("Y O B R", "Y O B R\n", "# café\n\n Y\u{a0}O\u{a0}B\u{a0}R # mine\n\n")] text: &str,
    #[values("\n", "\r\n", "\r")] line_end: &str,
    #[values("", "\u{feff}")] byte_order_mark: &str,
    #[values(utf8, utf16_le, utf16_be)] encode: Encode,
) {
    let bytes = encode(&format!("{byte_order_mark}{}", text.replace('\n', line_end)));
    assert_eq!(read(&bytes[..]), Ok("YOBR".into()));
}

#[rstest]
#[case::latin_1(b"# caf\xe9\nY\xa0O\xa0B\xa0R\n")]
#[case::dos_end_mark(b"YOBR\r\n\x1a")]
fn old_encodings_are_read_too(#[case] bytes: &[u8]) {
    assert_eq!(read(bytes), Ok("YOBR".into()));
}

#[rstest]
fn the_empty_rows_of_a_spreadsheet_are_skipped(#[values(",", ";", "\t", "\"\",")] between: &str) {
    let empty = between.repeat(3);
    let code = ["Y", "O", "B", "R"].join(between.trim_matches('"'));
    assert_eq!(read(format!("{empty}\r\n{code}\r\n{empty}\r\n").as_bytes()), Ok("YOBR".into()));
    assert!(read(empty.as_bytes()).unwrap_err().contains("it is empty"));
}

#[rstest]
#[case(b"", "it is empty")]
#[case(b"# nothing\n\n", "it is empty")]
#[case(b"YOBR\r\n\r\nRRRR", "line 3 holds a second code, after the one on line 1")]
#[case(b"my secret\nYOBR", "line 1: that is not a code")]
#[case(b"\nYOBRR", "line 2: that is 5 pegs")]
#[case(b"  Y O X R", "line 1, column 7: \"X\" is not a colour")]
#[case(b"Y 0 B R", "line 1, column 3: \"0\" is a zero")]
#[case(b"\x89PNG\r\n", "line 1 is not text")]
fn each_fault_has_its_own_message(#[case] bytes: &[u8], #[case] message: &str) {
    let error = read(bytes).unwrap_err();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn the_limit_is_64_kib_and_stops_an_endless_file() {
    let padded = |size: u64| (&b"YOBR"[..]).chain(io::repeat(b'\n')).take(size);
    assert_eq!(read(padded(65_536)), Ok("YOBR".into()));
    for size in [65_537, u64::MAX] {
        assert!(read(padded(size)).unwrap_err().contains("larger than 64 KiB"));
    }
}

#[test]
fn a_bad_path_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let error = |path: &std::path::Path| read_code(path, Rules::default()).unwrap_err().to_string();
    assert!(error(folder.path()).contains("this is a folder"));
    assert!(error(&folder.path().join("no\nfile")).ends_with("no\\nfile\": there is no such file"));
}

#[test]
fn reading_goes_on_after_an_overlong_line() {
    let mut lines = Lines::new(&b"123456789\r\nok"[..], 4);
    assert!(matches!(lines.next(), Some(Err(LineError::TooLong { number: 1, .. }))));
    let line = lines.next().unwrap().unwrap();
    assert_eq!(line.number, 2);
    assert_eq!(line.content(), "ok");
    assert!(lines.next().is_none());
}

#[rstest]
fn a_line_is_given_without_reading_past_its_end(#[values("\n", "4\n", "4\r")] text: &str) {
    /// Stands for input that has not arrived yet.
    struct WouldBlock;
    impl Read for WouldBlock {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("this read would have waited"))
        }
    }
    let line = Lines::new(text.as_bytes().chain(WouldBlock), 10).next().unwrap().unwrap();
    assert_eq!(line.content(), text.trim());
}

proptest! {
    #[test]
    fn any_bytes_give_a_code_or_a_plain_message(
        start in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"YOBR\n"]),
        bytes: Vec<u8>,
    ) {
        let answer = read(start.chain(&bytes[..])).unwrap_or_else(|message| message);
        prop_assert!(!answer.is_empty() && !answer.contains(char::is_control));
    }
}
