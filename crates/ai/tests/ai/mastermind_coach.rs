//! Checks Mastermind hints, reviews and conflicting clues against a plain filter of all codes.

use ai::mastermind::{
    Codebreaker, Hint, SearchError, SearchOptions, conflicting_clues, fitting_codes, hint, review,
};
use ai::{Rng, Strategy};
use core_scoring::{Clue, Code, History, Rules};

use crate::plain_mastermind::{candidates, expected_left};
use crate::support::{context, history, random_code, rules};

fn default_hint(history: &History) -> Result<Hint, SearchError> {
    hint(history, &SearchOptions::default())
}

fn assert_hint_is_true(history: &History) {
    let hint = default_hint(history).unwrap();
    let candidates = candidates(history);
    assert_eq!(hint.codes_left, candidates.len());
    assert_eq!(hint.examples, candidates[..candidates.len().min(5)]);
    assert_eq!(fitting_codes(history, usize::MAX).first, candidates);
    assert_eq!(hint.expected_left, expected_left(&candidates, &hint.best.play));
}

/// Asserts that no code fits the clues at the indices `conflict`, but that one does without any of
/// them.
fn assert_conflict_is_minimal(history: &History, conflict: &[usize]) {
    let some_code_fits = |indices: &[usize]| {
        let fits = |code: Code| indices.iter().all(|&index| history.clues()[index].fits(&code));
        history.rules().codes().any(fits)
    };
    assert!(!some_code_fits(conflict));
    for dropped in 0..conflict.len() {
        let mut others = conflict.to_vec();
        others.remove(dropped);
        assert!(some_code_fits(&others));
    }
}

#[test]
fn any_clues_give_a_true_hint_or_a_minimal_conflict() {
    let mut rng = Rng::new(1, 0);
    let mut conflict_count = 0;
    for rules in [Rules::default(), rules(3, 6, false)].into_iter().cycle().take(120) {
        // Each feedback comes from two unrelated codes, so the clues often contradict each other.
        let mut history = History::new(rules);
        for _ in 0..3 {
            let guess = random_code(rules, &mut rng);
            let feedback = random_code(rules, &mut rng).score(&random_code(rules, &mut rng));
            history.push(Clue { guess, feedback }).unwrap();
        }

        match conflicting_clues(&history) {
            None => assert_hint_is_true(&history),
            Some(conflict) => {
                conflict_count += 1;
                assert_eq!(default_hint(&history), Err(SearchError::NothingFits));
                assert_conflict_is_minimal(&history, &conflict);
            }
        }
    }
    assert!((20..100).contains(&conflict_count));
}

#[test]
fn a_review_counts_codes_and_names_the_contradicted_clue() {
    let rules = Rules::default();
    let clues = ["BOGB=11", "RRYY=02", "YOBR=40"];
    let reviewed = review(&history(rules, &clues), &SearchOptions::default()).unwrap();
    let contradicted: Vec<_> = reviewed.iter().map(|guess| guess.contradicts).collect();
    assert_eq!(contradicted, [None, Some(0), None]);

    for (index, guess) in reviewed.iter().enumerate() {
        let before = history(rules, &clues[..index]);
        let after = history(rules, &clues[..=index]);
        assert_eq!(guess.before.codes_left, candidates(&before).len());
        assert_eq!(guess.codes_after, candidates(&after).len());
        assert_eq!(Ok(guess.before.best), Codebreaker::Optimal.choose(&before, &mut context(0)));
    }
}

#[test]
fn a_sampled_hint_has_exact_figures() {
    assert_hint_is_true(&history(rules(6, 10, true), &["RYBOGP=03"]));
    assert_hint_is_true(&history(rules(7, 10, false), &["RYBOGPW=14"]));
}

#[test]
fn a_hint_for_large_rules_claims_no_proof() {
    let hint = default_hint(&History::new(rules(5, 8, true))).unwrap();
    assert!(!hint.best.proved);
}
