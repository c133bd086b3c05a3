//! The development tasks: replays, benchmarks, embedded data, the site and the release archives.
//!
//! `cargo xtask --help` lists them. The doc comments on the tasks and their flags are its text.

mod bench;
mod book;
mod data;
mod dist;
mod progress;
mod python;
mod replay;
mod web;
mod windows;
mod workspace;

use clap::Parser;

/// Development tasks for pegdrop
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play the scripts in tests/replays and compare them with their snapshots
    Replay(replay::ReplayArgs),
    /// Measure the solvers, and check every answer
    Bench(bench::BenchArgs),
    /// Make or check the Link 4 opening book
    Book(book::BookArgs),
    /// Train the network that orders the Link 4 solver's moves
    Ordering,
    /// Make or check the stored opening of Bulls and Cows
    Opening {
        /// Check the stored opening instead of writing it
        #[arg(long)]
        check: bool,
    },
    /// Build the site into target/web
    Web(web::WebArgs),
    /// Run the Rust tests for Windows, under Wine
    Windows(windows::WindowsArgs),
    /// Build an archive with the program, shell completions and man pages, one with the site, and a
    /// Python wheel
    Dist,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Replay(args) => replay::run(&args),
        Task::Bench(args) => bench::run(args),
        Task::Book(args) => book::run(&args),
        Task::Ordering => data::train_move_ordering(),
        Task::Opening { check } => data::make_or_check_opening(check),
        Task::Web(args) => web::run(&args),
        Task::Windows(args) => windows::run(&args),
        Task::Dist => dist::run(),
    }
}
