//! Progress on standard error, when that is a terminal and the work is long.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ai::link4::Solver;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::glyphs;

/// Work that ends sooner than this shows nothing.
pub const QUIET_TIME: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// How far some work has come.
pub struct Reading {
    /// From 0 to 1, if the work can tell.
    pub share: Option<f64>,
    /// A number, and what it counts.
    pub count: Option<(u64, &'static str)>,
}

impl Reading {
    /// The positions that `solver` has visited since it had visited `before`.
    pub fn positions(solver: &Solver, before: u64) -> Self {
        let nodes = solver.nodes() - before;
        Self { share: None, count: (nodes > 0).then_some((nodes, "positions searched")) }
    }

    fn show_on(self, bar: &ProgressBar) {
        let template = match self.share {
            Some(_) => "{wide_bar} {percent:>3}%, {msg}{elapsed}",
            None => "{spinner} Thinking, {msg}{elapsed}",
        };
        let mut style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        if glyphs::is_ascii_only() {
            style = style.progress_chars("#.").tick_chars("|/-\\ ");
        }
        bar.set_style(style);
        let count = self.count.map(|(number, what)| format!("{} {what}, ", HumanCount(number)));
        bar.set_position((self.share.unwrap_or_default() * BAR_STEPS as f64) as u64);
        bar.set_message(count.unwrap_or_default());
        bar.tick();
    }
}

/// Runs `work` under a display of what `read` gives, and clears that afterwards.
pub fn during<T>(read: impl Fn() -> Reading + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(QUIET_TIME - REFRESH) {
                let bar = ProgressBar::new(BAR_STEPS).with_elapsed(QUIET_TIME);
                while goes_on(REFRESH) {
                    read().show_on(&bar);
                }
                bar.finish_and_clear();
            }
        });
        let _working = working;
        work()
    })
}

/// Runs `work` under a count of the positions that `solver` visits.
pub fn solving<T>(solver: &Solver, work: impl FnOnce() -> T) -> T {
    let before = solver.nodes();
    during(|| Reading::positions(solver, before), work)
}

/// Runs `work`, which is given a way to count one of the things called `what`. So many are
/// `planned`, if that is known.
pub fn counting<T>(
    planned: Option<usize>,
    what: &'static str,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> T,
) -> T {
    let done = AtomicU64::new(0);
    let read = || {
        let done = done.load(Relaxed);
        Reading { share: planned.map(|all| done as f64 / all as f64), count: Some((done, what)) }
    };
    during(read, || work(&|| _ = done.fetch_add(1, Relaxed)))
}
