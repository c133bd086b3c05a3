//! The `pegdrop` command: Mastermind and Link 4 for the terminal.
//!
//! The modules form layers, and each uses only those below it:
//!
//! ```text
//! commands                      runs each subcommand
//! args, line, tui, engines      flags, the two interfaces, and outside programs
//! system, formats               the operating system, and text for other programs
//! ```

mod args;
mod commands;
mod engines;
mod formats;
mod line;
mod system;
mod tui;

use std::process::ExitCode;

use tracing_subscriber::EnvFilter;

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
    commands::run(args)
}

/// Sends the log to standard error. `verbosity` counts the `-v` flags; with none, `RUST_LOG` decides.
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
