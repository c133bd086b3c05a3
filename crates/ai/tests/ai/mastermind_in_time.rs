//! Guesses under a tight limit, against an exhaustive search.

use std::collections::HashMap;

use ai::mastermind::{Codebreaker, SearchOptions, evaluate, hint, play_out};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, History, Preset, Rules};
use rstest::rstest;

use crate::plain_mastermind::{cells, fitting};
use crate::support::{context, history, rules};

fn with_guesses(rules: Rules, guesses: usize) -> Rules {
    rules.change().guesses(guesses).build().unwrap()
}

/// The secrets that are lost, and then the guesses that are made.
type Cost = (usize, usize);

/// Tries every guess at every step.
struct Exhaustive {
    codes: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), Cost>,
}

impl Exhaustive {
    fn new(rules: Rules) -> Self {
        Self { codes: rules.codes().collect(), known: HashMap::new() }
    }

    fn cost(&mut self, set: &[Code], left: usize) -> Cost {
        if left <= 1 || set.len() == 1 {
            return (set.len() - left.min(1), set.len() * left.min(1));
        }
        let key = (set.to_vec(), left);
        if !self.known.contains_key(&key) {
            let best =
                self.codes.clone().iter().map(|guess| self.cost_with(set, guess, left)).min();
            self.known.insert(key.clone(), best.unwrap());
        }
        self.known[&key]
    }

    fn cost_with(&mut self, set: &[Code], guess: &Code, left: usize) -> Cost {
        cells(set, guess).values().fold((0, set.len()), |(lost, guesses), cell| {
            let more = self.cost(cell, left - 1);
            (lost + more.0, guesses + more.1)
        })
    }
}

/// Up to `clues` random clues about a random secret, with `left` guesses after them.
fn random_history(rules: Rules, clues: usize, left: usize, rng: &mut Rng) -> History {
    let mut any_code = || rules.code_at(rng.below(rules.code_count())).unwrap();
    let (secret, mut history) = (any_code(), History::new(with_guesses(rules, clues + left)));
    for guess in std::iter::repeat_with(any_code).filter(|&guess| guess != secret).take(clues) {
        history.push(Clue { guess, feedback: secret.score(&guess) }).unwrap();
    }
    history
}

fn unlimited(history: &History) -> History {
    let mut roomy = History::new(with_guesses(history.rules(), 100));
    history.clues().iter().for_each(|&clue| roomy.push(clue).unwrap());
    roomy
}

#[rstest]
#[case(rules(1, 6, true), 0..=1, 4)]
#[case(rules(2, 5, true), 0..=2, 4)]
#[case(rules(3, 3, true), 0..=2, 4)]
#[case(rules(3, 4, true), 0..=2, 3)]
#[case(rules(4, 4, false), 0..=2, 4)]
#[case(rules(2, 7, false), 0..=2, 4)]
#[case(rules(4, 5, true), 2..=3, 3)]
#[case::past_the_default_optimum(rules(4, 7, true), 3..=4, 2)]
fn hints_agree_with_an_exhaustive_search(
    #[case] rules: Rules,
    #[case] clues: std::ops::RangeInclusive<usize>,
    #[case] most_left: usize,
) {
    let (mut exhaustive, mut rng, options) =
        (Exhaustive::new(rules), Rng::new(1, 0), SearchOptions::default());
    let mut losing = 0;
    for (clues, left) in clues.flat_map(|clues| (1..=most_left).map(move |left| (clues, left))) {
        for _ in 0..4 {
            let history = random_history(rules, clues, left, &mut rng);
            let (set, hinted) = (fitting(&history), hint(&history, &options).unwrap());
            let (best, cost) =
                (exhaustive.cost(&set, left), exhaustive.cost_with(&set, &hinted.best.play, left));
            assert_eq!(cost.0, best.0, "{history:?}");
            assert!(
                hinted.best.proved || (best.0 == 0 && rules.code_count() > 1296),
                "{history:?}"
            );
            assert!(!hinted.best.proved || cost == best, "{history:?}");
            assert_eq!(hinted.found_in_time, (best.0 > 0).then_some(set.len() - best.0));
            let usual = hint(&unlimited(&history), &options).unwrap().best.play;
            if exhaustive.cost_with(&set, &usual, left) == best {
                assert_eq!(hinted.best.play, usual, "{history:?}");
            }
            losing += usize::from(best.0 > 0);
        }
    }
    assert!(losing > 0);
}

#[rstest]
fn the_last_guess_could_always_be_the_code(
    #[values(Rules::default(), Preset::Super.rules(), Preset::BullsAndCows.rules(), rules(7, 8, true))]
    rules: Rules,
) {
    let mut rng = Rng::new(2, 0);
    for clues in [1, 2, 2, 3, 3] {
        let history = random_history(rules, clues, 1, &mut rng);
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

struct FollowsHints;

impl Strategy<ai::mastermind::Mastermind> for FollowsHints {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        Ok(hint(history, &SearchOptions::default()).unwrap().best)
    }
}

#[test]
fn estimated_hints_do_not_lose_where_entropy_does() {
    let (rules, options) = (with_guesses(rules(7, 3, true), 4), SearchOptions::default());
    let late = |counts: &[usize]| counts.iter().skip(rules.guesses()).sum::<usize>();
    let hinted =
        play_out(&mut FollowsHints, rules, &mut context(0), &options).unwrap().distribution();
    let plain = evaluate(Codebreaker::Entropy, rules, &options).unwrap();
    assert!(late(hinted.counts()) < late(plain.counts()), "{hinted:?} {plain:?}");
}

#[test]
fn a_proof_that_would_take_long_gives_way_to_an_estimate() {
    let history = history(with_guesses(Preset::BullsAndCows.rules(), 5), &[]);
    let first = hint(&history, &SearchOptions::default()).unwrap();
    assert!(!first.best.proved && first.found_in_time.is_some(), "{first:?}");
    assert_eq!(hint(&history, &SearchOptions::default()), Ok(first));
}
