//! Writing our engine's lines to standard output.

use std::fmt::Display;
use std::io::{self, Write};

use play::text::printable;

/// Sends one line. Control characters are escaped, so that quoted input cannot start another.
pub fn send(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&line.to_string()))
}

/// Reports an error. The protocol has no word for that, so it goes out as an `info string`.
pub fn send_error(cause: impl Display) -> io::Result<()> {
    send(format_args!("info string error: {cause}"))
}
