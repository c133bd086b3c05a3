//! Times our Python package beside other packages. This module only installs them; the scripts in
//! `xtask/peers` measure them.

use anyhow::Result;

use crate::{python, workspace};

/// Times labelling, which means scoring every column, beside BitBully.
pub fn labels() -> Result<()> {
    run("xtask/peers/bitbully_labels.py", "xtask/peers/requirements.txt")
}

/// Times `VectorEnv` beside pgx, and `mcts` beside OpenSpiel.
pub fn training() -> Result<()> {
    run("xtask/peers/training.py", "xtask/peers/training-requirements.txt")
}

fn run(script: &str, requirements: &str) -> Result<()> {
    let wheel = python::build_wheel()?;
    workspace::run(python::pip_install().args(["numpy", "-r", requirements]))?;
    workspace::run(python::pip_install().args(["--force-reinstall", "--no-deps"]).arg(wheel))?;
    workspace::run(python::interpreter().arg(script))
}
