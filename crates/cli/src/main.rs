//! The `pegdrop` command: Mastermind and Link 4 for the terminal.
//!
//! The modules form layers, and each uses only those below it:
//!
//! ```text
//! commands                      runs each subcommand
//! args, line, tui, engines      flags, the two interfaces, and outside programs
//! system, formats               the operating system, and text for other programs
//! ```
//!
//! The interface in `line` asks and prints a line at a time, and that in `tui` fills the screen.

mod args;
mod commands;
mod engines;
mod formats;
mod line;
mod system;
mod tui;

use std::process::ExitCode;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::system::failure::Result;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Result {
    let args = args::parse()?;
    start_logging(args.display.verbose);
    system::signals::start_listening();
    let result = commands::run(args);
    engines::print_warnings();
    result
}

/// Sends the log to standard error. `verbosity` counts the `-v` flags. With none, `RUST_LOG`
/// decides, as in `debug` or `ai=trace`.
fn start_logging(verbosity: u8) {
    let filter = match verbosity {
        0 => filter_from_environment().unwrap_or_default(),
        1 => Targets::new().with_default(Level::DEBUG),
        _ => Targets::new().with_default(Level::TRACE),
    };
    // Reporting a failed write would itself panic when standard error is closed.
    let output =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    tracing_subscriber::registry().with(output).with(filter).init();
}

fn filter_from_environment() -> Option<Targets> {
    std::env::var("RUST_LOG").ok()?.parse().ok()
}
