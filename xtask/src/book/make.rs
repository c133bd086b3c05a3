//! Solves the book's deepest layer, and derives the others from it.

use std::io::IsTerminal;
use std::path::Path;

use ai::link4::Solver;
use ai::link4::generate::book::{Draft, MOST_DISCS, PartKind, layer};
use anyhow::Result;

use super::files::write_part;
use crate::progress;

/// How many positions are solved between two saves. That is some seconds of work.
const BATCH_SIZE: usize = 20_000;

/// Completes `draft`, and saves it in `folder` as it goes.
pub fn run(mut draft: Draft, solver: &Solver, folder: &Path) -> Result<()> {
    let missing = draft.missing(layer(MOST_DISCS));
    let bar = progress::bar("positions", missing.len());
    let mut left = missing.len();
    for batch in missing.chunks(BATCH_SIZE) {
        draft.solve(batch, solver)?;
        write_part(folder, PartKind::Deep, &draft)?;

        left -= batch.len();
        bar.inc(batch.len() as u64);
        // The progress bar is drawn only on a terminal.
        if !std::io::stderr().is_terminal() {
            eprintln!("{left} positions left");
        }
    }
    bar.finish_and_clear();

    draft.fill_shallow();
    write_part(folder, PartKind::Shallow, &draft)?;
    println!("the book in {} is complete", folder.display());
    Ok(())
}
