//! A file that grows a line at a time, and holds every line whenever the program is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{Destination, beside, empty};

/// The file is taken over with the first line. An older one waits beside it as `NAME.*.old` until
/// [`Journal::close`], and gets its place back if a line could not be written.
pub struct Journal {
    state: State,
    /// `None` if the file is written in place.
    path: Option<PathBuf>,
    older: Option<PathBuf>,
    whole_bytes: u64,
}

enum State {
    Waiting(Option<File>),
    Writing(File),
    Failed(io::Error),
}

impl Journal {
    pub fn new(destination: Destination) -> Self {
        let (path, file) = match destination {
            Destination::Replace(path) => (Some(path), None),
            Destination::InPlace(file) => (None, Some(file)),
        };
        Self { state: State::Waiting(file), path, older: None, whole_bytes: 0 }
    }

    /// The file, if it is one that can be replaced later.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Adds `line`, which has its line end. [`Journal::close`] reports any failure.
    pub fn add(&mut self, line: &[u8]) {
        let written = match std::mem::replace(&mut self.state, State::Waiting(None)) {
            State::Waiting(None) => self.take_over(line),
            State::Waiting(Some(file)) => {
                empty(&file);
                self.append(file, line)
            }
            State::Writing(file) => self.append(file, line),
            State::Failed(error) => Err(error),
        };
        self.state = written.map_or_else(State::Failed, State::Writing);
    }

    fn append(&mut self, mut file: File, line: &[u8]) -> io::Result<File> {
        if let Err(error) = file.write_all(line) {
            let _ = file.set_len(self.whole_bytes);
            return Err(error);
        }
        self.whole_bytes += line.len() as u64;
        Ok(file)
    }

    fn take_over(&mut self, first_line: &[u8]) -> io::Result<File> {
        let path = self.path.clone().unwrap_or_default();
        let (file, new) = beside(&path, ".new")?.into_parts();
        let file = self.append(file, first_line)?;
        if fs::metadata(&path).is_ok_and(|older| older.len() > 0) {
            self.older = Some(move_aside(&path, ".old")?);
        }
        new.persist(&path).map_err(|failure| failure.error)?;
        Ok(file)
    }

    /// Ends the file. An error says where the lines that were written are.
    pub fn close(self) -> io::Result<()> {
        let failure = match self.state {
            State::Failed(error) => Some(error),
            // The older file goes only once the new one is really on the disk.
            State::Writing(file) if self.older.is_some() => file.sync_all().err(),
            State::Writing(_) | State::Waiting(_) => None,
        };
        match (failure, self.path.zip(self.older)) {
            (None, None) => Ok(()),
            (None, Some((_, older))) => fs::remove_file(older),
            (Some(error), None) => Err(error),
            (Some(error), Some((path, older))) => {
                let restored = move_aside(&path, ".partial")
                    .and_then(|partial| fs::rename(&older, &path).map(|()| partial));
                Err(io::Error::other(match restored {
                    Ok(partial) => format!(
                        "{error}; it is as it was, and the lines that fitted are in {partial:?}"
                    ),
                    Err(_) => format!("{error}; what it held before is in {older:?}"),
                }))
            }
        }
    }
}

/// Gives the file at `path` a new name that ends in `suffix`.
fn move_aside(path: &Path, suffix: &str) -> io::Result<PathBuf> {
    let aside = beside(path, suffix)?.into_temp_path().keep().map_err(|failure| failure.error)?;
    fs::rename(path, &aside).map(|()| aside)
}
