//! `cargo xtask replay` plays the scripts in `tests/replays` through the program, and compares each
//! transcript with its snapshot.
//!
//! It only starts the replay test with some environment variables, so that both run the same code.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::workspace;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// Play only the scripts whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// Print each transcript
    #[arg(long)]
    show: bool,
    /// Save the transcripts as the new snapshots
    #[arg(long)]
    accept: bool,
}

pub fn run(args: &ReplayArgs) -> Result<()> {
    let script_count = count_scripts(&args.filter)?;
    ensure!(script_count > 0, "no script in tests/replays has {:?} in its name", args.filter);

    let mut test = workspace::cargo();
    test.args(["test", "--quiet", "--package", "cli", "--test", "pegdrop", "--"])
        .args(["--exact", "replay::transcripts_match_their_snapshots", "--nocapture"])
        .env("REPLAY_FILTER", &args.filter)
        .env("INSTA_UPDATE", if args.accept { "always" } else { "no" })
        .env("RUST_BACKTRACE", "0");
    if args.show {
        test.env("REPLAY_SHOW", "1");
    }
    workspace::run(&mut test)
        .context("the replays failed; if a change is intended, run again with --accept")?;

    println!("replays that match their snapshots: {script_count}");
    Ok(())
}

/// Counts the scripts that have `filter` in their name.
fn count_scripts(filter: &str) -> Result<usize> {
    let mut count = 0;
    for entry in fs::read_dir(workspace::path("tests/replays"))? {
        let path = entry?.path();
        if path.file_stem().is_some_and(|name| name.to_string_lossy().contains(filter)) {
            count += 1;
        }
    }
    Ok(count)
}
