//! Ctrl-C and termination signals. They raise a flag, so that work ends tidily.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use ai::{Limits, StopFlag};

use crate::failure::{Failure, Result};

/// How long a tidy end may take, if the program is stuck in a read or write.
const GRACE: Duration = Duration::from_secs(3);

type Waker = Box<dyn Fn() + Send>;

static STOP: LazyLock<StopFlag> = LazyLock::new(StopFlag::default);
static EXIT_CODE: AtomicU8 = AtomicU8::new(130);
static WAKERS: Mutex<Vec<Waker>> = Mutex::new(Vec::new());

pub fn flag() -> StopFlag {
    STOP.clone()
}

pub fn limits() -> Limits {
    Limits::until(&STOP)
}

pub fn check() -> Result {
    if STOP.is_raised() { Err(Failure::Interrupted) } else { Ok(()) }
}

pub fn exit_code() -> u8 {
    EXIT_CODE.load(Relaxed)
}

/// Has `wake`, which must not block, called when a signal arrives.
pub fn on_signal(wake: impl Fn() + Send + 'static) {
    WAKERS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(wake));
}

fn handle(exit_code: u8) {
    EXIT_CODE.store(exit_code, Relaxed);
    STOP.raise();
    WAKERS.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(|wake| wake());
    std::thread::sleep(GRACE);
    crate::tui::restore_terminal();
    std::process::exit(exit_code.into());
}

/// Starts listening. If that fails, signals end the program in the system's own way.
#[cfg(unix)]
pub fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP]) {
        std::thread::spawn(move || signals.forever().for_each(|signal| handle(128 + signal as u8)));
    }
}

#[cfg(not(unix))]
pub fn watch() {
    let _ = ctrlc::set_handler(|| handle(130));
}
