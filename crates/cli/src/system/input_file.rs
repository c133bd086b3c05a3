//! Opens and decodes the files that commands read, and words the errors of doing so.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use io_codefile::{LineError, Lines};

/// An open file, or standard input.
pub struct InputFile {
    pub reader: Box<dyn Read>,
    /// The size in bytes, or 0 if it is not known.
    pub size: usize,
}

/// Opens the file at `path`, where `-` stands for standard input.
pub fn open(path: &Path) -> io::Result<InputFile> {
    if path == Path::new("-") {
        return Ok(InputFile { reader: Box::new(io::stdin()), size: 0 });
    }
    let file = open_file(path)?;
    let size = file.metadata()?.len().try_into().unwrap_or(usize::MAX);
    Ok(InputFile { reader: Box::new(file), size })
}

/// Opens the file at `path`, and gives a folder the same error on every platform.
pub fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
    }
    File::open(path)
}

/// Returns the text in `bytes` with Unix line ends, whatever encoding an editor has saved it in.
pub fn decode_text(bytes: &[u8]) -> String {
    Lines::new(bytes, bytes.len()).flatten().map(|line| line.text + "\n").collect()
}

/// Says why a file cannot be read, in a phrase that follows the file's name.
pub fn describe_error(error: &LineError) -> String {
    match error {
        // Only a file of positions can have such a line. The other readers limit the whole file.
        LineError::TooLong { number, .. } => format!("line {number} is longer than 64 MiB"),
        LineError::Io(error) if error.kind() == ErrorKind::NotFound => {
            "there is no such file".into()
        }
        LineError::Io(error) if error.kind() == ErrorKind::IsADirectory => "it is a folder".into(),
        other => other.to_string(),
    }
}
