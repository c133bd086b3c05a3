//! `cargo xtask dist`: the program and the Python wheel for this machine's platform, and the site.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{python, web, workspace};

const DIST: &str = "target/dist";

/// Each shell, and the file name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "pegdrop.bash"),
    ("zsh", "_pegdrop"),
    ("fish", "pegdrop.fish"),
    ("elvish", "pegdrop.elv"),
    ("powershell", "_pegdrop.ps1"),
];

pub fn run() -> Result<()> {
    program()?;
    site()?;
    wheel()
}

fn program() -> Result<()> {
    let built = workspace::release_binary()?;
    let name = format!("pegdrop-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = new_folder(&name)?;
    for subfolder in ["completions", "man"] {
        fs::create_dir_all(folder.join(subfolder))?;
    }
    let binary = folder.join(format!("pegdrop{EXE_SUFFIX}"));
    fs::copy(built, &binary)?;
    for (shell, file) in COMPLETIONS {
        let script = File::create(folder.join("completions").join(file))?;
        workspace::run(Command::new(&binary).args(["completions", shell]).stdout(script))?;
    }
    workspace::run(Command::new(&binary).arg("man-pages").arg(folder.join("man")))?;
    for item in ["README.md", "docs", "examples"] {
        workspace::copy_all(&workspace::path(item), &folder.join(item))?;
    }

    pack(&name)
}

fn site() -> Result<()> {
    let name = format!("pegdrop-{}-web", env!("CARGO_PKG_VERSION"));
    workspace::copy_all(&web::build()?, &new_folder(&name)?)?;
    pack(&name)
}

fn wheel() -> Result<()> {
    if !python::is_installed() {
        eprintln!("note: there is no Python, and so no wheel; PEGDROP_PYTHON names an interpreter");
        return Ok(());
    }
    let wheel = python::wheel()?;
    let copy = workspace::path(DIST).join(wheel.file_name().unwrap_or_default());
    fs::copy(wheel, &copy)?;
    println!("{}", copy.display());
    Ok(())
}

fn new_folder(name: &str) -> Result<PathBuf> {
    workspace::emptied(&format!("{DIST}/{name}"))
}

fn pack(name: &str) -> Result<()> {
    // Linux, macOS and Windows all ship `tar`.
    let (dist, archive) = (workspace::path(DIST), format!("{name}.tar.gz"));
    workspace::run(Command::new("tar").current_dir(&dist).args(["-czf", &archive, name]))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
