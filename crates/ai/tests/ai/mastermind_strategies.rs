//! Checks the built-in Mastermind strategies against known totals, and against plain versions of
//! themselves.

use ai::mastermind::{Codebreaker, SearchError, SearchOptions, evaluate};
use ai::{Rng, Strategy, StrategyError};
use core_scoring::{Code, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::{candidates, partition};
use crate::support::{context, every_way_to_search, history, play_guess, random_code, rules};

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
    history.rules().codes().min_by_key(|guess| (penalty(guess), !history.fits(guess))).unwrap()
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
fn any_history_gets_the_plain_guess(#[case] rules: Rules) {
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
    assert!(refusal(Codebreaker::Knuth, rules(8, 10, true)).contains("consistent works"));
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
