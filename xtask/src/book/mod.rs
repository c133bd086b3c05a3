//! `cargo xtask book`: makes or checks the embedded opening book.

mod check;
mod journal;
mod make;

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use ai::link4::generate::book::{RECORD_BYTES, encode, key};
use ai::link4::{Solver, SolverOptions};
use anyhow::{Context, Result, ensure};
use core_board::{Outcome, Position};

use self::journal::Journal;
use self::make::Maker;
use crate::workspace;

/// Every unfinished position with up to this many discs is stored.
const FULL_DEPTH: u32 = 8;
const MAX_BYTES: usize = 2_000_000;

/// Scores by book key.
type Scores = HashMap<u64, i32>;

#[derive(clap::Args)]
pub struct Args {
    /// Check the book instead of making it
    #[arg(long)]
    check: bool,
    /// With --check: how many positions to solve again without the book
    #[arg(long, default_value_t = 200)]
    sample: usize,
    /// With --check: the seed that picks the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Past 8 discs, solve the children of each position that takes more nodes than this
    #[arg(long, default_value_t = 150_000)]
    slow_nodes: u64,
    /// The table size in MB; several thousand make the book much sooner
    #[arg(long, default_value_t = 1024)]
    hash: usize,
    #[arg(long, default_value_t = workspace::cores())]
    threads: NonZeroUsize,
    /// The file of solved positions, from which an interrupted run goes on
    #[arg(long, default_value_os_t = workspace::path("target/book.journal"))]
    journal: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let path = workspace::path("crates/ai/data/link4-book.bin");
    let mut options = SolverOptions::default();
    (options.book, options.table_megabytes, options.threads) = (false, args.hash, args.threads);
    let solver = Solver::new(&options)?;
    if args.check {
        let bytes = fs::read(&path)?;
        ensure!(bytes.len() <= MAX_BYTES, "the book is larger than {MAX_BYTES} bytes");
        let entries = check::consistency(&bytes)?;
        check::sample(&entries, &solver, args.sample, args.seed)?;
        println!(
            "{} scores follow from their children; {} were solved again",
            entries.len(),
            args.sample
        );
        return Ok(());
    }
    let journal =
        Journal::open(&args.journal).with_context(|| args.journal.display().to_string())?;
    let bytes = encode(
        Maker { solver, threads: args.threads, journal, slow_nodes: args.slow_nodes }.scores()?,
    );
    check::consistency(&bytes)?;
    fs::write(&path, &bytes)?;
    println!("wrote {} positions in {} bytes", bytes.len() / RECORD_BYTES, bytes.len());
    Ok(())
}

/// The best score among the moves whose result is known, and whether all of them are.
fn score_from_children(position: Position, scores: &Scores) -> (Option<i32>, bool) {
    let known: Vec<Option<i32>> = position
        .successors()
        .map(|(_, child)| match child.outcome() {
            Some(Outcome::Win(winner)) => Some(22 - child.bitboard(winner).count_ones() as i32),
            Some(Outcome::Draw) => Some(0),
            None => Some(-scores.get(&key(child)?)?),
        })
        .collect();
    (known.iter().flatten().max().copied(), !known.contains(&None))
}
