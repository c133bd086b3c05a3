//! `cargo xtask bench` times the solvers, and prints the results as Markdown tables.
//!
//! Every answer is checked, and a wrong one fails the run. A "peer" is another project's solver
//! that ours is compared with, and a "kernel" is our search compiled for one set of SIMD
//! instructions.

mod browser;
mod chart;
mod empty_boards;
mod markdown;
mod mastermind;
mod other_boards;
mod peer;
mod position_set;
mod python_peers;
mod replies;
mod solver;
mod threads;
mod timing;

use anyhow::Result;
use clap::Subcommand;

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Without one, runs `solver` on seeded positions, then `mastermind`
    #[command(subcommand)]
    workload: Option<Workload>,
}

#[derive(Subcommand)]
enum Workload {
    /// The Link 4 solver beside connect-four-ai: one thread, no book
    Solver(solver::SolverArgs),
    /// The Link 4 solver on other boards
    Boards(other_boards::OtherBoardsArgs),
    /// The score and the time of each empty board, for as long as the time lasts
    Empty(empty_boards::EmptyBoardsArgs),
    /// The Link 4 solver on one thread and on two: batches, then the empty board
    Threads(position_set::SetArgs),
    /// Games of `perfect`, with its reply times beside connect-four-ai's
    Replies(replies::RepliesArgs),
    /// Scoring every column from Python, beside BitBully and its book
    Labels,
    /// `VectorEnv` beside pgx, and `mcts` beside OpenSpiel
    Training,
    /// The Link 4 solver in headless Chromium, beside the native one
    Web(position_set::SetArgs),
    /// The Mastermind searches on every kernel, and on two threads
    Mastermind,
}

pub fn run(args: BenchArgs) -> Result<()> {
    match args.workload {
        None => {
            solver::run(&solver::SolverArgs::default())?;
            mastermind::run()
        }
        Some(Workload::Solver(args)) => solver::run(&args),
        Some(Workload::Boards(args)) => other_boards::run(&args),
        Some(Workload::Empty(args)) => empty_boards::run(&args),
        Some(Workload::Threads(sets)) => threads::run(&sets),
        Some(Workload::Replies(args)) => replies::run(&args),
        Some(Workload::Web(sets)) => browser::run(&sets),
        Some(Workload::Labels) => python_peers::labels(),
        Some(Workload::Training) => python_peers::training(),
        Some(Workload::Mastermind) => mastermind::run(),
    }
}
