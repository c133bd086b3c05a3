//! `cargo xtask ordering` and `cargo xtask opening`: the smaller embedded data.

use std::fs;

use ai::link4::generate::training;
use ai::mastermind::{SearchOptions, opening_text, optimize};
use anyhow::{Context, Result, ensure};
use core_scoring::Preset;

use crate::{progress, workspace};

pub fn ordering() -> Result<()> {
    let bar = progress::bar("batches of lessons".into(), training::STEPS as usize);
    let bytes = training::train(workspace::cores(), || bar.inc(1))?;
    Ok(fs::write(workspace::path("crates/ai/data/link4-ordering.bin"), bytes)?)
}

pub fn opening(check: bool) -> Result<()> {
    let mut options = SearchOptions::default();
    options.threads = workspace::cores();
    let tree = optimize(Preset::BullsAndCows.rules(), None, &options)?
        .context("an uncapped search has a result")?;
    let (path, text) = (workspace::path("crates/ai/data/bulls-and-cows.txt"), opening_text(&tree));
    if check {
        ensure!(
            fs::read_to_string(path)? == text,
            "the stored opening is not the one that the search finds"
        );
    } else {
        fs::write(path, text)?;
    }
    println!(
        "the opening belongs to a strategy with the proved total {}",
        tree.distribution().total()
    );
    Ok(())
}
