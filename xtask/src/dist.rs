//! `cargo xtask dist` builds the files of a release into `target/dist`, and prints their paths: an
//! archive of the program and a Python wheel, both for this platform, and an archive of the site.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{python, web, workspace};

const DIST_FOLDER: &str = "target/dist";

/// Each shell, and the file name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "pegdrop.bash"),
    ("zsh", "_pegdrop"),
    ("fish", "pegdrop.fish"),
    ("elvish", "pegdrop.elv"),
    ("powershell", "_pegdrop.ps1"),
];

pub fn run() -> Result<()> {
    package_program()?;
    package_site()?;
    package_wheel()
}

/// Packs the program with its shell completions, man pages, manual and examples.
fn package_program() -> Result<()> {
    let built = workspace::build_release_binary()?;
    let name = format!("pegdrop-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = empty_dist_folder(&name)?;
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
        workspace::copy_recursively(&workspace::path(item), &folder.join(item))?;
    }

    write_archive(&name)
}

fn package_site() -> Result<()> {
    let name = format!("pegdrop-{}-web", env!("CARGO_PKG_VERSION"));
    workspace::copy_recursively(&web::build()?, &empty_dist_folder(&name)?)?;
    write_archive(&name)
}

fn package_wheel() -> Result<()> {
    if !python::is_installed() {
        eprintln!("note: there is no Python, and so no wheel; PEGDROP_PYTHON names an interpreter");
        return Ok(());
    }
    let wheel = python::build_wheel()?;
    let copy = workspace::path(DIST_FOLDER).join(wheel.file_name().unwrap_or_default());
    fs::copy(wheel, &copy)?;
    println!("{}", copy.display());
    Ok(())
}

fn empty_dist_folder(name: &str) -> Result<PathBuf> {
    workspace::empty_folder(&format!("{DIST_FOLDER}/{name}"))
}

/// Packs the folder `name` in the dist folder into `name.tar.gz`, and prints the path of that.
fn write_archive(name: &str) -> Result<()> {
    let dist = workspace::path(DIST_FOLDER);
    let archive = format!("{name}.tar.gz");
    // Linux, macOS and Windows all ship `tar`.
    workspace::run(Command::new("tar").current_dir(&dist).args(["-czf", &archive, name]))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
