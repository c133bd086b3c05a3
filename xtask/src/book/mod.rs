//! `cargo xtask book` makes or checks the Link 4 opening book that `ai` embeds.
//!
//! The book holds the exact scores of the positions with up to 12 discs. A layer is all
//! the positions with one number of discs. The deep file holds the last layer, which the solver has
//! to solve. The shallow file holds the other layers, whose scores follow from that one.

mod check;
mod files;
mod make;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use ai::link4::{Solver, SolverOptions};
use anyhow::Result;

use crate::workspace;

#[derive(clap::Args)]
pub struct BookArgs {
    /// Check the book instead of making it
    #[arg(long)]
    check: bool,
    /// With --check: how many positions to solve again without the book
    #[arg(long, default_value_t = 200)]
    sample: usize,
    /// With --check: the seed that picks the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The table size in MB; several thousand make the book much sooner
    #[arg(long, default_value_t = 1024)]
    hash: usize,
    /// How many threads to use
    #[arg(long, default_value_t = workspace::cores())]
    threads: NonZeroUsize,
    /// The folder of the book's two files. An interrupted run goes on from what they hold.
    #[arg(long, default_value_os_t = workspace::path("crates/ai/data"))]
    folder: PathBuf,
}

pub fn run(args: &BookArgs) -> Result<()> {
    let mut options = SolverOptions::default();
    options.book = false;
    options.table_megabytes = args.hash;
    options.threads = args.threads;
    let solver = Solver::new(&options)?;

    let draft = files::read_book(&args.folder)?;
    if args.check {
        check::run(&draft, &solver, args.sample, args.seed)
    } else {
        make::run(draft, &solver, &args.folder)
    }
}
