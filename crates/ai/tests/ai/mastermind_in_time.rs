//! Checks the guesses that are chosen when few guesses are left, mostly against an exhaustive
//! search.

use std::collections::HashMap;

use ai::mastermind::{Codebreaker, Mastermind, SearchOptions, evaluate, hint, play_out};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Code, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::{candidates, open_parts};
use crate::support::{context, play_guess, random_code, rules};

fn with_guesses(rules: Rules, guesses: usize) -> Rules {
    rules.change().guesses(guesses).build().unwrap()
}

/// The cost of a strategy for a set of secrets. It is ordered by the lost secrets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    lost: usize,
    guesses: usize,
}

/// Finds the least [`Cost`] by trying every guess at every node.
struct ExhaustiveCostSearch {
    all_codes: Vec<Code>,
    /// The cost for each set of candidates and number of guesses left.
    memo: HashMap<(Vec<Code>, usize), Cost>,
}

impl ExhaustiveCostSearch {
    fn new(rules: Rules) -> Self {
        Self { all_codes: rules.codes().collect(), memo: HashMap::new() }
    }

    fn least_cost(&mut self, candidates: &[Code], guesses_left: usize) -> Cost {
        if guesses_left == 0 {
            return Cost { lost: candidates.len(), guesses: 0 };
        }
        if guesses_left == 1 || candidates.len() == 1 {
            return Cost { lost: candidates.len() - 1, guesses: candidates.len() };
        }
        let key = (candidates.to_vec(), guesses_left);
        if let Some(&cost) = self.memo.get(&key) {
            return cost;
        }

        let guesses = self.all_codes.clone();
        let costs = guesses.iter().map(|guess| self.cost_after(candidates, guess, guesses_left));
        let least = costs.min().unwrap();
        self.memo.insert(key, least);
        least
    }

    /// Returns the least cost if `guess` is played first.
    fn cost_after(&mut self, candidates: &[Code], guess: &Code, guesses_left: usize) -> Cost {
        let mut cost = Cost { lost: 0, guesses: candidates.len() };
        for part in open_parts(candidates, guess).values() {
            let part_cost = self.least_cost(part, guesses_left - 1);
            cost.lost += part_cost.lost;
            cost.guesses += part_cost.guesses;
        }
        cost
    }
}

/// Returns a game of `clue_count` wrong random guesses at a random secret, with `guesses_left` to
/// go.
fn random_history(rules: Rules, clue_count: usize, guesses_left: usize, rng: &mut Rng) -> History {
    let secret = random_code(rules, rng);
    let mut history = History::new(with_guesses(rules, clue_count + guesses_left));
    while history.clues().len() < clue_count {
        let guess = random_code(rules, rng);
        if guess != secret {
            play_guess(&mut history, guess, secret);
        }
    }
    history
}

/// Returns the same clues under rules that allow more guesses than any strategy needs.
fn without_limit(history: &History) -> History {
    let mut copy = History::new(with_guesses(history.rules(), 100));
    for &clue in history.clues() {
        copy.push(clue).unwrap();
    }
    copy
}

/// Checks the hint after `history` against `search`, and returns the position's least cost.
fn check_hint(history: &History, guesses_left: usize, search: &mut ExhaustiveCostSearch) -> Cost {
    let options = SearchOptions::default();
    let candidates = candidates(history);
    let least = search.least_cost(&candidates, guesses_left);
    let hinted = hint(history, &options).unwrap();
    let hinted_cost = search.cost_after(&candidates, &hinted.best.play, guesses_left);

    assert_eq!(hinted_cost.lost, least.lost, "{history:?}");
    if hinted.best.proved {
        assert_eq!(hinted_cost, least, "{history:?}");
    } else {
        // A hint may be an estimate only under large rules, and only if it loses no secret.
        assert!(least.lost == 0 && history.rules().code_count() > 1296, "{history:?}");
    }
    assert_eq!(hinted.found_in_time, (least.lost > 0).then_some(candidates.len() - least.lost));

    // The limit changes the hint only if another guess is really better.
    let usual = hint(&without_limit(history), &options).unwrap().best.play;
    if search.cost_after(&candidates, &usual, guesses_left) == least {
        assert_eq!(hinted.best.play, usual, "{history:?}");
    }
    least
}

