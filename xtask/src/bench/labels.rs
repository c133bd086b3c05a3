//! Times our Python package beside the package BitBully at labelling positions, which means scoring
//! every column. This module only installs the two; `xtask/peers/bitbully_labels.py` measures them.

use anyhow::Result;

use crate::{python, workspace};

pub fn run() -> Result<()> {
    let wheel = python::build_wheel()?;
    workspace::run(python::pip_install().args(["numpy", "-r", "xtask/peers/requirements.txt"]))?;
    workspace::run(python::pip_install().args(["--force-reinstall", "--no-deps"]).arg(wheel))?;
    workspace::run(python::interpreter().arg("xtask/peers/bitbully_labels.py"))
}
