//! `cargo xtask bench`: timings as Markdown tables. A wrong answer fails the run.

mod boards;
mod chart;
mod empty;
mod labels;
mod mastermind;
mod peer;
mod positions;
mod replies;
mod solver;
mod threads;
mod web;

use std::time::Instant;

use anyhow::Result;
use clap::Subcommand;

#[derive(clap::Args)]
pub struct Args {
    /// Without one, runs `solver` on seeded positions, then `mastermind`
    #[command(subcommand)]
    workload: Option<Workload>,
}

#[derive(Subcommand)]
enum Workload {
    /// The Link 4 solver beside connect-four-ai: one thread, no book
    Solver(solver::Args),
    /// The Link 4 solver on other boards, beside the known times of Steininger's c4
    Boards(boards::Args),
    /// The score and the time of each empty board, for as long as the time lasts
    Empty(empty::Args),
    /// The Link 4 solver on one thread and on two: batches, then the empty board
    Threads(positions::SetArgs),
    /// Games of `perfect`, with its reply times beside connect-four-ai's
    Replies(replies::Args),
    /// Scoring every column from Python, beside BitBully and its book
    Labels,
    /// The Link 4 solver in headless Chromium, beside the native one
    Web(positions::SetArgs),
    /// The Mastermind searches on every kernel, and on two threads
    Mastermind,
}

pub fn run(args: Args) -> Result<()> {
    match args.workload {
        None => solver::run(&solver::Args::default()).and_then(|()| mastermind::run()),
        Some(Workload::Solver(args)) => solver::run(&args),
        Some(Workload::Boards(args)) => boards::run(&args),
        Some(Workload::Empty(args)) => empty::run(&args),
        Some(Workload::Threads(sets)) => threads::run(&sets),
        Some(Workload::Replies(args)) => replies::run(&args),
        Some(Workload::Web(sets)) => web::run(&sets),
        Some(Workload::Labels) => labels::run(),
        Some(Workload::Mastermind) => mastermind::run(),
    }
}

/// The result of `work`, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// The least time of `run`, which is repeated up to nine times while it is short.
fn best_time(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut times = vec![run()?];
    while times.len() < 9 && times.iter().sum::<f64>() < 10.0 {
        times.push(run()?);
    }
    Ok(times.into_iter().fold(f64::MAX, f64::min))
}

/// `value` to three significant digits.
fn rounded(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 9.0) as usize)
}

fn print_heading(cells: &[String]) {
    println!();
    print_row(cells);
    println!("|{}", "---|".repeat(cells.len()));
}

fn print_row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}
