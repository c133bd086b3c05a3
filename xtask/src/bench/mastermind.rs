//! The Mastermind searches on every kernel, and on two threads.

use std::num::NonZeroUsize;

use ai::Kernel;
use ai::mastermind::{Codebreaker, SearchOptions, evaluate};
use anyhow::{Result, ensure};
use core_scoring::{Preset, Rules};

use super::threads::TWO;
use super::{best_time, print_heading, print_row, rounded, timed};

pub fn run() -> Result<()> {
    let sized = |pegs, colors| Rules::default().change().pegs(pegs).colors(colors).build();
    // The totals come from other programs.
    let workloads = [
        ("All games of 5x8, `knuth`", Codebreaker::Knuth, sized(5, 8)?, 183_966),
        ("All games of 5x8, `most-parts`", Codebreaker::MostParts, sized(5, 8)?, 181_834),
        ("Proof for 4x6", Codebreaker::Optimal, sized(4, 6)?, 5625),
        ("Proof for 5x5", Codebreaker::Optimal, sized(5, 5)?, 13_496),
        ("Proof for 4x7", Codebreaker::Optimal, sized(4, 7)?, 11_228),
        ("Proof for Bulls and Cows", Codebreaker::Optimal, Preset::BullsAndCows.rules(), 26_274),
    ];
    let mut heading = vec!["Work".to_owned()];
    heading.extend(Kernel::available().iter().map(|kernel| format!("{kernel} (s)")));
    heading.extend(["Two threads (s)".into(), "Speed-up of two".into()]);
    print_heading(&heading);
    for (name, codebreaker, rules, total) in workloads {
        let time = |kernel: Kernel, threads: NonZeroUsize| {
            let mut options = SearchOptions::default();
            (options.kernel, options.threads) = (kernel, threads);
            best_time(|| {
                let (distribution, seconds) = timed(|| evaluate(codebreaker, rules, &options));
                let found = distribution?.total();
                ensure!(found == total, "{name} on {kernel} gives {found}, not {total}");
                Ok(seconds)
            })
        };
        let solo: Vec<f64> = Kernel::available()
            .into_iter()
            .map(|kernel| time(kernel, NonZeroUsize::MIN))
            .collect::<Result<_>>()?;
        let two = time(Kernel::default(), TWO)?;
        let mut row = vec![name.to_owned()];
        row.extend(solo.iter().chain([&two]).map(|&seconds| rounded(seconds)));
        row.extend(solo.last().map(|one| format!("{:.2}x", one / two)));
        print_row(&row);
    }
    Ok(())
}
