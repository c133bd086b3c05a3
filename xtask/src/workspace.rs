//! What all tasks need: paths in the workspace, running commands there, and copying files.

use std::fs;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Returns the full path of `relative`, which starts at the root of the workspace.
pub fn path(relative: &str) -> PathBuf {
    // This replaces the last component, `xtask`, whose parent is the root.
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

/// Returns how many threads the machine can run at once.
pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Returns a command for the `cargo` that started this task, set to run in the workspace.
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

/// Installs Rust's standard library for `target`, unless it is there.
pub fn install_target(target: &str) -> Result<()> {
    let output = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", target])
        .output()
        .context("cannot start rustc")?;
    let library_folder = String::from_utf8_lossy(&output.stdout);
    if Path::new(library_folder.trim()).exists() {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", target]))
        .context(format!("Rust's target {target} is missing"))
}

/// Builds the program as it is released, and returns its path.
pub fn build_release_binary() -> Result<PathBuf> {
    let build = ["build", "--release", "--locked", "--package", "cli", "--target-dir"];
    run(cargo().args(build).arg(path("target")))?;
    Ok(path("target/release/pegdrop").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Copies a file, or a folder with everything in it.
pub fn copy_recursively(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        fs::copy(from, to)?;
        return Ok(());
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy_recursively(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

/// Creates the folder `relative`, or deletes all that it holds, and returns its full path.
pub fn empty_folder(relative: &str) -> Result<PathBuf> {
    let folder = path(relative);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
