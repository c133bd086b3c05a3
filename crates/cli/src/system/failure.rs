//! The reasons why a command ends early, their exit codes, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use ai::link4::SolveError;
use ai::mastermind::SearchError;
use play::text::printable;

use super::signals;

/// The result of a command, or of a step in one.
pub type Result<T = ()> = std::result::Result<T, Failure>;

/// Why a command ends early. The first two reasons are not errors, and have the exit code 0.
#[derive(Debug)]
pub enum Failure {
    /// The player quit, or the input ended.
    Quit,
    /// The reader of the output has gone, as `head` does.
    OutputClosed,
    /// A position, a code, a file or other data cannot be used, for this reason.
    BadData(String),
    /// Some data cannot be used, and the reasons have been printed already.
    BadDataReported,
    /// The command line is wrong, for this reason.
    BadUsage(String),
    /// A signal has asked the program to end.
    Interrupted,
}

impl Failure {
    /// Makes a [`Failure::BadData`].
    pub fn data(cause: impl Display) -> Self {
        Self::BadData(cause.to_string())
    }

    /// Makes a [`Failure::BadUsage`].
    pub fn usage(cause: impl Display) -> Self {
        Self::BadUsage(cause.to_string())
    }

    /// Makes the failure for a file that cannot be written.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::data(format_args!("cannot write {path:?}: {error}"))
    }

    /// Prints the cause, if there is one to print, and returns the exit code.
    pub fn report(self) -> ExitCode {
        if let Self::BadData(cause) | Self::BadUsage(cause) = &self {
            print_diagnostic("error", cause);
        }
        ExitCode::from(match self {
            Self::Quit | Self::OutputClosed => 0,
            Self::BadData(_) | Self::BadDataReported => 1,
            Self::BadUsage(_) => 2,
            Self::Interrupted => signals::exit_code(),
        })
    }
}

/// This conversion is only for errors in writing the output, since its message says so.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::data(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped => Self::Interrupted,
            _ => Self::data(error),
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Stopped => Self::Interrupted,
            _ => Self::data(error),
        }
    }
}

/// Fails with [`Failure::Interrupted`] once a signal has asked the program to end.
pub fn check_signals() -> Result {
    if signals::is_terminating() { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Prints `label: message` on standard error, with control characters escaped. The label is a word
/// such as `error` or `note`.
pub fn print_diagnostic(label: &str, message: &str) {
    let lines: Vec<String> = message.trim_end().split('\n').map(printable).collect();
    // If standard error is closed, there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "{label}: {}", lines.join("\n"));
}
