//! Writes files atomically, so that an older file stays whole until the new one is complete.
//!
//! The contents go into a temporary file in the same folder, which is then renamed over the old
//! one. A [`Destination`] also covers the paths where that is impossible, such as pipes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The longest file name that a temporary file is named after. It leaves room for the random part
/// and the suffix in the longest name that file systems take.
const MAX_PREFIX_BYTES: usize = 200;

/// Whether `path` names a file descriptor of this process, such as `/dev/stdin` or the pipe that a
/// shell makes of `<(...)`.
pub fn is_descriptor(path: &Path) -> bool {
    let prefixes = ["/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/proc"];
    prefixes.iter().any(|prefix| path.starts_with(prefix))
}

/// A place for output that the user has named, and the safest way to write there.
pub enum Destination {
    /// A file that is replaced atomically. Symbolic links in the path are resolved.
    Replace(PathBuf),
    /// A file that must be overwritten in place, because its folder accepts no new files.
    Overwrite(File),
    /// A pipe, a device, or whatever a descriptor leads to. It is only ever appended to.
    Stream(File),
}

impl Destination {
    /// Checks that `path` can be written, and leaves it as it was. A command calls this before long
    /// work, so that a wrong path fails at once.
    pub fn prepare(path: &Path) -> io::Result<Self> {
        // A file that does not exist yet is tested by creating it and removing it again.
        match File::create_new(path) {
            Ok(trial) => {
                drop(trial);
                fs::remove_file(path)?;
                return Ok(Self::Replace(path.into()));
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }

        let file = File::options().append(true).create(true).open(path)?;
        if is_descriptor(path) || !file.metadata()?.is_file() {
            return Ok(Self::Stream(file));
        }
        match fs::canonicalize(path) {
            Ok(resolved) if create_beside(&resolved, ".new").is_ok() => Ok(Self::Replace(resolved)),
            // Windows does not let a file be cut short if it is open only for appending.
            _ => Ok(Self::Overwrite(File::options().write(true).open(path)?)),
        }
    }

    /// Fills the destination with what `write_contents` writes.
    pub fn write(
        self,
        write_contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::Replace(path) => replace(&path, write_contents),
            Self::Overwrite(file) => {
                file.set_len(0)?;
                write_buffered(&file, write_contents)
            }
            Self::Stream(file) => write_buffered(&file, write_contents),
        }
    }
}

/// Atomically replaces or creates the file at `path`, with what `write_contents` writes.
pub fn replace(
    path: &Path,
    write_contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let temporary = create_beside(path, ".new")?;
    write_buffered(temporary.as_file(), write_contents)?;
    // Some systems report a full disk only at this step.
    temporary.as_file().sync_all()?;
    match temporary.persist(path) {
        Ok(_) => Ok(()),
        Err(failure) if cfg!(windows) && path.is_file() => replace_open_file(path, failure.file),
        Err(failure) => Err(failure.error),
    }
}

/// Windows refuses to rename over a file that another program has open, but lets that file itself
/// be renamed.
fn replace_open_file(path: &Path, replacement: NamedTempFile) -> io::Result<()> {
    let older = move_aside(path, ".old")?;
    if let Err(failure) = replacement.persist(path) {
        fs::rename(older, path)?;
        return Err(failure.error);
    }
    // The new file is in place, so a failure here only leaves the backup behind.
    let _ = fs::remove_file(older);
    Ok(())
}

/// Gives the file at `path` an unused name that ends in `suffix`, and returns its new path.
pub(super) fn move_aside(path: &Path, suffix: &str) -> io::Result<PathBuf> {
    let aside = create_beside(path, suffix)?.into_temp_path();
    fs::rename(path, &aside)?;
    Ok(aside.keep()?)
}

fn write_buffered(
    file: &File,
    write_contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    write_contents(&mut buffered)?;
    buffered.flush()
}

/// Creates a temporary file in the folder of `path`, called `NAME.RANDOM` plus `suffix`. It has the
/// permissions that the file at `path` has, or would get.
pub(super) fn create_beside(path: &Path, suffix: &str) -> io::Result<NamedTempFile> {
    let mut prefix = match path.file_name() {
        Some(name) if name.len() <= MAX_PREFIX_BYTES => name.to_owned(),
        _ => OsString::from("pegdrop"),
    };
    prefix.push(".");

    let folder = path.parent().unwrap_or(Path::new("."));
    let temporary = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(suffix)
        .make_in(folder, |path| File::create_new(path))?;

    if let Ok(older) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(older.permissions());
    }
    Ok(temporary)
}
