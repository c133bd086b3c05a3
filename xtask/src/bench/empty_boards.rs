//! Solves the empty board of each size, cheapest first, for as long as the time lasts. Where a
//! score has been published, ours is checked against it.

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

#[derive(clap::Args)]
pub struct EmptyBoardsArgs {
    /// The time for all boards
    #[arg(long, default_value_t = 30)]
    minutes: u32,
    /// How many discs in a row win
    #[arg(long, value_name = "N", default_value_t = 4)]
    connect: u32,
    /// Give up on a board after this time, and pass over all that are as wide and as tall
    #[arg(long, default_value_t = 600)]
    seconds_each: u32,
    /// Pass over the boards before this size, to go on with an earlier run
    #[arg(long, value_name = "SIZE")]
    from: Option<Variant>,
    /// The size that the table may grow to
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
        Variant::all().filter(|variant| variant.connect() == args.connect).collect();
    ensure!(!variants.is_empty(), "no board has {} in a row", args.connect);
    variants.sort_by_key(|&variant| estimated_cost(variant));
    let is_before_start =
        |variant: &Variant| args.from.is_some_and(|from| from.size() != variant.size());
    let end = Instant::now() + Duration::from_secs(60) * args.minutes;

    print_heading(&["Board", "Score", "Nodes", "Seconds"]);
    let mut unsolved: Vec<Variant> = Vec::new();
    for variant in variants.into_iter().skip_while(is_before_start) {
        let is_no_larger = |other: &Variant| {
            other.width() <= variant.width() && other.height() <= variant.height()
        };
        if unsolved.iter().any(is_no_larger) || Instant::now() >= end {
            continue;
        }

        let solver = new_solver(variant, args)?;
        let mut limits = Limits::default();
        limits.deadline =
            Some(end.min(Instant::now() + Duration::from_secs(args.seconds_each.into())));
        let (score, seconds) = timed(|| solver.query(&limits).score(Board::empty(variant)));
        let score = match score {
            Err(SolveError::Stopped) => {
                unsolved.push(variant);
                "unknown".to_owned()
            }
            score => {
                let score = score?.value();
                ensure!(
                    published_score(variant).is_none_or(|published| published == score),
                    "{variant} scores {score}, which is not the published result"
                );
                score.to_string()
            }
        };
        let nodes = solver.nodes();
        print_row(&[variant.to_string(), score, nodes.to_string(), three_digits(seconds)]);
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
    options.table_megabytes = args.hash;
    Ok(Solver::new(&options)?)
}
