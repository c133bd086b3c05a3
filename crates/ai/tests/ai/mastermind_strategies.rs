//! The codebreakers against known totals and plain versions of themselves.

use std::collections::HashMap;

use ai::mastermind::{Codebreaker, SearchError, SearchOptions, evaluate};
use ai::{Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, History, Preset, Rules};
use rstest::rstest;

use crate::support::{context, every_way_to_search, history, rules};

const ONE_STEP: [Codebreaker; 5] = [
    Codebreaker::Consistent,
    Codebreaker::Knuth,
    Codebreaker::MostParts,
    Codebreaker::ExpectedSize,
    Codebreaker::Entropy,
];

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
    // The largest game takes too long to be run every way.
    for options in &ways[if rules.code_count() > 10_000 { ways.len() - 1 } else { 0 }..] {
        let found = ONE_STEP.map(|codebreaker| evaluate(codebreaker, rules, options).unwrap());
        assert_eq!(
            found.each_ref().map(|found| (found.total(), found.worst())),
            expected,
            "{options:?}"
        );
        assert!(found.iter().all(|found| found.secrets() == rules.code_count()));
    }
}

/// Scores every guess against every code that fits, with no vectors and no symmetry.
fn plain_guess(codebreaker: Codebreaker, history: &History) -> Code {
    let fitting: Vec<_> = history.rules().codes().filter(|code| history.fits(code)).collect();
    let cost = |guess: &Code| {
        let mut cells = HashMap::<_, i64>::new();
        fitting.iter().for_each(|secret| *cells.entry(secret.score(guess)).or_default() += 1);
        let sizes = cells.into_values();
        match codebreaker {
            Codebreaker::Knuth => sizes.max().unwrap(),
            Codebreaker::MostParts => -(sizes.count() as i64),
            Codebreaker::ExpectedSize => sizes.map(|size| size * size).sum(),
            Codebreaker::Entropy => (1e6
                * sizes.map(|size| size as f64 * (size as f64).ln()).sum::<f64>())
            .round() as i64,
            _ => 0,
        }
    };
    history.rules().codes().min_by_key(|guess| (cost(guess), !history.fits(guess))).unwrap()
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
    let mut any_code = || rules.code_at(rng.below(rules.code_count())).unwrap();
    for _ in 0..5 {
        let (secret, mut history) = (any_code(), History::new(rules));
        for guess in std::iter::repeat_with(&mut any_code).take(3).filter(|&guess| guess != secret)
        {
            history.push(Clue { guess, feedback: secret.score(&guess) }).unwrap();
            for mut codebreaker in ONE_STEP {
                let choice = codebreaker.choose(&history, &mut context(0)).unwrap();
                assert_eq!(
                    choice.play,
                    plain_guess(codebreaker, &history),
                    "{codebreaker}, {history:?}"
                );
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
fn games_at_the_limits_are_won(
    #[case] mut codebreaker: Codebreaker,
    #[case] rules: Rules,
    #[case] secret: &str,
    #[case] within: usize,
) {
    let (secret, mut history, mut context) =
        (rules.parse_code(secret).unwrap(), History::new(rules), context(0));
    while let Ok(choice) = codebreaker.choose(&history, &mut context) {
        history.push(Clue { guess: choice.play, feedback: secret.score(&choice.play) }).unwrap();
        assert!(history.clues().len() <= within);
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
    let (impossible, options) =
        (history(Rules::default(), &["RRRR=10", "RRRR=00"]), SearchOptions::default());
    options.stop.raise();
    for mut codebreaker in Codebreaker::ALL.iter().copied() {
        assert_eq!(evaluate(codebreaker, Rules::default(), &options), Err(SearchError::Stopped));
        let answer = codebreaker.choose(&impossible, &mut context(0));
        assert_eq!(answer == Err(StrategyError::NoMove), codebreaker != Codebreaker::Random);
    }
}
