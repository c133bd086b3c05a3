//! Measures how long some work takes.

use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;

pub const ONE_THREAD: NonZeroUsize = NonZeroUsize::MIN;
pub const TWO_THREADS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

/// A measurement is repeated until it has had this many runs, or has taken this many seconds in
/// all.
const MAX_RUNS: usize = 9;
const MAX_TOTAL_SECONDS: f64 = 10.0;

/// Returns the result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = work();
    (result, started.elapsed().as_secs_f64())
}

/// Repeats `run`, which returns its own time in seconds, and returns the least of those times. That
/// run is the one which other programs have disturbed least.
pub fn best_time(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut best = f64::MAX;
    let mut total = 0.0;
    for _ in 0..MAX_RUNS {
        let seconds = run()?;
        best = best.min(seconds);
        total += seconds;
        if total >= MAX_TOTAL_SECONDS {
            break;
        }
    }
    Ok(best)
}
