//! Checks the proved Mastermind optimum against known totals, and against an exhaustive search.

use std::time::Duration;

use ai::Strategy;
use ai::mastermind::{
    Codebreaker, SearchOptions, optimize, optimize_opening, optimize_opening_for,
};
use core_scoring::{Clue, Code, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::{ExhaustiveTotalSearch, candidates, open_parts};
use crate::support::{context, every_way_to_search, hard_rules, history, rules};

/// Returns the least total of any strategy that needs at most `cap` guesses, if there is one.
fn optimal_total(rules: Rules, cap: Option<usize>) -> Option<usize> {
    let distribution = optimize(rules, cap, &SearchOptions::default()).unwrap()?.distribution();
    assert_eq!(distribution.secrets(), rules.code_count());
    assert!(distribution.worst() <= cap.unwrap_or(usize::MAX));
    Some(distribution.total())
}

/// Each case has the totals for 2, 3, 4 and more colours.
#[rstest]
#[case(2, &[8, 21, 45, 81, 132, 198, 284, 388])]
#[case(3, &[18, 73, 206, 451, 854, 1474, 2359, 3596])]
#[case(4, &[44, 246, 905, 2463, 5625, 11228])]
#[case(5, &[97, 816, 3954, 13496])]
fn totals_are_the_known_ones(#[case] pegs: usize, #[case] totals: &[usize]) {
    for (colors, &expected) in (2..).zip(totals) {
        assert_eq!(
            optimal_total(rules(pegs, colors, true), None),
            Some(expected),
            "{pegs}x{colors}"
        );
    }
}

#[rstest]
#[case(5, 5, Some(2463))]
#[case(5, 4, None)]
#[case(6, 5, Some(5626))]
fn capped_totals_are_the_known_ones(
    #[case] colors: usize,
    #[case] cap: usize,
    #[case] expected: Option<usize>,
) {
    assert_eq!(optimal_total(rules(4, colors, true), Some(cap)), expected);
}

#[rstest]
#[case(rules(1, 5, true))]
#[case(rules(2, 5, true))]
#[case(rules(3, 3, true))]
#[case(rules(5, 2, true))]
#[case(rules(2, 6, false))]
#[case(rules(3, 4, false))]
#[case(rules(4, 4, false))]
#[case(hard_rules(2, 7, true))]
#[case(hard_rules(3, 5, true))]
#[case(hard_rules(4, 4, true))]
#[case(hard_rules(6, 2, true))]
#[case(hard_rules(3, 6, false))]
fn an_exhaustive_search_agrees_with_and_without_a_cap(#[case] rules: Rules) {
    let mut search = ExhaustiveTotalSearch::new(rules);
    let all_codes: Vec<_> = rules.codes().collect();
    for cap in [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None] {
        let expected = search.least_total(&all_codes, cap.unwrap_or(usize::MAX));
        assert_eq!(optimal_total(rules, cap), expected, "within {cap:?}");
    }
}

#[test]
fn the_optimum_of_hard_mode_is_the_published_one() {
    let rules = hard_rules(4, 6, true);
    for options in every_way_to_search() {
        let tree = optimize(rules, None, &options).unwrap().unwrap();
        assert_eq!(tree.checked(rules).unwrap().distribution().total(), 5660);
    }

    let free_tree = optimize(rules.with_hard_mode(false), None, &SearchOptions::default());
    let refusal = free_tree.unwrap().unwrap().checked(rules).unwrap_err();
    assert!(refusal.to_string().contains("not for hard mode"));
}

#[rstest]
fn an_exhaustive_search_agrees_after_every_opening(
    #[values(rules(3, 3, true), rules(1, 2, true), hard_rules(3, 4, true))] rules: Rules,
    #[values(Some(1), Some(3), Some(4), None)] cap: Option<usize>,
) {
    let options = SearchOptions::default();
    let mut search = ExhaustiveTotalSearch::new(rules);
    let all_codes: Vec<_> = rules.codes().collect();
    for &opening in &all_codes {
        let proved = optimize_opening(opening, rules, cap, &options).unwrap();
        let total = proved.as_ref().map(|tree| tree.distribution().total());
        assert_eq!(total, search.total_after(&all_codes, &opening, cap.unwrap_or(usize::MAX)));

        let timed = optimize_opening_for(opening, rules, cap, Duration::MAX, &options).unwrap();
        assert!(timed.is_proved() && timed.lower_bound == total);
        assert!(proved.iter().chain(&timed.tree).all(|tree| tree.guess == opening));
    }
}

#[rstest]
#[case(hard_rules(3, 4, true), &["RRY=10"])]
#[case(rules(3, 4, true), &["RRR=10"])]
#[case(rules(3, 5, false), &["GOB=02"])]
#[case(rules(4, 3, true), &["RYRY=11"])]
fn the_guess_after_any_history_is_optimal(#[case] rules: Rules, #[case] clues: &[&str]) {
    let history = history(rules, clues);
    let choice = Codebreaker::Optimal.choose(&history, &mut context(0)).unwrap();
    assert!(choice.proved);

    let mut search = ExhaustiveTotalSearch::new(rules);
    let candidates = candidates(&history);
    let no_limit = candidates.len();
    assert_eq!(
        search.total_after(&candidates, &choice.play, no_limit),
        search.least_total(&candidates, no_limit)
    );
}

#[rstest]
fn every_kernel_and_thread_count_gives_the_same_tree(#[values(None, Some(5))] cap: Option<usize>) {
    let trees: Vec<_> = every_way_to_search()
        .iter()
        .map(|options| optimize(Preset::Classic.rules(), cap, options).unwrap().unwrap())
        .collect();
    assert!(trees.iter().all(|tree| *tree == trees[0]));
}

/// Returns the total over `candidates` if `guess` is played after `history`, and `optimal` plays
/// on.
fn bulls_and_cows_total(history: &mut History, candidates: &[Code], guess: Code) -> usize {
    let mut total = candidates.len();
    for (feedback, part) in open_parts(candidates, &guess) {
        history.push(Clue { guess, feedback }).unwrap();
        // The opening book is trusted wherever seven guesses are allowed, so none may need more.
        assert!(history.clues().len() < 7);
        let next_guess = if part.len() <= 2 {
            part[0]
        } else {
            Codebreaker::Optimal.choose(history, &mut context(0)).unwrap().play
        };
        total += bulls_and_cows_total(history, &part, next_guess);
        history.pop();
    }
    total
}

#[test]
fn bulls_and_cows_reaches_its_optimum_from_any_first_guess() {
    let rules = Preset::BullsAndCows.rules();
    let all_codes: Vec<_> = rules.codes().collect();
    let first_guess = rules.parse_code("7394").unwrap();
    assert_eq!(bulls_and_cows_total(&mut History::new(rules), &all_codes, first_guess), 26274);
}
