//! Hints, reviews and conflicts against a plain filter of all codes.

use ai::mastermind::{
    Codebreaker, SearchError, SearchOptions, SureFact, conflicting_clues, hint, review,
};
use ai::{Rng, Strategy};
use core_scoring::{Clue, Code, History, Rules};

use crate::support::{context, history, rules};

fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code))).collect()
}

#[test]
fn any_clues_give_a_true_hint_or_a_least_conflict() {
    let (mut rng, mut conflicts) = (Rng::new(1, 0), 0);
    for rules in [Rules::default(), rules(3, 6, false)].into_iter().cycle().take(120) {
        let mut any_code = || rules.code_at(rng.below(rules.code_count())).unwrap();
        let mut history = History::new(rules);
        for _ in 0..3 {
            history
                .push(Clue { guess: any_code(), feedback: any_code().score(&any_code()) })
                .unwrap();
        }
        let (fits, hint) =
            (fitting(rules, history.clues()), hint(&history, &SearchOptions::default()));
        let Some(indices) = conflicting_clues(&history) else {
            let hint = hint.unwrap();
            assert_eq!(
                (hint.codes_left, &hint.examples[..]),
                (fits.len(), &fits[..fits.len().min(5)])
            );
            let left = |secret: &Code| {
                fits.iter()
                    .filter(|code| code.score(&hint.best.play) == secret.score(&hint.best.play))
                    .count()
            };
            assert_eq!(
                hint.expected_left,
                fits.iter().map(left).sum::<usize>() as f64 / fits.len() as f64
            );
            continue;
        };
        conflicts += 1;
        assert_eq!(hint, Err(SearchError::NothingFits));
        let without = |spared| {
            indices
                .iter()
                .filter(|&&index| Some(index) != spared)
                .map(|&index| history.clues()[index])
                .collect::<Vec<_>>()
        };
        assert_eq!(fitting(rules, &without(None)), []);
        assert!(indices.iter().all(|&index| !fitting(rules, &without(Some(index))).is_empty()));
    }
    assert!((20..100).contains(&conflicts));
}

#[test]
fn a_review_counts_codes_and_names_the_contradicted_clue() {
    let (rules, clues) = (Rules::default(), ["BOGB=11", "RRYY=02", "YOBR=40"]);
    let reviewed = review(&history(rules, &clues), &SearchOptions::default()).unwrap();
    assert_eq!(
        reviewed.iter().map(|guess| guess.contradicts).collect::<Vec<_>>(),
        [None, Some(0), None]
    );
    for (index, guess) in reviewed.iter().enumerate() {
        let [before, after] = [index, index + 1].map(|count| history(rules, &clues[..count]));
        assert_eq!(
            [guess.before.codes_left, guess.codes_after],
            [&before, &after].map(|known| fitting(rules, known.clues()).len())
        );
        assert_eq!(Ok(guess.before.best), Codebreaker::Optimal.choose(&before, &mut context(0)));
    }
}

#[test]
fn a_sampled_hint_is_close_to_the_truth() {
    let history = history(rules(6, 10, true), &["RYBOGP=03"]);
    let (hint, fits) = (
        hint(&history, &SearchOptions::default()).unwrap(),
        fitting(history.rules(), history.clues()),
    );
    let mut cells = std::collections::HashMap::<_, f64>::new();
    fits.iter().for_each(|code| *cells.entry(code.score(&hint.best.play)).or_default() += 1.0);
    let truth = cells.values().map(|size| size * size).sum::<f64>() / fits.len() as f64;
    assert_eq!((hint.codes_left, hint.best.proved), (fits.len(), false));
    assert!((hint.expected_left / truth - 1.0).abs() < 0.03, "{} for {truth}", hint.expected_left);
}

#[test]
fn a_hint_for_large_rules_claims_no_proof() {
    assert!(
        !hint(&History::new(rules(5, 8, true)), &SearchOptions::default()).unwrap().best.proved
    );
}

#[test]
fn a_sure_fact_holds_for_every_code_that_fits() {
    let (mut rng, mut kinds) = (Rng::new(3, 0), std::collections::HashSet::new());
    for rules in
        [Rules::default(), rules(3, 6, false), rules(4, 4, false)].into_iter().cycle().take(150)
    {
        let mut any_code = || rules.code_at(rng.below(rules.code_count())).unwrap();
        let (secret, mut history) = (any_code(), History::new(rules));
        let fact = |history: &History| hint(history, &SearchOptions::default()).unwrap().sure_fact;
        if kinds.len() < 3 {
            assert_eq!(fact(&history), None);
        }
        for guess in [any_code(), any_code()] {
            history.push(Clue { guess, feedback: secret.score(&guess) }).unwrap();
            let Some(fact) = fact(&history) else { continue };
            kinds.insert(std::mem::discriminant(&fact));
            for code in fitting(rules, history.clues()) {
                let count = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
                assert!(
                    match fact {
                        SureFact::Is(place, color) => code.pegs()[place] == color,
                        SureFact::IsNot(place, color) => code.pegs()[place] != color,
                        SureFact::Exactly(pegs, color) => count(color) == pegs,
                        SureFact::AtLeast(pegs, color) => count(color) >= pegs,
                        _ => false,
                    },
                    "{fact:?} {history:?}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}
