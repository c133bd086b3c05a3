//! Checks that a Mastermind explanation has the true parts, and ranks as the strategies play.

use ai::mastermind::{Codebreaker, SearchError, SearchOptions, explain};
use ai::{Rng, Strategy};
use core_scoring::{History, Rules};
use rstest::rstest;

use crate::plain_mastermind::{ExhaustiveTotalSearch, candidates, expected_left, partition};
use crate::support::{context, hard_rules, history, random_code, random_history, rules};

#[rstest]
#[case(rules(1, 4, true), 7)]
#[case(rules(4, 5, true), 7)]
#[case(rules(5, 7, false), 6)]
#[case(rules(8, 3, true), 6)]
#[case(hard_rules(4, 6, true), 7)]
#[case(rules(6, 9, true), 2)]
fn splits_are_exact_and_each_ranking_starts_with_its_strategys_guess(
    #[case] rules: Rules,
    #[case] strategies: usize,
) {
    let mut rng = Rng::new(2, 0);
    for clue_count in 0..5 {
        let history = random_history(rules, clue_count, &mut rng);
        let guess = random_code(rules, &mut rng);
        let explanation = explain(&history, None, &[guess], &SearchOptions::default()).unwrap();

        let candidates = candidates(&history);
        let parts = partition(&candidates, &guess);
        let split = &explanation.splits[0];
        assert!(split.parts.iter().copied().eq(parts.iter().map(|(&key, it)| (key, it.len()))));
        assert_eq!(split.fits(), history.fits(&guess));
        assert_eq!(split.expected_left(), expected_left(&candidates, &guess));
        let shares = parts.values().map(|part| part.len() as f64 / candidates.len() as f64);
        let entropy: f64 = shares.map(|share| -share * share.log2()).sum();
        assert!((split.entropy() - entropy).abs() < 1e-9);

        assert_eq!(explanation.rankings.len(), strategies);
        for mut ranking in explanation.rankings {
            let choice = ranking.strategy.choose(&history, &mut context(0)).unwrap();
            assert_eq!(ranking.best[0].guess, choice.play, "{ranking:?} {history:?}");

            let mut scores: Vec<f64> = ranking.best.iter().flat_map(|it| it.score).collect();
            if matches!(ranking.strategy, Codebreaker::MostParts | Codebreaker::Entropy) {
                scores.reverse();
            }
            assert!(scores.is_sorted_by(|a, b| *a <= b + 1e-9), "{ranking:?}");
        }
    }
}

#[test]
fn the_score_of_optimal_is_the_exhaustive_average() {
    let rules = rules(3, 3, true);
    let codes: Vec<_> = rules.codes().collect();
    let explanation = explain(&History::new(rules), None, &codes, &SearchOptions::default());

    let mut search = ExhaustiveTotalSearch::new(rules);
    for ranked in &explanation.unwrap().rankings.last().unwrap().given {
        let total = search.total_after(&codes, &ranked.guess, codes.len()).unwrap();
        assert_eq!(ranked.score, Some(total as f64 / codes.len() as f64));
    }
}

#[test]
fn what_cannot_be_explained_is_refused() {
    let options = SearchOptions::default();
    let start = History::new(rules(8, 10, true));
    let too_large = explain(&start, Some(Codebreaker::Knuth), &[], &options);
    assert!(matches!(too_large, Err(SearchError::TooLarge { .. })));
    let too_short = explain(&start, None, &["RR".parse().unwrap()], &options);
    assert_eq!(too_short, Err(SearchError::IllegalGuess));

    let contradictory = history(Rules::default(), &["RRRR=10", "RRRR=00"]);
    assert_eq!(explain(&contradictory, None, &[], &options), Err(SearchError::NothingFits));
}
