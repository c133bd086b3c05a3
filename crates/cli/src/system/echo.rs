//! Keeping what is typed off the terminal.

/// The terminal shows no typing until this is dropped.
pub struct Hidden(#[cfg(unix)] Option<rustix::termios::Termios>);

#[cfg(unix)]
mod platform {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions::Now, tcgetattr, tcsetattr};

    use super::Hidden;

    impl Hidden {
        pub fn new() -> Self {
            let before = tcgetattr(stdin()).ok();
            if let Some(mut silent) = before.clone() {
                silent.local_modes.remove(LocalModes::ECHO);
                let _ = tcsetattr(stdin(), Now, &silent);
            }
            Self(before)
        }
    }

    impl Drop for Hidden {
        fn drop(&mut self) {
            let _ = self.0.as_ref().map(|before| tcsetattr(stdin(), Now, before));
        }
    }
}

/// Without those modes, the typing is wiped once it is entered.
#[cfg(not(unix))]
mod platform {
    use std::io::{Write, stdout};

    use super::Hidden;

    impl Hidden {
        pub fn new() -> Self {
            Self()
        }
    }

    impl Drop for Hidden {
        fn drop(&mut self) {
            let _ = write!(stdout(), "\x1b[2F\x1b[J").and_then(|()| stdout().flush());
        }
    }
}
