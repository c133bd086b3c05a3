//! Times the Mastermind searches on every kernel, and on two threads.

use std::num::NonZeroUsize;

use ai::Kernel;
use ai::mastermind::{Codebreaker, SearchOptions, evaluate};
use anyhow::{Result, anyhow, ensure};
use core_scoring::{Preset, Rules};

use super::markdown::{print_heading, print_row, three_digits};
use super::timing::{ONE_THREAD, TWO_THREADS, best_time, timed};

/// One row of the table: a codebreaker that plays against every secret.
struct Case {
    name: &'static str,
    codebreaker: Codebreaker,
    rules: Rules,
    /// The sum of the guesses over all secrets, as other programs have found it.
    expected_total: usize,
}

/// Lists the rows. In their names, `5x8` is 5 pegs and 8 colours, and a proof is the search for an
/// optimal strategy.
fn cases() -> Result<Vec<Case>> {
    let sized = |pegs, colors| Rules::default().change().pegs(pegs).colors(colors).build();
    let case = |name, codebreaker, rules, expected_total| Case {
        name,
        codebreaker,
        rules,
        expected_total,
    };
    Ok(vec![
        case("All games of 5x8, `knuth`", Codebreaker::Knuth, sized(5, 8)?, 183_966),
        case("All games of 5x8, `most-parts`", Codebreaker::MostParts, sized(5, 8)?, 181_834),
        case("All games of 5x8, `expected-size`", Codebreaker::ExpectedSize, sized(5, 8)?, 180_287),
        case("All games of 5x8, `entropy`", Codebreaker::Entropy, sized(5, 8)?, 179_863),
        case("Proof for 4x6", Codebreaker::Optimal, sized(4, 6)?, 5625),
        case("Proof for 5x5", Codebreaker::Optimal, sized(5, 5)?, 13_496),
        case("Proof for 4x7", Codebreaker::Optimal, sized(4, 7)?, 11_228),
        case("Proof for 4x8", Codebreaker::Optimal, sized(4, 8)?, 20_471),
        case(
            "Proof for Bulls and Cows",
            Codebreaker::Optimal,
            Preset::BullsAndCows.rules(),
            26_274,
        ),
    ])
}

pub fn run() -> Result<()> {
    let mut heading = vec!["Work".to_owned()];
    heading.extend(Kernel::available().iter().map(|kernel| format!("{kernel} (s)")));
    heading.extend(["Two threads (s)", "Their speed-up", "Two separate runs"].map(String::from));
    print_heading(&heading);

    for case in cases()? {
        print_row(&case.measure_row()?);
    }
    Ok(())
}

impl Case {
    fn measure_row(&self) -> Result<Vec<String>> {
        let mut row = vec![self.name.to_owned()];
        // The kernels come slowest first, so this ends as the time of the default one.
        let mut one_thread = 0.0;
        for kernel in Kernel::available() {
            one_thread = best_time(|| self.time(kernel, ONE_THREAD))?;
            row.push(three_digits(one_thread));
        }

        let two_threads = best_time(|| self.time(Kernel::default(), TWO_THREADS))?;
        let two_runs = best_time(|| self.time_two_separate_runs())?;
        row.push(three_digits(two_threads));
        row.push(format!("{:.2}x", one_thread / two_threads));
        row.push(format!("{:.2}x", 2.0 * one_thread / two_runs));
        Ok(row)
    }

    /// Runs the search once, checks its total, and returns its seconds.
    fn time(&self, kernel: Kernel, threads: NonZeroUsize) -> Result<f64> {
        let Self { name, codebreaker, rules, expected_total } = *self;
        let mut options = SearchOptions::default();
        options.kernel = kernel;
        options.threads = threads;

        let (distribution, seconds) = timed(|| evaluate(codebreaker, rules, &options));
        let total = distribution?.total();
        ensure!(total == expected_total, "{name} on {kernel} gives {total}, not {expected_total}");
        Ok(seconds)
    }

    /// Returns the seconds for two single-threaded runs at once. Cores that share hardware slow
    /// each other down, so this shows how much of a second core the machine has to give.
    fn time_two_separate_runs(&self) -> Result<f64> {
        let run = || self.time(Kernel::default(), ONE_THREAD);
        std::thread::scope(|scope| {
            let other_thread = scope.spawn(run);
            let own_seconds = run()?;
            let other_seconds = other_thread.join().map_err(|_| anyhow!("a run panicked"))??;
            Ok(own_seconds.max(other_seconds))
        })
    }
}
