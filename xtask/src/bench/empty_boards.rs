//! Solves the empty board of each size, cheapest first, for as long as the time lasts. Four in a
//! row wins, and each score is checked against the published one.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{SolveError, Solver, SolverOptions};
use anyhow::{Result, ensure};
use core_board::{Board, Variant};

use super::markdown::{print_heading, print_row, three_digits};
use super::timing::timed;

/// The scores that John Tromp and Christophe Steininger have published. Each line is one height,
/// from 4 rows on, and lists the widths from 4 columns on.
const PUBLISHED_SCORES: [&[i32]; 7] = [
    &[0, 0, -1, 0, -1, -1, -1],
    &[0, 0, 0, 0, 1, 3, 2],
    &[0, 0, -1, 1, -1, -2, 1],
    &[0, 0, 1, 0, 2, 5],
    &[0, 0, -1, 1, -2],
    &[0, 0, 1, 0],
    &[0, 0, -1, 1],
];

/// A board with at most this many columns plus rows keeps the default transposition table, since
/// it is solved sooner than a large table is filled.
const MAX_SMALL_SIDE_SUM: u32 = 13;

#[derive(clap::Args)]
pub struct EmptyBoardsArgs {
    /// The time for all boards
    #[arg(long, default_value_t = 30)]
    minutes: u32,
    /// Pass over the boards before this one, to go on with an earlier run
    #[arg(long, value_name = "SIZE", default_value = "4x4")]
    from: Variant,
    /// The table for boards whose columns and rows add up to more than 13
    #[arg(long, value_name = "MB", default_value_t = 4096)]
    hash: usize,
    /// How many threads to use
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
    threads: NonZeroUsize,
}

/// Returns the published score of the empty board of `variant`, if there is one.
pub fn published_score(variant: Variant) -> Option<i32> {
    if variant.connect() != Variant::STANDARD.connect() {
        return None;
    }
    let index = |side: u32| (side - Variant::SIDES.start()) as usize;
    PUBLISHED_SCORES[index(variant.height())].get(index(variant.width())).copied()
}

pub fn run(args: &EmptyBoardsArgs) -> Result<()> {
    let mut variants: Vec<Variant> =
        Variant::all().filter(|&variant| published_score(variant).is_some()).collect();
    variants.sort_by_key(|&variant| estimated_cost(variant));
    let mut limits = Limits::default();
    limits.deadline = Instant::now().checked_add(Duration::from_secs(60) * args.minutes);

    print_heading(&["Board", "Score", "Nodes", "Seconds"]);
    for variant in variants.into_iter().skip_while(|&variant| variant != args.from) {
        let solver = new_solver(variant, args)?;
        let (score, seconds) = timed(|| solver.query(&limits).score(Board::empty(variant)));
        if score == Err(SolveError::Stopped) {
            println!("\nThe time ran out after {seconds:.0} s on {variant}.");
            break;
        }

        let score = score?.value();
        ensure!(
            Some(score) == published_score(variant),
            "{variant} scores {score}, which is not the published result"
        );
        let nodes = solver.nodes();
        print_row(&[
            variant.to_string(),
            score.to_string(),
            nodes.to_string(),
            three_digits(seconds),
        ]);
    }
    Ok(())
}

/// Returns a number that sorts the boards roughly by their time. A column counts more than a row.
fn estimated_cost(variant: Variant) -> u32 {
    let (width, height) = variant.size();
    (width - 3) * (height - 1) + 2 * (width + height)
}

fn new_solver(variant: Variant, args: &EmptyBoardsArgs) -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.book = false;
    options.variant = variant;
    options.threads = args.threads;
    if variant.width() + variant.height() > MAX_SMALL_SIDE_SUM {
        options.table_megabytes = args.hash;
    }
    Ok(Solver::new(&options)?)
}
