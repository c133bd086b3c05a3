//! `cargo xtask dist`: an archive and a Python wheel for this machine's platform.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::process::Command;

use anyhow::Result;

use crate::{python, workspace};

/// Each shell, and the file name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "pegdrop.bash"),
    ("zsh", "_pegdrop"),
    ("fish", "pegdrop.fish"),
    ("elvish", "pegdrop.elv"),
    ("powershell", "_pegdrop.ps1"),
];

pub fn run() -> Result<()> {
    let built = workspace::release_binary()?;
    let name = format!("pegdrop-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (dist, program) = (workspace::path("target/dist"), format!("pegdrop{EXE_SUFFIX}"));
    let folder = dist.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for subfolder in ["completions", "man"] {
        fs::create_dir_all(folder.join(subfolder))?;
    }
    let binary = folder.join(&program);
    fs::copy(built, &binary)?;
    for (shell, file) in COMPLETIONS {
        let script = File::create(folder.join("completions").join(file))?;
        workspace::run(Command::new(&binary).args(["completions", shell]).stdout(script))?;
    }
    workspace::run(Command::new(&binary).arg("man-pages").arg(folder.join("man")))?;
    for item in ["README.md", "docs", "examples"] {
        copy_all(&workspace::path(item), &folder.join(item))?;
    }

    // Linux, macOS and Windows all ship `tar`.
    let archive = format!("{name}.tar.gz");
    workspace::run(Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]))?;
    println!("{}", dist.join(archive).display());

    if !python::is_installed() {
        eprintln!("note: there is no Python, and so no wheel; PEGDROP_PYTHON names an interpreter");
        return Ok(());
    }
    let wheel = python::wheel()?;
    let copy = dist.join(wheel.file_name().unwrap_or_default());
    fs::copy(wheel, &copy)?;
    println!("{}", copy.display());
    Ok(())
}

fn copy_all(from: &std::path::Path, to: &std::path::Path) -> std::io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        entry.and_then(|entry| copy_all(&entry.path(), &to.join(entry.file_name())))
    })
}
