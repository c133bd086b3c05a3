//! Scoring every column from Python: our package beside BitBully.

use anyhow::Result;

use crate::{python, workspace};

pub fn run() -> Result<()> {
    let wheel = python::wheel()?;
    workspace::run(python::pip_install().args(["numpy", "-r", "xtask/peers/requirements.txt"]))?;
    workspace::run(python::pip_install().args(["--force-reinstall", "--no-deps"]).arg(wheel))?;
    workspace::run(python::python().arg("xtask/peers/bitbully_labels.py"))
}
