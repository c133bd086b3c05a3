//! Reads and writes the two files of the opening book, each of which holds one part.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ai::link4::generate::book::{Draft, PartKind};
use anyhow::{Context, Result};

/// Reads the book in `folder`. It may be incomplete, or not begun at all.
pub fn read_book(folder: &Path) -> Result<Draft> {
    let shallow = read_part(folder, PartKind::Shallow)?;
    let deep = read_part(folder, PartKind::Deep)?;
    Draft::open(shallow, deep)
        .with_context(|| format!("cannot use the book in {}", folder.display()))
}

/// Writes one part of `draft` into `folder`.
pub fn write_part(folder: &Path, kind: PartKind, draft: &Draft) -> Result<()> {
    let path = part_path(folder, kind);
    replace_atomically(&path, &draft.to_bytes(kind)).with_context(|| path.display().to_string())
}

fn part_path(folder: &Path, kind: PartKind) -> PathBuf {
    folder.join(match kind {
        PartKind::Shallow => "link4-shallow.bin",
        PartKind::Deep => "link4-deep.bin",
    })
}

/// Returns the bytes of a part, which are none if it has not been made yet.
fn read_part(folder: &Path, kind: PartKind) -> Result<Vec<u8>> {
    let path = part_path(folder, kind);
    match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes.with_context(|| path.display().to_string()),
    }
}

/// Replaces a file in one step, so that a run which is killed leaves either the old file or the
/// new.
fn replace_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = path.with_extension("next");
    let mut file = File::create(&temporary)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(&temporary, path)
}
