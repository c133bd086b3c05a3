//! Checks every fact that a Mastermind hint states, and its proof, against all the codes that fit.

use std::collections::HashSet;

use ai::Rng;
use ai::mastermind::{Deduction, SearchOptions, SureFact, hint};
use core_scoring::{Code, History, Rules};
use rstest::rstest;

use crate::plain_mastermind::candidates;
use crate::support::{history, random_history, rules};

fn is_true_of(fact: SureFact, code: &Code) -> bool {
    let count = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
    match fact {
        SureFact::Is(place, color) => code.pegs()[place] == color,
        SureFact::IsNot(place, color) => code.pegs()[place] != color,
        SureFact::Exactly(pegs, color) => count(color) == pegs,
        SureFact::AtLeast(pegs, color) => count(color) >= pegs,
        SureFact::AtMost(pegs, color) => count(color) <= pegs,
        _ => false,
    }
}

/// Returns every fact about one colour that is true of all `codes`.
fn true_facts(rules: Rules, codes: &[Code]) -> Vec<SureFact> {
    let mut facts = Vec::new();
    for &color in rules.colors() {
        facts.extend((0..rules.pegs()).map(|place| SureFact::IsNot(place, color)));
        for pegs in 0..=rules.pegs() {
            facts.extend([SureFact::AtLeast(pegs, color), SureFact::AtMost(pegs, color)]);
        }
    }
    facts.retain(|&fact| codes.iter().all(|code| is_true_of(fact, code)));
    facts
}

fn assert_proof_is_minimal(history: &History, Deduction { fact, clues, .. }: &Deduction) {
    let is_proved_without = |dropped: Option<usize>| {
        let kept = || clues.iter().filter(|(index, _)| Some(*index) != dropped);
        let mut fitting = history.rules().codes().filter(|code| kept().all(|it| it.1.fits(code)));
        fitting.all(|code| is_true_of(*fact, &code))
    };
    assert!(is_proved_without(None), "{fact:?} {history:?}");
    for &(index, clue) in clues {
        assert_eq!(history.clues()[index], clue);
        assert!(!is_proved_without(Some(index)), "{fact:?} {history:?}");
    }
}

#[test]
fn the_facts_are_true_and_complete_and_one_is_proved() {
    let all_rules = [
        Rules::default(),
        rules(1, 4, true),
        rules(5, 3, true),
        rules(8, 2, true),
        rules(3, 6, false),
        rules(4, 4, false),
    ];
    let mut rng = Rng::new(3, 0);
    let mut kinds_seen = HashSet::new();
    for rules in all_rules.into_iter().cycle().take(400) {
        let history = random_history(rules, rng.below(4), &mut rng);
        let hint = hint(&history, &SearchOptions::default()).unwrap();
        kinds_seen.extend(hint.facts.iter().map(std::mem::discriminant));

        // The listed facts must allow just the codes that all true facts allow.
        let true_facts = true_facts(rules, &candidates(&history));
        for code in rules.codes() {
            let obeys = |facts: &[SureFact]| facts.iter().all(|&fact| is_true_of(fact, &code));
            assert_eq!(obeys(&hint.facts), obeys(&true_facts), "{code:?} {history:?}");
            assert!(hint.facts.iter().all(|it| it.holds_for(&code) == is_true_of(*it, &code)));
        }

        assert_eq!(hint.deduction.is_some(), !hint.facts.is_empty(), "{history:?}");
        if let Some(deduction) = &hint.deduction {
            assert_proof_is_minimal(&history, deduction);
        }
    }
    assert_eq!(kinds_seen.len(), 5);
}

#[rstest]
#[case::the_newest_fact(&["RRRR=20", "GGGG=00"], "Exactly(0, Color(4))")]
#[case::an_upper_limit_only_as_the_last_resort(&["GGGG=00", "RRYB=11"], "Exactly(0, Color(4))")]
#[case::nothing_else(&["RRYB=11"], "AtMost(2, Color(3))")]
fn the_deduction_is_the_most_useful_one(#[case] clues: &[&str], #[case] expected: &str) {
    let hint = hint(&history(Rules::default(), clues), &SearchOptions::default()).unwrap();
    assert_eq!(format!("{:?}", hint.deduction.unwrap().fact), expected);
}
