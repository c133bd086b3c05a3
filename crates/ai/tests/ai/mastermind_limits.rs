//! What ends a Mastermind search early, and what it tells of its progress.

use std::time::Instant;

use ai::mastermind::{Codebreaker, SearchOptions, evaluate, hint, review};
use ai::{Limits, Strategy, StrategyError};
use core_scoring::History;
use rstest::rstest;

use crate::support::{context, history, rules};

/// Many codes must be tried before the first that fits these.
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
        (Codebreaker::Knuth, history(rules(5, 8, true), &["RRYYB=11"])),
        (Codebreaker::Optimal, history(rules(4, 6, true), &[]))
    )]
    (mut codebreaker, history): (Codebreaker, History),
    #[values(
        |limits: &mut Limits| limits.stop.raise(),
        |limits: &mut Limits| limits.deadline = Some(Instant::now()),
        |limits: &mut Limits| limits.nodes = Some(50)
    )]
    limit: fn(&mut Limits),
) {
    let (mut limited, mut generous) = (context(1), context(1));
    limit(&mut limited.limits);
    generous.limits.nodes = Some(u64::MAX);
    assert_eq!(codebreaker.choose(&history, &mut limited), Err(StrategyError::Stopped));
    let unlimited = codebreaker.choose(&history, &mut context(1)).unwrap();
    assert_eq!(codebreaker.choose(&history, &mut generous), Ok(unlimited));
}

#[rstest]
#[case::hint(|options: &SearchOptions| hint(&history(rules(7, 9, true), &[]), options).is_ok())]
#[case::review(|options: &SearchOptions| review(&history(rules(7, 9, true), &["RYBOGPW=23"]), options).is_ok())]
#[case::evaluate(|options: &SearchOptions| evaluate(Codebreaker::Entropy, rules(7, 4, true), options).is_ok())]
fn the_share_of_long_work_passes_through_the_middle_to_the_end(
    #[case] work: fn(&SearchOptions) -> bool,
) {
    let sees_the_middle = |_| {
        let (options, mut shares) = (SearchOptions::default(), Vec::new());
        std::thread::scope(|scope| {
            let worker = scope.spawn(|| assert!(work(&options)));
            while !worker.is_finished() {
                shares
                    .extend(options.progress.share().filter(|share| shares.last() != Some(share)));
                std::thread::yield_now();
            }
        });
        assert!(shares.is_sorted() && options.progress.share() == Some(1.0), "{shares:?}");
        shares.iter().any(|share| (0.3..0.7).contains(share))
    };
    // On a busy machine, this thread may not get to look in time.
    assert!((0..20).any(sees_the_middle));
}
