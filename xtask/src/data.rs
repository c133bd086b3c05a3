//! `cargo xtask ordering` and `cargo xtask opening` generate the two smaller data files that `ai`
//! embeds.

use std::fs;

use ai::link4::generate::training;
use ai::mastermind::{SearchOptions, opening_text, optimize};
use anyhow::{Context, Result, ensure};
use core_scoring::Preset;

use crate::{progress, workspace};

/// Trains the network that orders the Link 4 solver's moves, and writes its weights.
pub fn train_move_ordering() -> Result<()> {
    let bar = progress::bar("training batches", training::STEPS as usize);
    let weights = training::train(workspace::cores(), || bar.inc(1))?;
    fs::write(workspace::path("crates/ai/data/link4-ordering.bin"), weights)?;
    Ok(())
}

/// Proves the optimal strategy for Bulls and Cows, and writes its first guesses. With `check`, it
/// compares them with the stored ones instead.
pub fn make_or_check_opening(check: bool) -> Result<()> {
    let mut options = SearchOptions::default();
    options.threads = workspace::cores();
    let tree = optimize(Preset::BullsAndCows.rules(), None, &options)?
        .context("an uncapped search has a result")?;

    let path = workspace::path("crates/ai/data/bulls-and-cows.txt");
    let text = opening_text(&tree);
    if check {
        let stored = fs::read_to_string(path)?;
        ensure!(stored == text, "the stored opening is not the one that the search finds");
    } else {
        fs::write(path, text)?;
    }

    let total = tree.distribution().total();
    println!("the opening belongs to a strategy with the proved total {total}");
    Ok(())
}
