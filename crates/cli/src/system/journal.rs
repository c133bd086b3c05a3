//! A file that grows a line at a time, and holds every line whenever the program is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{Destination, beside};

/// The file is taken over with the first line. An older one waits beside it as `NAME.*.old` until
/// [`Journal::close`], and gets its place back if a line could not be written.
pub struct Journal {
    destination: Destination,
    /// The new file of a [`Destination::Replace`], once it has a line.
    replacement: Option<File>,
    older: Option<PathBuf>,
    whole_bytes: u64,
    failure: Option<io::Error>,
}

impl Journal {
    pub fn new(destination: Destination) -> Self {
        Self { destination, replacement: None, older: None, whole_bytes: 0, failure: None }
    }

    /// A journal that adds to the lines which the file at `path` has.
    pub fn continuing(path: PathBuf) -> io::Result<Self> {
        let file = File::options().append(true).open(&path)?;
        let whole_bytes = file.metadata()?.len();
        Ok(Self { replacement: Some(file), whole_bytes, ..Self::new(Destination::Replace(path)) })
    }

    /// The file, if it is one that can be replaced later.
    pub fn path(&self) -> Option<&Path> {
        match &self.destination {
            Destination::Replace(path) => Some(path),
            Destination::Overwrite(_) | Destination::Stream(_) => None,
        }
    }

    /// Adds `line`, which has its line end. [`Journal::close`] reports any failure.
    pub fn add(&mut self, line: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.write(line).err();
            self.whole_bytes += line.len() as u64;
        }
    }

    fn write(&mut self, line: &[u8]) -> io::Result<()> {
        let mut file = match (&mut self.destination, &self.replacement) {
            (Destination::Stream(stream), _) => return stream.write_all(line),
            (Destination::Overwrite(file), _) if self.whole_bytes == 0 => {
                file.set_len(0).map(|()| &*file)?
            }
            (Destination::Overwrite(file), _) => file,
            (Destination::Replace(_), Some(file)) => file,
            (Destination::Replace(path), None) => {
                let mut new = beside(path, ".new")?;
                new.as_file_mut().write_all(line)?;
                if fs::metadata(&path).is_ok_and(|older| older.len() > 0) {
                    self.older = Some(move_aside(path, ".old")?);
                }
                self.replacement = Some(new.persist(path).map_err(|failure| failure.error)?);
                return Ok(());
            }
        };
        // Part of a line may have fitted.
        file.write_all(line).inspect_err(|_| drop(file.set_len(self.whole_bytes)))
    }

    /// Ends the file. An error says where the lines that were written are.
    pub fn close(self) -> io::Result<()> {
        let kept = self.path().map(PathBuf::from).zip(self.older);
        // The older file goes only once the new one is really on the disk.
        let unsynced =
            self.replacement.filter(|_| kept.is_some()).and_then(|file| file.sync_all().err());
        match (self.failure.or(unsynced), kept) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_replaced_is_overwritten_only_from_the_first_line_on() {
        let older = tempfile::NamedTempFile::new().unwrap();
        fs::write(&older, "a much longer older text\n").unwrap();
        let file = File::options().append(true).open(&older).unwrap();
        let mut journal = Journal::new(Destination::Overwrite(file));
        assert_ne!(fs::read(&older).unwrap(), b"");
        journal.add(b"1\n");
        journal.add(b"2\n");
        journal.close().unwrap();
        assert_eq!(fs::read(&older).unwrap(), b"1\n2\n");
    }
}
