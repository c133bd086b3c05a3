//! A file that holds one code.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use core_scoring::{Code, CodeError, Rules};

use crate::{Line, Lines};

const MAX_BYTES: usize = 64 << 10;

/// What is wrong with a code file. Lines are numbered from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// Nothing exists at the path.
    #[error("there is no such file")]
    NotFound,
    /// The path names a folder.
    #[error("this is a folder; give a file that holds one code")]
    Folder,
    /// The system could not read it.
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    /// It is larger than 64 KiB, or endless.
    #[error("it is larger than 64 KiB; a code file holds one short line")]
    TooLarge,
    /// It has nothing but blank lines and comments, where these rules want a code.
    #[error("it is empty or has only comments; write one line with {0}")]
    Empty(Rules),
    /// This line is not text.
    #[error("line {0} is not text; save the file as plain text in UTF-8 or UTF-16")]
    NotText(usize),
    /// This line is no code, for this reason.
    #[error("line {0}{column}: {1}", column = .1.column().map(|column| format!(", column {column}")).unwrap_or_default())]
    BadCode(usize, CodeError),
    /// Both these lines hold a code.
    #[error("line {1} holds a second code, after the one on line {0}; keep one")]
    TwoCodes(usize, usize),
}

/// A code file that could not be used. It is shown as the quoted path and the problem.
#[derive(Debug)]
#[non_exhaustive]
pub struct CodeFileError {
    /// The path that was given.
    pub path: PathBuf,
    /// What is wrong.
    pub problem: Problem,
}

impl fmt::Display for CodeFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "code file {:?}: {}", self.path, self.problem)
    }
}

impl std::error::Error for CodeFileError {}

/// Opens the file at `path` and reads its code as [`code_from`] does.
///
/// # Errors
/// If the file cannot be opened, or [`code_from`] refuses it.
pub fn read_code(path: &Path, rules: Rules) -> Result<Code, CodeFileError> {
    let code = match File::open(path) {
        _ if path.is_dir() => Err(Problem::Folder),
        Ok(file) => code_from(file, rules),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Problem::NotFound),
        Err(error) => Err(Problem::Unreadable(error)),
    };
    code.map_err(|problem| CodeFileError { path: path.to_owned(), problem })
}

/// Reads at most 64 KiB from `reader`, and returns the one code in it. The code may be in any
/// form that [`Rules::parse_code`] takes, among blank lines, a spreadsheet's empty rows and `#`
/// comments, in any encoding that [`Lines`] reads.
///
/// # Errors
/// If reading fails, or the text is too large or does not hold exactly one code under `rules`.
pub fn code_from(reader: impl Read, rules: Rules) -> Result<Code, Problem> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Problem::Unreadable)?;
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let mut found = None;
    // No line of these bytes can be too long or fail to be read.
    for line in Lines::new(&bytes[..], MAX_BYTES).flatten().filter(|line| !is_empty_row(line)) {
        if !line.is_text() {
            return Err(Problem::NotText(line.number));
        }
        // Leading space stays, so that columns are those of the file.
        let indent = line.text.len() - line.text.trim_start().len();
        let code = rules
            .parse_code(&line.text[..indent + line.content().len()])
            .map_err(|error| Problem::BadCode(line.number, error))?;
        if let Some((first, _)) = found.replace((line.number, code)) {
            return Err(Problem::TwoCodes(first, line.number));
        }
    }
    found.map(|(_, code)| code).ok_or(Problem::Empty(rules))
}

fn is_empty_row(line: &Line) -> bool {
    line.content().chars().all(|symbol| symbol.is_whitespace() || ",;\"".contains(symbol))
}
