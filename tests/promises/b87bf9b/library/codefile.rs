//! `io_codefile`.

use std::path::{Path, PathBuf};
use std::{error::Error, io, rc::Rc};

use core_scoring::{Code, CodeError, Rules};
use io_codefile::{CodeFileError, Line, LineError, Lines, Problem, code_from, read_code};

use super::code;

functions! {
    read_code: fn(&Path, Rules) -> Result<Code, CodeFileError>;
    Line::content: fn(&Line) -> &str;
    Line::is_text: fn(&Line) -> bool;
    LineError::Io: fn(io::Error) -> LineError;
    Problem::BadCode: fn(usize, CodeError) -> Problem;
    Problem::Empty: fn(Rules) -> Problem;
    Problem::NotText: fn(usize) -> Problem;
    Problem::TwoCodes: fn(usize, usize) -> Problem;
    Problem::Unreadable: fn(io::Error) -> Problem;
}
fields! {
    CodeFileError { path: PathBuf, problem: Problem }
    Line { number: usize, text: String }
}
traits! { shared
    Line: [Clone + Eq];
    CodeFileError, Problem: [Error];
    LineError: [Error + From<io::Error>];
}
traits! { Lines<'static>: [Iterator<Item = Result<Line, LineError>>]; }

/// A reader with no other trait, not even `Send`, that borrows its bytes.
fn reader(bytes: &[u8]) -> impl io::Read {
    io::Read::chain(bytes, io::Cursor::new(Rc::<[u8]>::from([])))
}

#[test]
fn code_files() {
    let (rules, folder) = (Rules::default(), tempfile::tempdir().unwrap());
    let read = |text: &str| -> Result<Code, Problem> { code_from(reader(text.as_bytes()), rules) };
    assert_eq!(read("# secret\nYOBR\n").unwrap(), code("YOBR"));
    assert!(matches!(read("# secret\n"), Err(Problem::Empty(wanted)) if wanted == rules));
    assert!(matches!(read("\nYOKR\n"), Err(Problem::BadCode(2, _))));
    assert!(matches!(code_from(io::repeat(b' '), rules), Err(Problem::TooLarge)));
    assert!(matches!(read_code(folder.path(), rules).unwrap_err().problem, Problem::Folder));
    let missing = folder.path().join("missing.txt");
    let error = read_code(&missing, rules).unwrap_err();
    assert!(
        matches!(error, CodeFileError { path, problem: Problem::NotFound, .. } if path == missing)
    );
}

#[test]
fn lines() {
    let bytes = b" a # b\r\nfar too long a line\rc\0\0\n".to_vec();
    let mut lines: Lines<'_> = Lines::new(reader(&bytes), 10_usize);
    let line = lines.next().unwrap().unwrap();
    assert_eq!(
        (line.number, &*line.text, line.content(), line.is_text()),
        (1, " a # b", "a", true)
    );
    let Some(Err(LineError::TooLong { number, limit, .. })) = lines.next() else { panic!() };
    assert_eq!((number, limit), (2_usize, 10_usize));
    assert!(!lines.next().unwrap().unwrap().is_text());
    assert!(lines.next().is_none());
}
