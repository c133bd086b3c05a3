//! Checks the built-in Mastermind strategies against known totals, and against plain versions of
//! themselves.

use std::collections::HashMap;

use ai::mastermind::{
    Codebreaker, SearchError, SearchOptions, evaluate, evaluate_opening, hint, play_out,
};
use ai::{Rng, Strategy, StrategyError};
use core_scoring::{Code, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::{allowed_guesses, candidates, partition};
use crate::support::{
    context, every_way_to_search, hard_rules, history, play_guess, random_code, rules,
};

/// The deterministic strategies that look at most one guess ahead.
const ONE_STEP: [Codebreaker; 5] = [
    Codebreaker::Consistent,
    Codebreaker::Knuth,
    Codebreaker::MostParts,
    Codebreaker::ExpectedSize,
    Codebreaker::Entropy,
];

/// Each case has the total and the worst case of every strategy in [`ONE_STEP`].
#[rstest]
#[case(rules(4, 5, true), [(3186, 8), (2563, 5), (2473, 5), (2485, 5), (2476, 5)])]
#[case(rules(4, 6, true), [(7471, 9), (5801, 5), (5668, 6), (5696, 6), (5722, 6)])]
#[case(rules(4, 7, true), [(15548, 10), (11613, 6), (11388, 6), (11409, 6), (11378, 6)])]
#[case(rules(5, 5, true), [(17464, 10), (13867, 6), (13598, 6), (13653, 6), (13593, 6)])]
#[case(rules(5, 8, true), [(250_116, 13), (183_966, 7), (181_834, 8), (180_287, 7), (179_863, 8)])]
#[case(Preset::BullsAndCows.rules(), [(28024, 9), (27139, 7), (26751, 8), (26551, 7), (26424, 8)])]
fn totals_and_worst_cases_are_the_known_ones(
    #[case] rules: Rules,
    #[case] expected: [(usize, usize); 5],
) {
    let ways = every_way_to_search();
    // The largest rules take too long to be run every way, so they get only the last.
    let first_way = if rules.code_count() > 10_000 { ways.len() - 1 } else { 0 };
    for options in &ways[first_way..] {
        for (codebreaker, expected) in ONE_STEP.into_iter().zip(expected) {
            let found = evaluate(codebreaker, rules, options).unwrap();
            assert_eq!((found.total(), found.worst()), expected, "{codebreaker}, {options:?}");
            assert_eq!(found.secrets(), rules.code_count());
        }
    }
}

/// Returns the guess that `codebreaker` should make. It scores every guess against every candidate,
/// with no SIMD and no symmetry reduction.
fn plain_guess(codebreaker: Codebreaker, history: &History) -> Code {
    let candidates = candidates(history);
    let penalty = |guess: &Code| {
        let sizes = partition(&candidates, guess).into_values().map(|part| part.len() as i64);
        match codebreaker {
            Codebreaker::Knuth => sizes.max().unwrap(),
            Codebreaker::MostParts => -(sizes.count() as i64),
            Codebreaker::ExpectedSize => sizes.map(|size| size * size).sum(),
            Codebreaker::Entropy => {
                // Rounding lets partitions of equal entropy tie.
                let sum: f64 = sizes.map(|size| size as f64 * (size as f64).ln()).sum();
                (1e6 * sum).round() as i64
            }
            // For `Consistent`, all guesses tie, so the first candidate is chosen.
            _ => 0,
        }
    };
    let guesses = allowed_guesses(history.rules(), &candidates);
    guesses.into_iter().min_by_key(|guess| (penalty(guess), !history.fits(guess))).unwrap()
}

#[rstest]
#[case(rules(1, 4, true))]
#[case(rules(2, 9, true))]
#[case(rules(3, 7, false))]
#[case(rules(4, 4, true))]
#[case(rules(5, 5, false))]
#[case(rules(6, 3, true))]
#[case(rules(7, 2, true))]
#[case(rules(8, 2, true))]
fn any_history_gets_the_plain_guess(#[case] rules: Rules, #[values(false, true)] hard: bool) {
    let rules = rules.with_hard_mode(hard);
    let mut rng = Rng::new(1, 0);
    for _ in 0..5 {
        let secret = random_code(rules, &mut rng);
        let mut history = History::new(rules);
        for _ in 0..3 {
            let guess = random_code(rules, &mut rng);
            if guess == secret {
                continue;
            }
            play_guess(&mut history, guess, secret);

            for mut codebreaker in ONE_STEP {
                let choice = codebreaker.choose(&history, &mut context(0)).unwrap();
                let expected = plain_guess(codebreaker, &history);
                assert_eq!(choice.play, expected, "{codebreaker}, {history:?}");
            }
        }
    }
}

#[rstest]
#[case(Codebreaker::Consistent, rules(8, 10, true), "KMCWKPGO", 20)]
#[case(Codebreaker::Sampled, rules(8, 10, true), "KMCWKPGO", 10)]
#[case(Codebreaker::Sampled, rules(1, 1, true), "R", 1)]
#[case(Codebreaker::Random, hard_rules(8, 10, false), "KMCWRPGO", 15)]
#[case(Codebreaker::Knuth, rules(6, 8, true), "CWPPGR", 8)]
#[case(Codebreaker::Optimal, rules(4, 10, false), "KMCW", 7)]
#[case(Codebreaker::Optimal, rules(1, 1, true), "R", 1)]
#[case(Codebreaker::Random, rules(2, 2, true), "YR", 50)]
fn games_under_the_largest_and_smallest_rules_are_won(
    #[case] mut codebreaker: Codebreaker,
    #[case] rules: Rules,
    #[case] secret: &str,
    #[case] max_guesses: usize,
) {
    let secret = rules.parse_code(secret).unwrap();
    let mut history = History::new(rules);
    let mut context = context(0);
    while let Ok(choice) = codebreaker.choose(&history, &mut context) {
        play_guess(&mut history, choice.play, secret);
        assert!(history.clues().len() <= max_guesses);
    }
    assert!(history.is_solved());
}

#[test]
fn a_strategy_past_its_limit_names_one_that_works() {
    let refusal =
        |codebreaker: Codebreaker, rules| codebreaker.check(rules).unwrap_err().to_string();
    assert!(refusal(Codebreaker::Optimal, rules(5, 8, true)).contains("entropy works"));
    assert!(refusal(Codebreaker::Knuth, rules(8, 10, true)).contains("sampled works"));
}

#[test]
fn contradictions_and_the_stop_flag_end_every_search() {
    let contradictory = history(Rules::default(), &["RRRR=10", "RRRR=00"]);
    let options = SearchOptions::default();
    options.stop.raise();
    for mut codebreaker in Codebreaker::ALL.iter().copied() {
        assert_eq!(evaluate(codebreaker, Rules::default(), &options), Err(SearchError::Stopped));
        let answer = codebreaker.choose(&contradictory, &mut context(0));
        // `Random` ignores the clues, so it alone still has a move.
        assert_eq!(answer == Err(StrategyError::NoMove), codebreaker != Codebreaker::Random);
    }
}

/// `play_out` refuses any guess that hard mode forbids.
#[rstest]
fn every_strategy_is_evaluated_as_it_plays_and_keeps_to_hard_mode(
    #[values(rules(3, 5, true), hard_rules(4, 4, true), hard_rules(3, 6, false))] rules: Rules,
    #[values(4, 10)] guesses: usize,
) {
    let rules = rules.change().guesses(guesses).build().unwrap();
    let options = SearchOptions::default();
    for mut codebreaker in Codebreaker::ALL.iter().copied() {
        if codebreaker == Codebreaker::Random && !rules.is_hard() {
            continue;
        }
        let played = play_out(&mut codebreaker, rules, &mut context(0), &options).unwrap();
        let evaluated = evaluate(codebreaker, rules, &options).unwrap();
        assert_eq!(evaluated.secrets(), rules.code_count());
        if codebreaker != Codebreaker::Random {
            assert_eq!(evaluated, played.distribution(), "{codebreaker}");
            let after_own_opening = evaluate_opening(played.guess, codebreaker, rules, &options);
            assert_eq!(after_own_opening, Ok(evaluated), "{codebreaker}");
        }
    }
}

#[test]
fn an_opening_is_played_first_in_every_game() {
    let rules = rules(3, 4, true);
    let opening = rules.parse_code("OOO").unwrap();
    let mut total = 0;
    for secret in rules.codes() {
        let mut history = History::new(rules);
        play_guess(&mut history, opening, secret);
        while !history.is_solved() {
            let guess = plain_guess(Codebreaker::Knuth, &history);
            play_guess(&mut history, guess, secret);
        }
        total += history.clues().len();
    }

    let options = SearchOptions::default();
    let evaluate = |opening| evaluate_opening(opening, Codebreaker::Knuth, rules, &options);
    assert_eq!(evaluate(opening).unwrap().total(), total);
    assert_eq!(evaluate("RRRR".parse().unwrap()), Err(SearchError::IllegalGuess));
}

#[test]
fn sampled_breaks_large_codes_in_few_guesses_and_plays_as_the_hints() {
    let rules = rules(6, 10, true);
    // The games share their first guesses, which take the longest.
    let mut guess_after = HashMap::new();
    let mut lengths = Vec::new();
    for seed in 0..200 {
        let secret = random_code(rules, &mut Rng::new(seed, 0));
        let mut history = History::new(rules);
        while !history.is_solved() {
            let choose = || Codebreaker::Sampled.choose(&history, &mut context(0)).unwrap().play;
            let guess = *guess_after.entry(history.clone()).or_insert_with(choose);
            if seed == 0 {
                assert_eq!(hint(&history, &SearchOptions::default()).unwrap().best.play, guess);
            }
            play_guess(&mut history, guess, secret);
        }
        lengths.push(history.clues().len());
    }
    let average = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    assert!(average <= 6.9 && lengths.iter().all(|&length| length <= 10), "{average} {lengths:?}");
}
