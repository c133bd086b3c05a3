//! Signals. One that ends the program only raises a flag, so that work ends tidily.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use ai::{Limits, StopFlag};

pub use self::platform::{end_when_terminal_closes, suspend, watch};

/// How long a tidy end may take, if the program is stuck in a read or write.
const GRACE: Duration = Duration::from_secs(3);
/// The exit code after Ctrl-C.
const INTERRUPTED: u8 = 130;

type Waker = Box<dyn Fn() + Send>;

static STOP: LazyLock<StopFlag> = LazyLock::new(StopFlag::default);
static EXIT_CODE: AtomicU8 = AtomicU8::new(INTERRUPTED);
static SUSPENSIONS: AtomicU64 = AtomicU64::new(0);
static WAKERS: Mutex<Vec<Waker>> = Mutex::new(Vec::new());
static SCREEN: OnceLock<Screen> = OnceLock::new();

/// What a program that has taken over the terminal must be told. Neither may block.
pub struct Screen {
    /// Gives the terminal back, before an exit that cannot wait for a tidy end.
    pub restore: fn(),
    #[cfg_attr(not(unix), expect(dead_code))]
    pub notify: Box<dyn Fn(JobControl) + Send + Sync>,
}

#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum JobControl {
    /// Give the terminal back, and call [`suspend`].
    Suspend,
    /// The program was stopped, and the terminal may have changed meanwhile.
    Continued,
}

/// Who has asked for the program to be suspended.
#[derive(Clone, Copy)]
pub enum Asker {
    /// A signal, which whoever else it concerns has got too.
    Signal,
    /// Ctrl-Z on a terminal in raw mode, which has told nobody.
    Keyboard,
}

pub fn flag() -> StopFlag {
    STOP.clone()
}

pub fn limits() -> Limits {
    Limits::until(&STOP)
}

pub fn have_ended_us() -> bool {
    STOP.is_raised()
}

/// Grows before and after each time that the program suspends itself.
pub fn suspensions() -> u64 {
    SUSPENSIONS.load(Relaxed)
}

pub fn exit_code() -> u8 {
    EXIT_CODE.load(Relaxed)
}

/// Has `wake`, which must not block, called when a signal ends the program.
pub fn on_end(wake: impl Fn() + Send + 'static) {
    WAKERS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(wake));
}

/// A program has at most one screen in its life.
pub fn register_screen(screen: Screen) {
    let _ = SCREEN.set(screen);
}

fn end(exit_code: u8) -> ! {
    EXIT_CODE.store(exit_code, Relaxed);
    STOP.raise();
    WAKERS.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(|wake| wake());
    std::thread::sleep(GRACE);
    #[cfg(unix)]
    super::children::signal_all(rustix::process::Signal::KILL);
    SCREEN.get().inspect(|screen| (screen.restore)());
    std::process::exit(exit_code.into());
}

#[cfg(unix)]
mod platform {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::{Asker, JobControl, Relaxed, SCREEN, SUSPENSIONS, end};
    use crate::system::{children, job_control};

    /// Starts listening. If that fails, signals act in the system's own way.
    pub fn watch() {
        // Whoever started us with a signal ignored, as nohup does, meant that.
        let signals = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT].into_iter();
        let heeded = signals.filter(|&signal| !job_control::is_ignored(signal));
        if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) {
            std::thread::spawn(move || signals.forever().for_each(obey));
        }
    }

    fn obey(signal: i32) {
        match (signal, SCREEN.get()) {
            (SIGTSTP, None) => suspend(Asker::Signal),
            (SIGTSTP, Some(screen)) => (screen.notify)(JobControl::Suspend),
            (SIGCONT, None) => {}
            (SIGCONT, Some(screen)) => (screen.notify)(JobControl::Continued),
            _ => end(128 + signal as u8),
        }
    }

    /// Stops the program and those that it has started, until it is continued.
    pub fn suspend(asker: Asker) {
        if job_control::is_ignored(SIGTSTP) {
            return;
        }
        SUSPENSIONS.fetch_add(1, Relaxed);
        children::signal_all(Signal::STOP);
        job_control::stop_by(|| match asker {
            Asker::Signal => drop(signal_hook::low_level::raise(SIGTSTP)),
            Asker::Keyboard => kill_current_process_group(Signal::TSTP).unwrap_or_default(),
        });
        children::signal_all(Signal::CONT);
        SUSPENSIONS.fetch_add(1, Relaxed);
    }

    /// Ends the program as SIGHUP does once standard input hangs up, which need not send that.
    pub fn end_when_terminal_closes() {
        std::thread::spawn(|| {
            let input = std::io::stdin();
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                end(128 + SIGHUP as u8);
            }
        });
    }
}

#[cfg(not(unix))]
mod platform {
    pub fn watch() {
        let _ = ctrlc::set_handler(|| super::end(super::INTERRUPTED));
    }

    /// There is no job control here.
    pub fn suspend(_: super::Asker) {}

    /// Closing the console ends its programs here.
    pub fn end_when_terminal_closes() {}
}
