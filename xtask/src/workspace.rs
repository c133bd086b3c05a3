//! The checkout that the tasks work on, and the machine that they run on.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// `relative`, from the root of the workspace.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// The `cargo` that started this task, set to run in the workspace.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(path("."));
    cargo
}

/// Runs `command`, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status =
        command.status().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(status.success(), "{:?} failed ({status})", command.get_program());
    Ok(())
}

/// Builds the program as it is released, and gives its path.
pub fn release_binary() -> Result<PathBuf> {
    let build = ["build", "--release", "--locked", "--package", "cli", "--target-dir"];
    run(cargo().args(build).arg(path("target")))?;
    Ok(path("target/release/pegdrop").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Copies a file, or a folder with all in it.
pub fn copy_all(from: &Path, to: &Path) -> std::io::Result<()> {
    if !from.is_dir() {
        return std::fs::copy(from, to).map(drop);
    }
    std::fs::create_dir_all(to)?;
    std::fs::read_dir(from)?.try_for_each(|entry| {
        entry.and_then(|entry| copy_all(&entry.path(), &to.join(entry.file_name())))
    })
}

/// The folder `relative`, made anew.
pub fn emptied(relative: &str) -> Result<PathBuf> {
    let folder = path(relative);
    if folder.exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}
