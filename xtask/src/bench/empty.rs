//! The score of every empty board that the time allows, with four in a row.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{SolveError, Solver, SolverOptions};
use anyhow::{Result, ensure};
use core_board::{Board, Variant};

use super::{print_heading, print_row, rounded, timed};

/// The results of John Tromp and Christophe Steininger, by rows and then by columns, from 4x4.
const PUBLISHED: [&[i32]; 7] = [
    &[0, 0, -1, 0, -1, -1, -1],
    &[0, 0, 0, 0, 1, 3, 2],
    &[0, 0, -1, 1, -1, -2, 1],
    &[0, 0, 1, 0, 2, 5],
    &[0, 0, -1, 1, -2],
    &[0, 0, 1, 0],
    &[0, 0, -1, 1],
];

/// Boards with no more columns plus rows than this are solved sooner than a large table is filled.
const SMALL_SIDES: u32 = 13;

#[derive(clap::Args)]
pub struct Args {
    /// The time for all boards
    #[arg(long, default_value_t = 30)]
    minutes: u32,
    /// Pass over the boards before this one, to go on with an earlier run
    #[arg(long, value_name = "SIZE", default_value = "4x4")]
    from: Variant,
    /// The table for boards whose columns and rows add up to more than 13
    #[arg(long, value_name = "MB", default_value_t = 4096)]
    hash: usize,
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
    threads: NonZeroUsize,
}

pub fn published(variant: Variant) -> Option<i32> {
    let [row, column] =
        [variant.height(), variant.width()].map(|side| (side - Variant::SIDES.start()) as usize);
    PUBLISHED[row].get(column).copied().filter(|_| variant.connect() == Variant::STANDARD.connect())
}

pub fn run(args: &Args) -> Result<()> {
    let sides = |variant: &Variant| variant.width() + variant.height();
    let mut variants: Vec<_> =
        Variant::all().filter(|&variant| published(variant).is_some()).collect();
    // About the order of their cost, in which a column counts more than a row.
    variants
        .sort_by_key(|variant| (variant.width() - 3) * (variant.height() - 1) + 2 * sides(variant));
    let mut limits = Limits::default();
    limits.deadline = Instant::now().checked_add(Duration::from_secs(60) * args.minutes);
    print_heading(&["Board", "Score", "Nodes", "Seconds"].map(String::from));
    for variant in variants.into_iter().skip_while(|&variant| variant != args.from) {
        let mut options = SolverOptions::default();
        (options.book, options.variant, options.threads) = (false, variant, args.threads);
        if sides(&variant) > SMALL_SIDES {
            options.table_megabytes = args.hash;
        }
        let solver = Solver::new(&options)?;
        let (score, seconds) = timed(|| solver.query(&limits).score(Board::empty(variant)));
        if score == Err(SolveError::Stopped) {
            println!("\nThe time ran out after {seconds:.0} s on {variant}.");
            break;
        }
        let score = score?.value();
        ensure!(
            Some(score) == published(variant),
            "{variant} scores {score}, which is not the published result"
        );
        print_row(&[
            variant.to_string(),
            score.to_string(),
            solver.nodes().to_string(),
            rounded(seconds),
        ]);
    }
    Ok(())
}
