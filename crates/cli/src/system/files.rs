//! Writing a file so that an older one stays whole until the new one is.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Whether `path` stands for something of this process's own, such as `/dev/stdin` or the pipe
/// that a shell makes of `<(...)`.
pub fn is_descriptor(path: &Path) -> bool {
    let places = ["/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/proc"];
    places.iter().any(|place| path.starts_with(place))
}

/// Where output is to go.
pub enum Destination {
    /// A file, with links resolved, that a new one beside it will replace.
    Replace(PathBuf),
    /// A file in a folder that takes no new ones, so it must be overwritten.
    Overwrite(File),
    /// A pipe, a device, or whatever a descriptor leads to. It is only ever added to.
    Stream(File),
}

impl Destination {
    /// Checks before long work that `path` can be written, and leaves it as it was.
    pub fn prepare(path: &Path) -> io::Result<Self> {
        match File::create_new(path).map(drop) {
            Ok(()) => return fs::remove_file(path).map(|()| Self::Replace(path.into())),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) => {}
        }
        let file = File::options().append(true).create(true).open(path)?;
        if is_descriptor(path) || !file.metadata()?.is_file() {
            return Ok(Self::Stream(file));
        }
        Ok(match fs::canonicalize(path) {
            Ok(real) if beside(&real, ".new").is_ok() => Self::Replace(real),
            _ => Self::Overwrite(file),
        })
    }

    pub fn write(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        match self {
            Self::Replace(path) => replace(&path, contents),
            Self::Overwrite(file) => file.set_len(0).and_then(|()| write_buffered(&file, contents)),
            Self::Stream(file) => write_buffered(&file, contents),
        }
    }
}

/// Puts a file with `contents` in the place of `path` in one step.
pub fn replace(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let new = beside(path, ".new")?;
    write_buffered(new.as_file(), contents)?;
    // Some systems report a full disk only now.
    new.as_file().sync_all()?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}

fn write_buffered(
    file: &File,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    contents(&mut buffered)?;
    buffered.flush()
}

/// A new file in the folder of `path`, named after it, with the permissions that it has or would get.
pub(super) fn beside(path: &Path, suffix: &str) -> io::Result<NamedTempFile> {
    /// Leaves room for the additions in the longest name that file systems take.
    const LONGEST_PREFIX: usize = 200;
    let name = path.file_name().filter(|name| name.len() <= LONGEST_PREFIX);
    let mut prefix = name.map_or("pegdrop".into(), OsString::from);
    prefix.push(".");
    let folder = path.parent().unwrap_or(Path::new("."));
    let new = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(suffix)
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(older) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = new.as_file().set_permissions(older.permissions());
    }
    Ok(new)
}

/// The text in `bytes`, however it was saved.
pub fn decoded(bytes: &[u8]) -> String {
    io_codefile::Lines::new(bytes, bytes.len()).flatten().map(|line| line.text + "\n").collect()
}
