//! The ways that a command ends early, and their exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use play::text::printable;

use super::signals;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The player quit or the input ended, which is no fault.
    Left,
    /// Nobody reads the output any more, which is no fault either.
    OutputClosed,
    BadData(String),
    /// Bad data whose causes have been printed already.
    BadDataReported,
    BadUsage(String),
    Interrupted,
}

impl Failure {
    pub fn data(cause: impl Display) -> Self {
        Self::BadData(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::BadUsage(cause.to_string())
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::data(format_args!("cannot write {path:?}: {error}"))
    }

    /// Prints the cause, if there is one to print, and gives the exit code.
    pub fn report(self) -> ExitCode {
        if let Self::BadData(cause) | Self::BadUsage(cause) = &self {
            warn("error", cause);
        }
        ExitCode::from(match self {
            Self::Left | Self::OutputClosed => 0,
            Self::BadData(_) | Self::BadDataReported => 1,
            Self::BadUsage(_) => 2,
            Self::Interrupted => signals::exit_code(),
        })
    }
}

/// For errors in writing the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::data(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<ai::mastermind::SearchError> for Failure {
    fn from(error: ai::mastermind::SearchError) -> Self {
        match error {
            ai::mastermind::SearchError::Stopped => Self::Interrupted,
            _ => Self::data(error),
        }
    }
}

impl From<ai::link4::SolveError> for Failure {
    fn from(error: ai::link4::SolveError) -> Self {
        match error {
            ai::link4::SolveError::Stopped => Self::Interrupted,
            _ => Self::data(error),
        }
    }
}

/// Fails once a signal has asked the program to end.
pub fn check_signals() -> Result {
    if signals::have_ended_us() { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Prints `label: message` on standard error.
pub fn warn(label: &str, message: &str) {
    let lines: Vec<String> = message.trim_end().split('\n').map(printable).collect();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}: {}", lines.join("\n"));
}
