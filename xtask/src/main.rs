//! Development tasks. Run `cargo xtask --help`.

mod book;
mod progress;
mod workspace;

use clap::Parser;

/// Development tasks for pegdrop
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Make or check the Link 4 opening book
    Book(book::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Book(args) => book::run(&args),
    }
}
