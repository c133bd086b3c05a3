//! Handles the signals that end, suspend and continue the program.
//!
//! A signal that ends the program, such as Ctrl-C, only raises a stop flag and wakes whoever waits.
//! The work sees the flag and returns by its usual path, so that it can save what it has. Only if
//! that takes longer than [`GRACE_PERIOD`] does the handler clean up and exit by itself.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use ai::{Limits, StopFlag};

pub use self::platform::{end_when_terminal_closes, start_listening, suspend};

/// How long the program gets to end by itself. It may be stuck in a read or a write.
const GRACE_PERIOD: Duration = Duration::from_secs(3);
const CTRL_C_EXIT_CODE: u8 = 130;

/// A function that ends some thread's wait, so that the thread sees the stop flag.
type Waker = Box<dyn Fn() + Send>;

static STOP_FLAG: LazyLock<StopFlag> = LazyLock::new(StopFlag::default);
static EXIT_CODE: AtomicU8 = AtomicU8::new(CTRL_C_EXIT_CODE);
static SUSPENSION_COUNTER: AtomicU64 = AtomicU64::new(0);
static WAKERS: Mutex<Vec<Waker>> = Mutex::new(Vec::new());
static SCREEN_HOOKS: OnceLock<ScreenHooks> = OnceLock::new();

/// The callbacks of the full-screen interface, which has taken over the terminal. Neither may
/// block.
pub struct ScreenHooks {
    /// Gives the terminal back, before an exit that is forced after the grace period.
    pub restore: fn(),
    /// Tells the interface that the program is to be suspended, or has been continued.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub notify: Box<dyn Fn(JobControl) + Send + Sync>,
}

/// An event of the shell's job control, which the full-screen interface must act on.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum JobControl {
    /// The interface must give the terminal back, and then call [`suspend`].
    Suspend,
    /// The program was stopped, and the terminal may have changed meanwhile.
    Continued,
}

/// Where a request to suspend the program came from, which decides who else must be stopped.
#[derive(Clone, Copy)]
pub enum SuspendSource {
    /// A SIGTSTP arrived. Any other process that it was meant for has received its own.
    Signal,
    /// Ctrl-Z was pressed in raw mode, where the terminal sends no signal. So the program must
    /// signal its whole process group, as the terminal would have.
    Keyboard,
}

/// Returns the flag that is raised when a signal asks the program to end.
pub fn stop_flag() -> StopFlag {
    STOP_FLAG.clone()
}

/// Returns the limits of a search that only a signal stops.
pub fn limits() -> Limits {
    Limits::until(&STOP_FLAG)
}

/// Whether a signal has asked the program to end.
pub fn is_terminating() -> bool {
    STOP_FLAG.is_raised()
}

/// Returns a number that grows by one before and after each suspension, and so is odd during one.
/// Code that measures time compares two readings to learn whether the program was stopped between.
pub fn suspension_counter() -> u64 {
    SUSPENSION_COUNTER.load(Relaxed)
}

/// Returns the exit code that belongs to the signal which is ending the program.
pub fn exit_code() -> u8 {
    EXIT_CODE.load(Relaxed)
}

/// Registers `wake` to be called when a signal asks the program to end. It must not block.
pub fn on_termination(wake: impl Fn() + Send + 'static) {
    WAKERS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(wake));
}

/// Registers the full-screen interface. A program opens at most one, so only the first call counts.
pub fn register_screen(hooks: ScreenHooks) {
    let _ = SCREEN_HOOKS.set(hooks);
}

/// Asks the program to end, and forces it to if it still runs after the grace period.
fn terminate(exit_code: u8) -> ! {
    EXIT_CODE.store(exit_code, Relaxed);
    STOP_FLAG.raise();
    for wake in WAKERS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        wake();
    }

    // Usually the main thread returns during this sleep, which ends the process.
    std::thread::sleep(GRACE_PERIOD);

    #[cfg(unix)]
    super::children::signal_all(rustix::process::Signal::KILL);
    if let Some(hooks) = SCREEN_HOOKS.get() {
        (hooks.restore)();
    }
    std::process::exit(exit_code.into());
}

#[cfg(unix)]
mod platform {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{JobControl, Relaxed, SCREEN_HOOKS, SUSPENSION_COUNTER, SuspendSource, terminate};
    use crate::system::{children, job_control};

    /// By the shells' convention, a program that a signal ends exits with this plus its number.
    const SIGNAL_EXIT_BASE: u8 = 128;

    /// Starts the thread that handles signals. If that fails, they keep their default actions.
    pub fn start_listening() {
        // A signal that was ignored when the program started, as under nohup, stays ignored.
        let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT]
            .into_iter()
            .filter(|&signal| !job_control::is_ignored(signal));
        let Ok(mut signals) = Signals::new(wanted) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                handle(signal);
            }
        });
    }

    fn handle(signal: i32) {
        match (signal, SCREEN_HOOKS.get()) {
            (SIGTSTP, None) => suspend(SuspendSource::Signal),
            (SIGTSTP, Some(hooks)) => (hooks.notify)(JobControl::Suspend),
            (SIGCONT, None) => {}
            (SIGCONT, Some(hooks)) => (hooks.notify)(JobControl::Continued),
            _ => terminate(SIGNAL_EXIT_BASE + signal as u8),
        }
    }

    /// Stops the program and its children, and returns when it is continued.
    pub fn suspend(source: SuspendSource) {
        if job_control::is_ignored(SIGTSTP) {
            return;
        }
        SUSPENSION_COUNTER.fetch_add(1, Relaxed);
        children::signal_all(Signal::STOP);

        job_control::stop_with_default_action(|| match source {
            SuspendSource::Signal => {
                let _ = signal_hook::low_level::raise(SIGTSTP);
            }
            SuspendSource::Keyboard => {
                let _ = kill_current_process_group(Signal::TSTP);
            }
        });

        children::signal_all(Signal::CONT);
        SUSPENSION_COUNTER.fetch_add(1, Relaxed);
    }

    /// Starts a thread that acts as on SIGHUP once standard input hangs up. A terminal that closes
    /// does not always send that signal.
    pub fn end_when_terminal_closes() {
        std::thread::spawn(|| {
            let input = std::io::stdin();
            // `poll` reports a hang-up even if it is asked for no event.
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                terminate(SIGNAL_EXIT_BASE + SIGHUP as u8);
            }
        });
    }
}

#[cfg(not(unix))]
mod platform {
    use super::{CTRL_C_EXIT_CODE, SuspendSource, terminate};

    /// Installs the handler of Ctrl-C. If that fails, the key keeps its default action.
    pub fn start_listening() {
        let _ = ctrlc::set_handler(|| terminate(CTRL_C_EXIT_CODE));
    }

    /// Does nothing, since this platform has no job control.
    pub fn suspend(_: SuspendSource) {}

    /// Does nothing, since closing a console ends its programs on this platform.
    pub fn end_when_terminal_closes() {}
}
