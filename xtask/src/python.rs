//! Builds the Python package, in a virtual environment that the Python benchmark also uses.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

const VIRTUAL_ENVIRONMENT: &str = "target/python-tools";

/// Returns a command for the interpreter that `PEGDROP_PYTHON` names, or else the one on the path.
fn system_python() -> Command {
    let default = if cfg!(windows) { "python" } else { "python3" };
    Command::new(std::env::var_os("PEGDROP_PYTHON").unwrap_or(default.into()))
}

/// Whether the system has a Python interpreter that runs.
pub fn is_installed() -> bool {
    system_python().arg("--version").output().is_ok_and(|output| output.status.success())
}

/// Returns a command for the virtual environment's interpreter, set to run in the workspace.
pub fn interpreter() -> Command {
    let program = if cfg!(windows) { "Scripts/python" } else { "bin/python" };
    let mut python = Command::new(workspace::path(VIRTUAL_ENVIRONMENT).join(program));
    python.current_dir(workspace::path("."));
    python
}

/// Returns a `pip install` command for the virtual environment. The caller adds the packages.
pub fn pip_install() -> Command {
    let mut pip = interpreter();
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
    pip
}

/// Builds the wheel as it is released, and returns its path. It first sets up the virtual
/// environment.
pub fn build_wheel() -> Result<PathBuf> {
    workspace::run(system_python().args(["-m", "venv"]).arg(workspace::path(VIRTUAL_ENVIRONMENT)))?;
    // On Linux, Zig links against an old C library, so that the wheel installs on old systems too.
    let (maturin, portable): (&str, &[&str]) = if cfg!(target_os = "linux") {
        ("maturin[zig]>=1.9.4,<2", &["--zig", "--compatibility", "manylinux2014"])
    } else {
        ("maturin>=1.9.4,<2", &[])
    };
    workspace::run(pip_install().arg(maturin))?;

    let folder = workspace::empty_folder("target/wheel")?;
    // Unlike pip, maturin marks a wheel with the oldest systems that it runs on.
    let build =
        ["-m", "maturin", "build", "--release", "--manifest-path", "crates/python/Cargo.toml"];
    let mut command = interpreter();
    // maturin would otherwise look for Zig with the system's Python.
    command.env("CARGO_ZIGBUILD_PYTHON_PATH", interpreter().get_program());
    workspace::run(command.args(build).args(portable).arg("--out").arg(&folder))?;

    let wheel = fs::read_dir(folder)?.next().context("maturin built no wheel")??;
    Ok(wheel.path())
}
