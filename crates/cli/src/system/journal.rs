//! Writes a file a line at a time, so that it holds every finished line if the program is killed.
//!
//! An older file at the same path is not touched until the first line is written. It is then kept
//! as a backup called `NAME.*.old`. [`Journal::close`] deletes the backup if all went well, and
//! puts it back if a line could not be written.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::files::{Destination, create_beside, move_aside};

/// A file that grows by whole lines.
pub struct Journal {
    destination: Destination,
    /// The new file of a [`Destination::Replace`], once it has a line.
    replacement: Option<File>,
    /// Where the older file has been moved to.
    backup: Option<PathBuf>,
    /// The length of the complete lines in the file.
    complete_bytes: u64,
    /// The first error in writing. No more lines are written after it.
    error: Option<io::Error>,
}

impl Journal {
    /// Makes a journal whose lines take the place of what `destination` holds.
    pub fn new(destination: Destination) -> Self {
        Self { destination, replacement: None, backup: None, complete_bytes: 0, error: None }
    }

    /// Makes a journal that appends to the lines which the file at `path` has.
    pub fn appending_to(path: PathBuf) -> io::Result<Self> {
        // Windows does not let a file be cut short if it is open only for appending.
        let mut file = File::options().write(true).open(&path)?;
        let mut journal = Self::new(Destination::Replace(path));
        journal.complete_bytes = file.seek(SeekFrom::End(0))?;
        journal.replacement = Some(file);
        Ok(journal)
    }

    /// Returns the file's path, if it is a file that can be replaced later.
    pub fn path(&self) -> Option<&Path> {
        match &self.destination {
            Destination::Replace(path) => Some(path),
            Destination::Overwrite(_) | Destination::Stream(_) => None,
        }
    }

    /// Appends `line`, which must have its line end. [`Journal::close`] reports any error.
    pub fn append_line(&mut self, line: &[u8]) {
        if self.error.is_some() {
            return;
        }
        match self.write(line) {
            Ok(()) => self.complete_bytes += line.len() as u64,
            Err(error) => self.error = Some(error),
        }
    }

    fn write(&mut self, line: &[u8]) -> io::Result<()> {
        match (&mut self.destination, &self.replacement) {
            (Destination::Stream(stream), _) => stream.write_all(line),
            (Destination::Overwrite(file), _) => {
                if self.complete_bytes == 0 {
                    file.set_len(0)?;
                }
                append_whole_line(file, self.complete_bytes, line)
            }
            (Destination::Replace(_), Some(file)) => {
                append_whole_line(file, self.complete_bytes, line)
            }
            (Destination::Replace(path), None) => {
                let mut temporary = create_beside(path, ".new")?;
                temporary.as_file_mut().write_all(line)?;
                if fs::metadata(&path).is_ok_and(|older| older.len() > 0) {
                    self.backup = Some(move_aside(path, ".old")?);
                }
                self.replacement = Some(temporary.persist(path)?);
                Ok(())
            }
        }
    }

    /// Finishes the file. An error says where the lines that were written are.
    pub fn close(self) -> io::Result<()> {
        let mut outcome = match self.error {
            Some(error) => Err(error),
            None => Ok(()),
        };
        let Destination::Replace(path) = self.destination else { return outcome };
        let Some(backup) = self.backup else { return outcome };

        // The backup is deleted only once the new file is really on the disk.
        if let Some(file) = self.replacement {
            outcome = outcome.and(file.sync_all());
        }
        let Err(error) = outcome else { return fs::remove_file(backup) };

        let message = match restore_backup(&path, &backup) {
            Ok(partial) => {
                format!("{error}; it is as it was, and the lines that fitted are in {partial:?}")
            }
            Err(_) => format!("{error}; what it held before is in {backup:?}"),
        };
        Err(io::Error::other(message))
    }
}

/// Appends `line` to a file of `length` bytes. If only a part of it fits, that part is removed.
fn append_whole_line(mut file: &File, length: u64, line: &[u8]) -> io::Result<()> {
    let outcome = file.write_all(line);
    if outcome.is_err() {
        let _ = file.set_len(length);
    }
    outcome
}

/// Moves `backup` back to `path`, and returns the new path of the unfinished file that was there.
fn restore_backup(path: &Path, backup: &Path) -> io::Result<PathBuf> {
    let partial = move_aside(path, ".partial")?;
    fs::rename(backup, path)?;
    Ok(partial)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_replaced_is_overwritten_only_from_the_first_line_on() {
        let older = tempfile::NamedTempFile::new().unwrap();
        fs::write(&older, "a much longer older text\n").unwrap();
        let file = File::options().write(true).open(&older).unwrap();

        let mut journal = Journal::new(Destination::Overwrite(file));
        assert_ne!(fs::read(&older).unwrap(), b"");

        journal.append_line(b"1\n");
        journal.append_line(b"2\n");
        journal.close().unwrap();
        assert_eq!(fs::read(&older).unwrap(), b"1\n2\n");
    }
}
