//! Runs a long Mastermind search with the user's threads and a progress display, until a signal
//! stops it.

use std::time::{Duration, Instant};

use ai::mastermind::SearchOptions;

use crate::args::mastermind::SearchArgs;
use crate::system::progress::{self, ProgressReport, counted};
use crate::system::signals;

/// The label for the steps that a proof of the optimum counts.
pub const PROOF_STEPS: &str = "sets of codes examined";

/// Calls `search` with the options that `args` describe, and meanwhile shows its progress.
///
/// The display counts the search's steps under `step_label`, until there is a best total to show.
/// With a `time_limit`, its bar shows the time that has passed.
pub fn run_with_progress<T>(
    args: &SearchArgs,
    step_label: &'static str,
    time_limit: Option<Duration>,
    search: impl FnOnce(&SearchOptions) -> T,
) -> T {
    let mut options = SearchOptions::default();
    options.threads = args.threads.count();
    options.stop = signals::stop_flag();
    tracing::debug!(kernel = %options.kernel, threads = options.threads, "searching");

    let started = Instant::now();
    let report = || {
        let share = match time_limit {
            Some(limit) => Some(started.elapsed().div_duration_f64(limit)),
            None => options.progress.share(),
        };
        let text = match options.progress.best_total() {
            Some(total) => counted(total, "guesses in all so far"),
            None => counted(options.progress.steps(), step_label),
        };
        ProgressReport { share, text: Some(text) }
    };
    progress::show_during(report, || search(&options))
}

/// Calls `search` on one thread, as a player's coach would, and shows its progress if it has any.
pub fn run_as_coach<T>(search: impl FnOnce(&SearchOptions) -> T) -> T {
    let mut options = SearchOptions::default();
    options.stop = signals::stop_flag();
    let report = || ProgressReport { share: options.progress.share(), text: None };
    progress::show_during(report, || search(&options))
}
