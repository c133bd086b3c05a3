//! The Mastermind searches on every kernel, and on two threads.

use std::num::NonZeroUsize;

use ai::Kernel;
use ai::mastermind::{Codebreaker, SearchOptions, evaluate};
use anyhow::{Result, anyhow, ensure};
use core_scoring::{Preset, Rules};

use super::threads::TWO;
use super::{best_time, print_heading, print_row, rounded, timed};

pub fn run() -> Result<()> {
    let sized = |pegs, colors| Rules::default().change().pegs(pegs).colors(colors).build();
    // The totals come from other programs.
    let workloads = [
        ("All games of 5x8, `knuth`", Codebreaker::Knuth, sized(5, 8)?, 183_966),
        ("All games of 5x8, `most-parts`", Codebreaker::MostParts, sized(5, 8)?, 181_834),
        ("All games of 5x8, `expected-size`", Codebreaker::ExpectedSize, sized(5, 8)?, 180_287),
        ("All games of 5x8, `entropy`", Codebreaker::Entropy, sized(5, 8)?, 179_863),
        ("Proof for 4x6", Codebreaker::Optimal, sized(4, 6)?, 5625),
        ("Proof for 5x5", Codebreaker::Optimal, sized(5, 5)?, 13_496),
        ("Proof for 4x7", Codebreaker::Optimal, sized(4, 7)?, 11_228),
        ("Proof for 4x8", Codebreaker::Optimal, sized(4, 8)?, 20_471),
        ("Proof for Bulls and Cows", Codebreaker::Optimal, Preset::BullsAndCows.rules(), 26_274),
    ];
    let mut heading = vec!["Work".to_owned()];
    heading.extend(Kernel::available().iter().map(|kernel| format!("{kernel} (s)")));
    heading.extend(["Two threads (s)", "Their speed-up", "Two separate runs"].map(String::from));
    print_heading(&heading);
    for (name, codebreaker, rules, total) in workloads {
        let run = |kernel: Kernel, threads: NonZeroUsize| {
            let mut options = SearchOptions::default();
            (options.kernel, options.threads) = (kernel, threads);
            let (distribution, seconds) = timed(|| evaluate(codebreaker, rules, &options));
            let found = distribution?.total();
            ensure!(found == total, "{name} on {kernel} gives {found}, not {total}");
            Ok(seconds)
        };
        let mut solo = Vec::new();
        for kernel in Kernel::available() {
            solo.push(best_time(|| run(kernel, NonZeroUsize::MIN))?);
        }
        let two = best_time(|| run(Kernel::default(), TWO))?;
        let pair = best_time(|| side_by_side(|| run(Kernel::default(), NonZeroUsize::MIN)))?;
        let mut row = vec![name.to_owned()];
        row.extend(solo.iter().chain([&two]).map(|&seconds| rounded(seconds)));
        let one = solo[solo.len() - 1];
        row.extend([one / two, 2.0 * one / pair].map(|ratio| format!("{ratio:.2}x")));
        print_row(&row);
    }
    Ok(())
}

/// The seconds for two separate runs at once. Cores that share hardware slow each other down, and
/// this shows how much of a second core the machine has to give.
fn side_by_side(run: impl Fn() -> Result<f64> + Sync) -> Result<f64> {
    std::thread::scope(|scope| {
        let other = scope.spawn(&run);
        let own = run()?;
        Ok(own.max(other.join().map_err(|_| anyhow!("a run panicked"))??))
    })
}
