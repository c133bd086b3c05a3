//! Reads a file that holds one code, and says what is wrong with a file that does not.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use core_scoring::{Code, CodeError, Rules};

use crate::{Line, Lines};

/// The size of the largest code file, 64 KiB.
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
    /// The system could not read the file.
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    /// The file is larger than 64 KiB, or endless.
    #[error("it is larger than 64 KiB; a code file holds one short line")]
    TooLarge,
    /// The file has only blank lines and comments. The message describes a code of these rules.
    #[error("it is empty or has only comments; write one line with {0}")]
    Empty(Rules),
    /// This line is not text.
    #[error("line {0} is not text; save the file as plain text in UTF-8 or UTF-16")]
    NotText(usize),
    /// This line is no code, for this reason.
    #[error("line {0}{column}: {1}", column = column_suffix(_1))]
    BadCode(usize, CodeError),
    /// Both these lines hold a code.
    #[error("line {1} holds a second code, after the one on line {0}; keep one")]
    TwoCodes(usize, usize),
}

/// Returns text such as `, column 7` if `error` has a place in its line, and else nothing.
fn column_suffix(error: &CodeError) -> String {
    match error.column() {
        Some(column) => format!(", column {column}"),
        None => String::new(),
    }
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
    let code = open_file(path).and_then(|file| code_from(file, rules));
    code.map_err(|problem| CodeFileError { path: path.to_owned(), problem })
}

fn open_file(path: &Path) -> Result<File, Problem> {
    // Opening a folder succeeds on some systems and fails on others, so this is checked first.
    if path.is_dir() {
        return Err(Problem::Folder);
    }
    match File::open(path) {
        Ok(file) => Ok(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Problem::NotFound),
        // Windows has no file with a name that it does not allow.
        Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::InvalidFilename => {
            Err(Problem::NotFound)
        }
        Err(error) => Err(Problem::Unreadable(error)),
    }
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

    // No line of these bytes can be too long or fail to be read, so `flatten` drops no error.
    let lines = Lines::new(&bytes[..], MAX_BYTES).flatten();
    let mut code_lines = lines.filter(|line| !is_empty_row(line));

    let first_line = code_lines.next().ok_or(Problem::Empty(rules))?;
    let code = parse_line(&first_line, rules)?;
    if let Some(second_line) = code_lines.next() {
        // A second line that is no code is reported as that, and not as a second code.
        parse_line(&second_line, rules)?;
        return Err(Problem::TwoCodes(first_line.number, second_line.number));
    }
    Ok(code)
}

fn parse_line(line: &Line, rules: Rules) -> Result<Code, Problem> {
    if !line.is_text() {
        return Err(Problem::NotText(line.number));
    }
    // The indentation stays, so that an error's column is the one in the file.
    let indent = line.text.len() - line.text.trim_start().len();
    let without_comment = &line.text[..indent + line.content().len()];
    rules.parse_code(without_comment).map_err(|error| Problem::BadCode(line.number, error))
}

/// Whether `line` is blank, a comment, or a spreadsheet's row of empty cells such as `,,,`.
fn is_empty_row(line: &Line) -> bool {
    line.content().chars().all(|character| character.is_whitespace() || ",;\"".contains(character))
}
