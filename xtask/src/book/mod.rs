//! `cargo xtask book`: makes or checks the embedded opening book.

mod check;
mod make;

use std::fs;
use std::io::{ErrorKind, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use ai::link4::generate::book::{Depth, Draft, MOST_DISCS, layer};
use ai::link4::{Solver, SolverOptions};
use anyhow::{Context, Result};

use crate::workspace;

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
    /// The table size in MB; several thousand make the book much sooner
    #[arg(long, default_value_t = 1024)]
    hash: usize,
    #[arg(long, default_value_t = workspace::cores())]
    threads: NonZeroUsize,
    /// The folder of the book's two files. An interrupted run goes on from what they hold.
    #[arg(long, default_value_os_t = workspace::path("crates/ai/data"))]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut options = SolverOptions::default();
    (options.book, options.table_megabytes, options.threads) = (false, args.hash, args.threads);
    let solver = Solver::new(&options)?;
    let folder = &args.folder;
    let mut draft = open(folder)?;
    if args.check {
        return check::run(&draft, &solver, args.sample, args.seed);
    }
    make::fill(&mut draft, layer(MOST_DISCS), &solver, |draft, left| {
        if !std::io::stderr().is_terminal() {
            eprintln!("{left} positions left");
        }
        write(folder, Depth::Deep, draft)
    })?;
    draft.fill_shallow();
    write(folder, Depth::Shallow, &draft)?;
    println!("the book in {} is complete", folder.display());
    Ok(())
}

fn open(folder: &Path) -> Result<Draft> {
    Draft::open(read(folder, Depth::Shallow)?, read(folder, Depth::Deep)?)
        .with_context(|| format!("cannot use the book in {}", folder.display()))
}

fn path(folder: &Path, depth: Depth) -> PathBuf {
    folder.join(match depth {
        Depth::Shallow => "link4-shallow.bin",
        Depth::Deep => "link4-deep.bin",
    })
}

/// A part's bytes; none if it has not been made yet.
fn read(folder: &Path, depth: Depth) -> Result<Vec<u8>> {
    let path = path(folder, depth);
    match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes.with_context(|| path.display().to_string()),
    }
}

/// Replaces a part's file in one step, so that a kill leaves the old one or the new.
fn write(folder: &Path, depth: Depth, draft: &Draft) -> Result<()> {
    let path = path(folder, depth);
    let replace = || {
        let next = path.with_extension("next");
        let mut file = fs::File::create(&next)?;
        file.write_all(&draft.to_bytes(depth))?;
        file.sync_all()?;
        fs::rename(&next, &path)
    };
    replace().with_context(|| path.display().to_string())
}
