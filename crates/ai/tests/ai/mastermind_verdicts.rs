//! Checks the marks and the luck of a Mastermind review against a plain enumeration.

use std::cmp::Ordering;
use std::collections::HashSet;

use ai::Rng;
use ai::mastermind::{GuessVerdict, Quality, ReviewedGuess, SearchOptions, review, skill};
use core_scoring::{Code, History, Rules};
use rstest::rstest;

use crate::plain_mastermind::{
    ExhaustiveTotalSearch, allowed_guesses, candidates, expected_left, open_parts, partition,
};
use crate::support::{hard_rules, history, play_guess, random_history, rules};

/// Reviews `guess` as the next one after `history`, if the code is `secret`.
fn review_next(history: &History, guess: Code, secret: Code) -> (ReviewedGuess, GuessVerdict) {
    let mut history = history.clone();
    play_guess(&mut history, guess, secret);
    let reviewed = review(&history, &SearchOptions::default()).unwrap().pop().unwrap();
    let verdict = reviewed.verdict.clone().unwrap();
    (reviewed, verdict)
}

/// Plays `guess` against every candidate, and compares what each leaves with what `secret` leaves.
fn plain_luck(candidates: &[Code], guess: &Code, secret: &Code) -> f64 {
    let parts = partition(candidates, guess);
    let left_by = |code: &Code| parts[&code.score(guess)].len();
    let points = candidates.iter().map(|code| match left_by(code).cmp(&left_by(secret)) {
        Ordering::Greater => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Less => 0.0,
    });
    points.sum::<f64>() / candidates.len() as f64
}

/// Returns how many codes are still to be found after `guess`, summed over all candidates.
fn still_to_find(candidates: &[Code], guess: &Code) -> usize {
    open_parts(candidates, guess).values().map(|part| part.len().pow(2)).sum()
}

/// Returns the mark of `guess` beside the hint's `best`, as the manual defines it.
fn plain_quality(
    search: &mut ExhaustiveTotalSearch,
    candidates: &[Code],
    guess: &Code,
    best: &Code,
) -> Quality {
    let codes = candidates.len();
    if open_parts(candidates, guess).values().any(|part| part == candidates) {
        return Quality::Wasted;
    }
    let is_optimal =
        search.total_after(candidates, guess, codes + 1) == search.least_total(candidates, codes);
    if is_optimal || still_to_find(candidates, guess) <= still_to_find(candidates, best) {
        return Quality::Best;
    }
    let narrowing = |guess| {
        let after = still_to_find(candidates, guess) as f64 / codes as f64;
        ((codes as f64 + 1.0) / (after + 1.0)).log2()
    };
    if narrowing(guess) / narrowing(best) >= 0.8 { Quality::Good } else { Quality::Weak }
}

#[rstest]
#[case(rules(3, 3, true), 4)]
#[case(rules(3, 4, false), 4)]
#[case(rules(2, 6, true), 4)]
#[case::no_guess_is_wasted(hard_rules(3, 4, true), 3)]
fn every_guess_gets_the_plain_mark_and_luck(#[case] rules: Rules, #[case] marks: usize) {
    let mut search = ExhaustiveTotalSearch::new(rules);
    let mut rng = Rng::new(5, 0);
    let mut marks_seen = HashSet::new();
    for clue_count in (0..3).cycle().take(15) {
        let history = random_history(rules, clue_count, &mut rng);
        let candidates = candidates(&history);
        for guess in allowed_guesses(rules, &candidates) {
            let secret = rng.pick(&candidates).unwrap();
            let (reviewed, verdict) = review_next(&history, guess, secret);
            let best = reviewed.before.best.play;
            let quality = plain_quality(&mut search, &candidates, &guess, &best);
            assert_eq!(verdict.quality, quality, "{guess:?} {history:?}");
            assert_eq!(verdict.skill == 1.0, quality == Quality::Best);
            assert_eq!(verdict.expected_left, expected_left(&candidates, &guess));
            assert_eq!(verdict.luck, plain_luck(&candidates, &guess, &secret));

            let broken = reviewed.before.facts.iter().filter(|fact| !fact.holds_for(&guess));
            assert!(verdict.ignored.iter().eq(broken));
            marks_seen.insert(quality.name());
        }
    }
    assert_eq!(marks_seen.len(), marks);
}

#[rstest]
#[case::proved(rules(4, 6, true), ["RYBO", "GPOR"])]
#[case::from_the_book(rules(4, 10, false), ["RYBO", "KMCW"])]
#[case::by_entropy(rules(5, 8, true), ["RRYYB", "CWGCG"])]
#[case::sampled(rules(6, 10, true), ["RRYYBO", "KMCWKC"])]
#[case::sampled_and_poor(rules(6, 10, true), ["RRRRRY", "KMKKKK"])]
fn openings_that_differ_only_by_a_symmetry_get_the_same_mark(
    #[case] rules: Rules,
    #[case] openings: [&str; 2],
) {
    let [one, other] = openings.map(|text| {
        let guess = rules.parse_code(text).unwrap();
        review_next(&History::new(rules), guess, guess).1
    });
    assert_eq!(one, other);
}

#[rstest]
#[case::one_of_two(10, "RRRB", Quality::Best)]
#[case::the_other_of_two(10, "RRYR", Quality::Best)]
#[case::it_tells_them_apart_but_cannot_win(10, "BBBB", Quality::Weak)]
#[case::it_tells_nothing(10, "GGGG", Quality::Wasted)]
#[case::the_last_guess_cannot_win(4, "BBBB", Quality::Weak)]
fn a_guess_at_two_codes_is_marked_by_what_it_can_do(
    #[case] guesses: usize,
    #[case] guess: &str,
    #[case] quality: Quality,
) {
    let rules = Rules::default().change().guesses(guesses).build().unwrap();
    let history = history(rules, &["RRYB=30", "RRRR=30", "GGGG=00"]);
    let candidates = candidates(&history);
    assert_eq!(candidates.len(), 2);

    let (_, verdict) = review_next(&history, rules.parse_code(guess).unwrap(), candidates[0]);
    assert_eq!(verdict.quality, quality);
    assert_eq!(verdict.skill == 0.0, quality == Quality::Wasted || guesses == 4);
}

#[test]
fn the_skill_of_a_game_is_the_mean_of_its_guesses() {
    let history = history(Rules::default(), &["RRYB=30", "RRYB=30"]);
    assert_eq!(skill(&review(&history, &SearchOptions::default()).unwrap()), Some(0.5));
    assert_eq!(skill(&[]), None);
}
