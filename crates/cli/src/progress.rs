//! Progress on standard error, when that is a terminal and the work is long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows nothing.
pub const QUIET_TIME: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);

/// What a display counts.
pub struct Meter<'a> {
    pub label: &'a str,
    /// The number of steps, if it is known.
    pub total: Option<u64>,
    pub done: &'a (dyn Fn() -> u64 + Sync),
}

impl Meter<'_> {
    /// Runs `work` under this display, and clears it afterwards.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (working, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let goes_on = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if goes_on(QUIET_TIME) {
                    let bar = self.bar();
                    while goes_on(REFRESH) {
                        bar.set_position((self.done)());
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            });
            let _working = working;
            work()
        })
    }

    fn bar(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => {
                (ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}")
            }
            None => (ProgressBar::new_spinner(), "{spinner} {human_pos} {msg}, {elapsed}"),
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        bar.with_style(style).with_message(self.label.to_owned())
    }
}

/// Runs `work` under a count of the positions that `solver` visits.
pub fn solving<T>(solver: &ai::link4::Solver, work: impl FnOnce() -> T) -> T {
    let before = solver.nodes();
    Meter { label: "positions searched", total: None, done: &|| solver.nodes() - before }
        .during(work)
}
