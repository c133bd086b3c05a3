//! `cargo xtask replay`: a front end to the replay test, so that both run the same code.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::workspace;

#[derive(clap::Args)]
pub struct Args {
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

pub fn run(args: &Args) -> Result<()> {
    let mut names = Vec::new();
    for entry in fs::read_dir(workspace::path("tests/replays"))? {
        names.extend(entry?.path().file_stem().map(|stem| stem.to_string_lossy().into_owned()));
    }
    names.retain(|name| name.contains(&args.filter));
    ensure!(!names.is_empty(), "no script in tests/replays has {:?} in its name", args.filter);

    let mut test = workspace::cargo();
    test.args(["test", "--quiet", "--package", "cli", "--test", "pegdrop", "--"])
        .args(["--exact", "replay::transcripts_match_their_snapshots", "--nocapture"])
        .env("REPLAY_FILTER", &args.filter)
        .env("INSTA_UPDATE", if args.accept { "always" } else { "no" })
        .env("RUST_BACKTRACE", "0")
        .envs(args.show.then_some(("REPLAY_SHOW", "1")));
    workspace::run(&mut test)
        .context("the replays failed; if a change is intended, run again with --accept")?;
    println!("replays that match their snapshots: {}", names.len());
    Ok(())
}