#[rstest]
#[case(rules(1, 6, true), 0..=1, 4)]
#[case(rules(2, 5, true), 0..=2, 4)]
#[case(rules(3, 3, true), 0..=2, 4)]
#[case(rules(3, 4, true), 0..=2, 3)]
#[case(rules(4, 4, false), 0..=2, 4)]
#[case(rules(2, 7, false), 0..=2, 4)]
#[case(rules(4, 5, true), 2..=3, 3)]
#[case::too_large_for_optimal_by_default(rules(4, 7, true), 3..=4, 2)]
fn hints_agree_with_an_exhaustive_search(
    #[case] rules: Rules,
    #[case] clue_counts: std::ops::RangeInclusive<usize>,
    #[case] max_guesses_left: usize,
) {
    let mut search = ExhaustiveCostSearch::new(rules);
    let mut rng = Rng::new(1, 0);
    let mut positions_with_losses = 0;
    for clue_count in clue_counts {
        for guesses_left in 1..=max_guesses_left {
            for _ in 0..4 {
                let history = random_history(rules, clue_count, guesses_left, &mut rng);
                let least = check_hint(&history, guesses_left, &mut search);
                positions_with_losses += usize::from(least.lost > 0);
            }
        }
    }
    assert!(positions_with_losses > 0);
}

#[rstest]
fn the_last_guess_could_always_be_the_code(
    #[values(Rules::default(), Preset::Super.rules(), Preset::BullsAndCows.rules(), rules(7, 8, true))]
    rules: Rules,
) {
    let mut rng = Rng::new(2, 0);
    for clue_count in [1, 2, 2, 3, 3] {
        let history = random_history(rules, clue_count, 1, &mut rng);
        let best = hint(&history, &SearchOptions::default()).unwrap().best;
        assert!(best.proved && history.fits(&best.play), "{history:?}");
    }
}

#[test]
fn five_guesses_are_enough_for_every_classic_secret() {
    let rules = with_guesses(Preset::Classic.rules(), 5);
    let played = evaluate(Codebreaker::best_for(rules), rules, &SearchOptions::default()).unwrap();
    assert_eq!((played.secrets(), played.worst(), played.total()), (1296, 5, 5626));
}

/// A strategy that always plays the hint.
struct FollowsHints;

impl Strategy<Mastermind> for FollowsHints {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        Ok(hint(history, &SearchOptions::default()).unwrap().best)
    }
}

#[test]
fn estimated_hints_lose_fewer_secrets_than_entropy() {
    let rules = with_guesses(rules(7, 3, true), 4);
    let options = SearchOptions::default();
    let lost = |counts: &[usize]| counts.iter().skip(rules.guesses()).sum::<usize>();

    let hinted =
        play_out(&mut FollowsHints, rules, &mut context(0), &options).unwrap().distribution();
    let entropy = evaluate(Codebreaker::Entropy, rules, &options).unwrap();
    assert!(lost(hinted.counts()) < lost(entropy.counts()), "{hinted:?} {entropy:?}");
}

#[test]
fn a_proof_that_would_take_long_gives_way_to_an_estimate() {
    let history = History::new(with_guesses(Preset::BullsAndCows.rules(), 5));
    let first = hint(&history, &SearchOptions::default()).unwrap();
    assert!(!first.best.proved && first.found_in_time.is_some(), "{first:?}");
    // The search ends by a quota of work and not by the clock, so it gives the same hint again.
    assert_eq!(hint(&history, &SearchOptions::default()), Ok(first));
}
