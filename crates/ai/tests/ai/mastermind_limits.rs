//! Checks that a Mastermind search stops at its limits, and that it reports its progress.

use std::time::Instant;

use ai::mastermind::{Codebreaker, SearchOptions, evaluate, hint, review};
use ai::{Limits, Strategy, StrategyError};
use core_scoring::History;
use rstest::rstest;

use crate::support::{context, history, rules};

/// Returns clues for which many codes must be tried before the first one fits.
fn hard_to_fit() -> History {
    history(
        rules(8, 10, true),
        &["RYBOGPWC=15", "KMCWPGOB=15", "YRKMOBCW=06", "GPRYKMBO=06", "BOPGCWYR=06"],
    )
}

#[rstest]
fn every_searching_codebreaker_honours_every_limit(
    #[values(
        (Codebreaker::Consistent, hard_to_fit()),
        (Codebreaker::Sampled, history(rules(6, 10, true), &[])),
        (Codebreaker::Knuth, history(rules(5, 8, true), &["RRYYB=11"])),
        (Codebreaker::Optimal, history(rules(4, 6, true), &[]))
    )]
    (mut codebreaker, history): (Codebreaker, History),
    #[values(
        |limits: &mut Limits| limits.stop.raise(),
        |limits: &mut Limits| limits.deadline = Some(Instant::now()),
        |limits: &mut Limits| limits.nodes = Some(50)
    )]
    set_limit: fn(&mut Limits),
) {
    let mut limited = context(1);
    set_limit(&mut limited.limits);
    assert_eq!(codebreaker.choose(&history, &mut limited), Err(StrategyError::Stopped));

    // A limit that is not reached changes nothing.
    let mut generous = context(1);
    generous.limits.nodes = Some(u64::MAX);
    let unlimited = codebreaker.choose(&history, &mut context(1)).unwrap();
    assert_eq!(codebreaker.choose(&history, &mut generous), Ok(unlimited));
}

/// Runs `work` on another thread, and returns the shares of progress that this thread sees
/// meanwhile. The work must succeed, and end with a share of 1.
fn observed_shares(work: fn(&SearchOptions) -> bool) -> Vec<f64> {
    let options = SearchOptions::default();
    let mut shares = Vec::new();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| assert!(work(&options)));
        while !worker.is_finished() {
            if let Some(share) = options.progress.share()
                && shares.last() != Some(&share)
            {
                shares.push(share);
            }
            std::thread::yield_now();
        }
    });
    assert_eq!(options.progress.share(), Some(1.0), "{shares:?}");
    shares
}

#[rstest]
#[case::hint(|options: &SearchOptions| hint(&history(rules(7, 9, true), &[]), options).is_ok())]
#[case::review(|options: &SearchOptions| review(&history(rules(7, 9, true), &["RYBOGPW=23"]), options).is_ok())]
#[case::evaluate(|options: &SearchOptions| evaluate(Codebreaker::Entropy, rules(7, 4, true), options).is_ok())]
fn the_share_of_long_work_passes_through_the_middle_to_the_end(
    #[case] work: fn(&SearchOptions) -> bool,
) {
    // On a busy machine, this thread may not get to look in time, so it has several attempts.
    for _ in 0..20 {
        let shares = observed_shares(work);
        assert!(shares.is_sorted(), "{shares:?}");
        if shares.iter().any(|share| (0.3..0.7).contains(share)) {
            return;
        }
    }
    panic!("no share near the middle was ever seen");
}
