//! The `pegdrop` command: Mastermind and Link 4 for the terminal.
//!
//! Its modules are floors that only look down; `docs/architecture.md` draws them.

mod args;
mod commands;
mod engines;
mod formats;
mod line;
mod system;
mod tui;

use std::process::ExitCode;

use tracing_subscriber::EnvFilter;

use crate::system::failure::Failure;

fn main() -> ExitCode {
    let outcome = args::parse().and_then(|args| {
        start_logging(args.display.verbose);
        system::signals::watch();
        commands::run(args)
    });
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn start_logging(verbosity: u8) {
    let filter = match verbosity {
        0 => EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("off")),
        1 => EnvFilter::new("debug"),
        _ => EnvFilter::new("trace"),
    };
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // Reporting a failed write would itself panic when standard error is closed.
    logger.log_internal_errors(false).init();
}
