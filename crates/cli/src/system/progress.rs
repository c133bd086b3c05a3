//! Shows the progress of long work on standard error, if that is a terminal.
//!
//! The work itself draws nothing. A second thread asks at intervals how far it has come.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ai::link4::Solver;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::glyphs;

/// Work that ends sooner than this shows nothing.
pub const QUIET_TIME: Duration = Duration::from_millis(400);
const REFRESH_INTERVAL: Duration = Duration::from_millis(100);
/// The resolution of the bar, which counts in whole steps.
const BAR_STEPS: u64 = 1000;

/// How far some work has come.
pub struct ProgressReport {
    /// The share that is done, from 0 to 1. Work that cannot tell gets a spinner in place of a bar.
    pub share: Option<f64>,
    /// What is shown beside it, such as "1,200 positions searched".
    pub text: Option<String>,
}

/// Words a `number` of things, with commas between its thousands.
pub fn counted(number: u64, label: &str) -> String {
    format!("{} {label}", HumanCount(number))
}

impl ProgressReport {
    /// Reports the positions that `solver` has visited since its node count was `nodes_before`.
    pub fn nodes_searched(solver: &Solver, nodes_before: u64) -> Self {
        let number = solver.nodes() - nodes_before;
        Self { share: None, text: (number > 0).then(|| counted(number, "positions searched")) }
    }

    fn draw(self, bar: &ProgressBar) {
        let template = match self.share {
            Some(_) => "{wide_bar} {percent:>3}%, {msg}{elapsed}",
            None => "{spinner} Thinking, {msg}{elapsed}",
        };
        let mut style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        if glyphs::is_ascii_only() {
            style = style.progress_chars("#.").tick_chars("|/-\\ ");
        }
        let message = self.text.map(|text| text + ", ").unwrap_or_default();

        bar.set_style(style);
        bar.set_position((self.share.unwrap_or_default() * BAR_STEPS as f64) as u64);
        bar.set_message(message);
        bar.tick();
    }
}

/// Runs `work`, and meanwhile shows what `report` returns. The display is cleared afterwards.
pub fn show_during<T>(report: impl Fn() -> ProgressReport + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || draw_until_disconnected(&receiver, report));
        // Nothing is ever sent. Dropping the sender ends the display, also if the work panics.
        let _sender = sender;
        work()
    })
}

fn draw_until_disconnected(receiver: &Receiver<()>, report: impl Fn() -> ProgressReport) {
    let is_working_after = |wait| receiver.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    // The loop below waits one more interval before it first draws.
    if !is_working_after(QUIET_TIME - REFRESH_INTERVAL) {
        return;
    }
    let bar = ProgressBar::new(BAR_STEPS).with_elapsed(QUIET_TIME);
    while is_working_after(REFRESH_INTERVAL) {
        report().draw(&bar);
    }
    bar.finish_and_clear();
}

/// Runs `work`, and meanwhile shows how many positions `solver` visits.
pub fn show_nodes_during<T>(solver: &Solver, work: impl FnOnce() -> T) -> T {
    let nodes_before = solver.nodes();
    show_during(|| ProgressReport::nodes_searched(solver, nodes_before), work)
}

/// Runs `work`, and meanwhile shows how many things it has finished.
///
/// `work` receives a function to call after each thing. `label` names the things, such as "games",
/// and `total` is how many there will be, if that is known.
pub fn show_count_during<T>(
    total: Option<usize>,
    label: &'static str,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> T,
) -> T {
    let finished = AtomicU64::new(0);
    let count_one = || {
        finished.fetch_add(1, Relaxed);
    };
    let report = || {
        let number = finished.load(Relaxed);
        let share = total.map(|total| number as f64 / total as f64);
        ProgressReport { share, text: Some(counted(number, label)) }
    };
    show_during(report, || work(&count_one))
}
