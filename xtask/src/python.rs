//! The Python package, and the environment that builds and measures it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

const ENVIRONMENT: &str = "target/python-tools";

fn system_python() -> Command {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    Command::new(std::env::var_os("PEGDROP_PYTHON").unwrap_or(usual.into()))
}

pub fn is_installed() -> bool {
    system_python().arg("--version").output().is_ok_and(|output| output.status.success())
}

/// The environment's interpreter, set to run in the workspace.
pub fn python() -> Command {
    let program = if cfg!(windows) { "Scripts/python" } else { "bin/python" };
    let mut python = Command::new(workspace::path(ENVIRONMENT).join(program));
    python.current_dir(workspace::path("."));
    python
}

pub fn pip_install() -> Command {
    let mut pip = python();
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
    pip
}

/// Builds the wheel as it is released, and gives its path. Makes the environment if need be.
pub fn wheel() -> Result<PathBuf> {
    workspace::run(system_python().args(["-m", "venv"]).arg(workspace::path(ENVIRONMENT)))?;
    workspace::run(pip_install().arg("maturin>=1.9.4,<2"))?;
    let folder = workspace::emptied("target/wheel")?;
    // Unlike pip, maturin marks a wheel with the oldest systems that it runs on.
    let build =
        ["-m", "maturin", "build", "--release", "--manifest-path", "crates/python/Cargo.toml"];
    workspace::run(python().args(build).arg("--out").arg(&folder))?;
    Ok(fs::read_dir(folder)?.next().context("maturin built no wheel")??.path())
}
