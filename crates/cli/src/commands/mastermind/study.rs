//! What `mastermind evaluate` and `optimize` share: the search, and the figures of its result.

use std::time::{Duration, Instant};

use ai::mastermind::{Distribution, SearchOptions};
use core_scoring::Rules;

use crate::args::mastermind::StudyArgs;
use crate::formats::json::Totals;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::progress::{self, Reading};
use crate::system::signals;

/// What the progress of a proof counts.
pub const SETS: &str = "sets of codes examined";
const BAR_WIDTH: usize = 40;
/// A longer histogram puts several numbers of guesses in a row.
const MAX_ROWS: usize = 20;

/// Runs `work` under a progress display, which calls its `steps` so.
pub fn search<T>(
    args: &StudyArgs,
    steps: &'static str,
    time_limit: Option<Duration>,
    work: impl FnOnce(&SearchOptions) -> T,
) -> T {
    let mut options = SearchOptions::default();
    (options.threads, options.stop) = (args.threads.count(), signals::flag());
    tracing::debug!(kernel = %options.kernel, threads = options.threads, "searching");
    let (progress, started) = (&options.progress, Instant::now());
    let read = || Reading {
        share: time_limit.map(|time| started.elapsed().div_duration_f64(time)).or(progress.share()),
        count: Some(
            progress
                .best_total()
                .map_or((progress.steps(), steps), |best| (best, "guesses in all so far")),
        ),
    };
    progress::during(read, || work(&options))
}

pub fn totals(rules: Rules, distribution: Option<&Distribution>) -> Totals {
    let by_guesses = |distribution: &Distribution| {
        (1..)
            .zip(distribution.counts().iter().copied())
            .filter(|&(_, secrets)| secrets > 0)
            .collect()
    };
    Totals {
        secrets: rules.code_count(),
        total: distribution.map(Distribution::total),
        average: distribution.map(Distribution::average),
        worst: distribution.map(Distribution::worst),
        distribution: distribution.map(by_guesses),
    }
}

pub fn summarize(
    console: &mut Console,
    distribution: &Distribution,
    remark: Option<String>,
) -> Result {
    console.say(format_args!("Secrets: {}", distribution.secrets()))?;
    console.say(format_args!("Total:   {}", distribution.total()))?;
    console.say(format_args!("Average: {:.4}", distribution.average()))?;
    console.say(format_args!("Worst:   {}", distribution.worst()))?;
    console.say_all(remark)?;
    console.say_all(["", "    Guesses  Secrets"])?;
    let step = distribution.worst().div_ceil(MAX_ROWS).max(1);
    let rows: Vec<usize> =
        distribution.counts().chunks(step).map(|counts| counts.iter().sum()).collect();
    let tallest = rows.iter().copied().max().unwrap_or(1);
    console.say_all((1..).zip(rows).map(|(row, secrets): (usize, _)| {
        let label = if step == 1 {
            row.to_string()
        } else {
            format!("{}-{}", row * step - step + 1, row * step)
        };
        let bar = "#".repeat((secrets * BAR_WIDTH).div_ceil(tallest));
        format!("{label:>11}  {secrets:>7}  {bar}").trim_end().to_owned()
    }))
}
