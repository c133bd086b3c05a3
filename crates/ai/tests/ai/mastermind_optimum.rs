//! The proved optimum against known totals and an exhaustive search.

use std::collections::HashMap;

use ai::Strategy;
use ai::mastermind::{Codebreaker, SearchOptions, optimize};
use core_scoring::{Clue, Code, Feedback, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::cells;
use crate::support::{context, every_way_to_search, history, rules};

fn total(rules: Rules, cap: Option<usize>) -> Option<usize> {
    let distribution = optimize(rules, cap, &SearchOptions::default()).unwrap()?.distribution();
    assert_eq!(distribution.secrets(), rules.code_count());
    assert!(distribution.worst() <= cap.unwrap_or(usize::MAX));
    Some(distribution.total())
}

#[rstest]
#[case(2, &[8, 21, 45, 81, 132, 198, 284, 388])]
#[case(3, &[18, 73, 206, 451, 854, 1474, 2359, 3596])]
#[case(4, &[44, 246, 905, 2463, 5625, 11228])]
#[case(5, &[97, 816, 3954, 13496])]
fn totals_are_the_known_ones(#[case] pegs: usize, #[case] from_two_colours: &[usize]) {
    for (colors, &expected) in (2..).zip(from_two_colours) {
        assert_eq!(total(rules(pegs, colors, true), None), Some(expected), "{pegs}x{colors}");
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
    assert_eq!(total(rules(4, colors, true), Some(cap)), expected);
}

/// Tries every guess at every step.
struct Exhaustive {
    codes: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), Option<usize>>,
}

impl Exhaustive {
    fn new(rules: Rules) -> Self {
        Self { codes: rules.codes().collect(), known: HashMap::new() }
    }

    fn total(&mut self, set: &[Code], guesses: usize) -> Option<usize> {
        let key = (set.to_vec(), guesses.min(set.len()));
        if !self.known.contains_key(&key) {
            let codes = if guesses == 0 { Vec::new() } else { self.codes.clone() };
            let best = codes.iter().filter_map(|guess| self.total_with(set, guess, key.1)).min();
            self.known.insert(key.clone(), best);
        }
        self.known[&key]
    }

    fn total_with(&mut self, set: &[Code], guess: &Code, guesses: usize) -> Option<usize> {
        let totals = cells(set, guess)
            .into_values()
            .map(|cell| (cell != set).then(|| self.total(&cell, guesses - 1))?);
        Some(set.len() + totals.sum::<Option<usize>>()?)
    }
}

#[rstest]
#[case(rules(1, 5, true))]
#[case(rules(2, 5, true))]
#[case(rules(3, 3, true))]
#[case(rules(5, 2, true))]
#[case(rules(2, 6, false))]
#[case(rules(3, 4, false))]
#[case(rules(4, 4, false))]
fn an_exhaustive_search_agrees_with_and_without_a_cap(#[case] rules: Rules) {
    let (mut exhaustive, all) = (Exhaustive::new(rules), rules.codes().collect::<Vec<_>>());
    for cap in [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None] {
        assert_eq!(
            total(rules, cap),
            exhaustive.total(&all, cap.unwrap_or(usize::MAX)),
            "within {cap:?}"
        );
    }
}

#[rstest]
#[case(rules(3, 4, true), &["RRR=10"])]
#[case(rules(3, 5, false), &["GOB=02"])]
#[case(rules(4, 3, true), &["RYRY=11"])]
fn the_guess_after_any_history_is_optimal(#[case] rules: Rules, #[case] clues: &[&str]) {
    let (history, mut exhaustive) = (history(rules, clues), Exhaustive::new(rules));
    let set: Vec<_> = rules.codes().filter(|code| history.fits(code)).collect();
    let choice = Codebreaker::Optimal.choose(&history, &mut context(0)).unwrap();
    assert!(choice.proved);
    assert_eq!(
        exhaustive.total_with(&set, &choice.play, set.len()),
        exhaustive.total(&set, set.len())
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

#[test]
fn bulls_and_cows_reaches_its_optimum_from_any_first_guess() {
    fn play_out(history: &mut History, set: &[Code], guess: Code) -> usize {
        let cell_total = |(feedback, cell): (Feedback, Vec<Code>)| {
            history.push(Clue { guess, feedback }).unwrap();
            // The stored opening is trusted wherever seven guesses are allowed.
            assert!(history.clues().len() < 7);
            let next = if cell.len() <= 2 {
                cell[0]
            } else {
                Codebreaker::Optimal.choose(history, &mut context(0)).unwrap().play
            };
            let total = play_out(history, &cell, next);
            history.pop();
            total
        };
        set.len() + cells(set, &guess).into_iter().map(cell_total).sum::<usize>()
    }
    let rules = Preset::BullsAndCows.rules();
    let all: Vec<_> = rules.codes().collect();
    assert_eq!(play_out(&mut History::new(rules), &all, rules.parse_code("7394").unwrap()), 26274);
}
