//! Hides what is typed at the terminal, so that one player can enter a secret code.

pub use self::platform::EchoGuard;

#[cfg(unix)]
mod platform {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    /// Turns the terminal's echo off until it is dropped.
    pub struct EchoGuard {
        /// The terminal's earlier settings, if they could be read.
        original: Option<Termios>,
    }

    impl EchoGuard {
        pub fn new() -> Self {
            let original = tcgetattr(stdin()).ok();
            if let Some(mut silent) = original.clone() {
                silent.local_modes.remove(LocalModes::ECHO);
                let _ = tcsetattr(stdin(), OptionalActions::Now, &silent);
            }
            Self { original }
        }
    }

    impl Drop for EchoGuard {
        fn drop(&mut self) {
            if let Some(original) = &self.original {
                let _ = tcsetattr(stdin(), OptionalActions::Now, original);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io::{Write, stdout};

    /// Moves the cursor up two lines, and erases from there to the end of the screen.
    const ERASE_LAST_TWO_LINES: &str = "\x1b[2F\x1b[J";

    /// Erases the typed line when it is dropped, since this platform has no `termios` echo mode.
    pub struct EchoGuard;

    impl EchoGuard {
        pub fn new() -> Self {
            Self
        }
    }

    impl Drop for EchoGuard {
        fn drop(&mut self) {
            let _ = write!(stdout(), "{ERASE_LAST_TWO_LINES}");
            let _ = stdout().flush();
        }
    }
}
