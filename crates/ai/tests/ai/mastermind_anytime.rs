//! Checks the Mastermind searches that may end without a proof: `optimize_for` and `compare`.

use std::time::Duration;

use ai::mastermind::{
    BestFound, Codebreaker, SearchOptions, compare, evaluate, optimize, optimize_for,
};
use core_scoring::{Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::total_of;
use crate::support::{every_way_to_search, rules, threads};

#[rstest]
#[case(rules(1, 1, true), None)]
#[case(rules(3, 5, false), None)]
#[case(Rules::default(), Some(4))]
#[case(Preset::Classic.rules(), None)]
#[case(Preset::Classic.rules(), Some(5))]
fn with_enough_time_the_timed_search_proves_the_optimum(
    #[case] rules: Rules,
    #[case] cap: Option<usize>,
) {
    let options = SearchOptions::default();
    let found = optimize_for(rules, cap, Duration::MAX, &options).unwrap();
    let optimum = optimize(rules, cap, &options).unwrap().map(|tree| total_of(&tree, rules));
    assert!(found.is_proved());
    assert_eq!(found.tree.map(|tree| total_of(&tree, rules)), optimum);
    assert_eq!(found.lower_bound, optimum);
}

/// Runs the timed search, and stops it once its best total is at most `wanted`.
fn search_until(rules: Rules, wanted: u64) -> BestFound {
    let mut options = SearchOptions::default();
    options.threads = threads(2);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| optimize_for(rules, None, Duration::from_secs(200), &options));
        while !search.is_finished()
            && options.progress.best_total().is_none_or(|best| best > wanted)
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        options.stop.raise();
        search.join().unwrap().unwrap()
    })
}

#[test]
fn the_timed_search_comes_close_to_the_optimum_long_before_a_proof() {
    let rules = rules(5, 6, true);
    let optimum = 36_721;
    let found = search_until(rules, optimum as u64 + 30);
    let total = total_of(found.tree.as_ref().unwrap(), rules);
    assert!((optimum..=optimum + 30).contains(&total), "{total}");
    assert!(!found.is_proved());
    assert!((30_000..optimum).contains(&found.lower_bound.unwrap()), "{:?}", found.lower_bound);
}

#[rstest]
fn whenever_the_timed_search_ends_its_tree_is_complete(
    #[values(rules(6, 8, true), rules(8, 8, false), rules(8, 4, true))] rules: Rules,
    #[values(0, 300)] milliseconds: u64,
) {
    let time = Duration::from_millis(milliseconds);
    let found = optimize_for(rules, None, time, &SearchOptions::default()).unwrap();
    let tree = found.tree.as_ref().unwrap();
    assert_eq!(total_of(tree, rules), tree.distribution().total());
    assert!(!found.is_proved());
    assert!(found.lower_bound.unwrap() > 3 * rules.code_count());
}

#[rstest]
#[case::proved_by_counting(4, true)]
#[case::not_proved(6, false)]
fn a_limit_that_no_tree_keeps_gives_none(#[case] cap: usize, #[case] is_proved: bool) {
    let found =
        optimize_for(rules(5, 8, true), Some(cap), Duration::ZERO, &SearchOptions::default())
            .unwrap();
    assert_eq!(found.is_proved(), is_proved);
    assert_eq!(found.tree, None);
}

#[test]
fn a_comparison_is_the_same_every_way_and_claims_only_what_is_proved() {
    let compared = |codebreaker, rules, options: &SearchOptions| {
        compare(&evaluate(codebreaker, rules, options).unwrap(), rules, options).unwrap()
    };
    let knuth = compared(Codebreaker::Knuth, Preset::Classic.rules(), &SearchOptions::default());
    assert_eq!(knuth.to_string(), "The total is 176 (3.13%) over the optimum, 5625.");

    let comparisons: Vec<_> = every_way_to_search()
        .iter()
        .map(|options| compared(Codebreaker::Entropy, rules(4, 7, true), options))
        .collect();
    let first = &comparisons[0];
    assert!(comparisons.iter().all(|comparison| comparison == first), "{comparisons:?}");
    // The optimum is 11,228, and the short search comes close to it.
    assert!(!first.proved && (11_228..11_260).contains(&first.best), "{first:?}");
}
