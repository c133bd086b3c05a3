//! `ai::mastermind`.

use std::{error::Error, fmt::Display, hash::Hash, num::NonZeroUsize, str::FromStr};

use ai::mastermind::{self, Codebreaker, Distribution, Hint, Mastermind, ParseCodebreakerError};
use ai::mastermind::{Progress, ReviewedGuess, SearchError, SearchOptions, Tree};
use ai::{Choice, Context, Kernel, Rng, StopFlag, Strategy, StrategyError};
use core_scoring::{Clue, Code, Feedback, History, Preset, Rules};

use super::{code, raised};

type Found<T> = Result<T, SearchError>;

const_functions! {
    Codebreaker::max_codes: fn(Codebreaker) -> usize;
    Codebreaker::name: fn(Codebreaker) -> &'static str;
    Codebreaker::summary: fn(Codebreaker) -> &'static str;
}
functions! {
    mastermind::conflicting_clues: fn(&History) -> Option<Vec<usize>>;
    mastermind::evaluate: fn(Codebreaker, Rules, &SearchOptions) -> Found<Distribution>;
    mastermind::hint: fn(&History, &SearchOptions) -> Found<Hint>;
    mastermind::optimize: fn(Rules, Option<usize>, &SearchOptions) -> Found<Option<Tree>>;
    mastermind::review: fn(&History, &SearchOptions) -> Found<Vec<ReviewedGuess>>;
    Codebreaker::best_for: fn(Rules) -> Codebreaker;
    Codebreaker::check: fn(Codebreaker, Rules) -> Found<()>;
    Distribution::average: fn(&Distribution) -> f64;
    Distribution::counts: fn(&Distribution) -> &[usize];
    Distribution::secrets: fn(&Distribution) -> usize;
    Distribution::total: fn(&Distribution) -> usize;
    Distribution::worst: fn(&Distribution) -> usize;
    Progress::steps: fn(&Progress) -> u64;
    Tree::distribution: fn(&Tree) -> Distribution;
}
fields! {
    Hint { codes_left: usize, examples: Vec<Code>, best: Choice<Code>, expected_left: f64 }
    ReviewedGuess { clue: Clue, before: Hint, codes_after: usize, contradicts: Option<usize> }
    SearchOptions { threads: NonZeroUsize, kernel: Kernel, stop: StopFlag, progress: Progress }
    Tree { guess: Code, can_win: bool, branches: Vec<(Feedback, Tree)> }
}
traits! { shared
    Mastermind: [Copy + ai::Game<View = History, Move = Code>];
    Codebreaker: [Copy + Eq + Hash + Display + FromStr<Err = ParseCodebreakerError>];
    Codebreaker: [Strategy<Mastermind>];
    Distribution: [Clone + Eq + Default];
    Hint, ReviewedGuess: [Clone + PartialEq];
    Progress, SearchOptions: [Clone + Default];
    Tree: [Clone + Eq];
    ParseCodebreakerError, SearchError: [Copy + Eq + Error];
}
const _: (Mastermind, &[Codebreaker]) = (Mastermind, Codebreaker::ALL);
const _: fn(SearchError) -> (&'static str, [usize; 2], Option<Codebreaker>) = |error| {
    let SearchError::TooLarge { work, codes, limit, instead, .. } = error else { unreachable!() };
    (work, [codes, limit], instead)
};

fn history(clues: &[(&str, &str)]) -> History {
    let mut history = History::new(Rules::default());
    for (guess, feedback) in clues {
        let feedback = history.rules().parse_feedback(feedback).unwrap();
        history.push(Clue { guess: code(guess), feedback }).unwrap();
    }
    history
}

#[test]
fn codebreakers() {
    let largest = Rules::default().change().pegs(8).colors(10).build().unwrap();
    for (mut breaker, name, codes, guess) in [
        (Codebreaker::Random, "random", 100_000_000, "OGRB"),
        (Codebreaker::Consistent, "consistent", 100_000_000, "RRBB"),
        (Codebreaker::Knuth, "knuth", 300_000, "ORGO"),
        (Codebreaker::MostParts, "most-parts", 300_000, "RRGO"),
        (Codebreaker::ExpectedSize, "expected-size", 300_000, "RYBB"),
        (Codebreaker::Entropy, "entropy", 300_000, "RYBB"),
        (Codebreaker::Optimal, "optimal", 5040, "RYBB"),
    ] {
        assert!(Codebreaker::ALL.contains(&breaker) && !breaker.summary().is_empty());
        assert_eq!(
            (name.parse(), breaker.name(), &*breaker.to_string()),
            (Ok(breaker), name, name)
        );
        assert!(breaker.max_codes() >= codes);
        assert_eq!(breaker.check(largest).is_ok(), breaker.max_codes() >= largest.code_count());
        let mut choose =
            |clue| breaker.choose(&history(&[clue]), &mut Context::new(Rng::new(7, 0)));
        assert_eq!(choose(("BOGB", "11")).unwrap().play, code(guess), "{name}");
        assert_eq!(choose(("BOGB", "40")), Err(StrategyError::NoMove));
    }
    assert!(matches!("@".parse::<Codebreaker>(), Err(ParseCodebreakerError { .. })));
    assert_eq!(Codebreaker::best_for(Rules::default()), Codebreaker::Optimal);
}

#[test]
fn searches() {
    let (classic, mut options) = (Preset::Classic.rules(), SearchOptions::default());
    let knuth = mastermind::evaluate(Codebreaker::Knuth, classic, &options).unwrap();
    assert_eq!((knuth.secrets(), knuth.total(), knuth.worst()), (1296, 5801, 5));
    assert_eq!((knuth.counts(), knuth.average()), (&[1, 6, 62, 533, 694][..], 5801.0 / 1296.0));
    assert!(options.progress.steps() > 0);
    let tree = mastermind::optimize(Rules::default(), None, &options).unwrap().unwrap();
    assert_eq!((tree.guess, tree.can_win, tree.distribution().total()), (code("RRYB"), true, 2463));
    assert_eq!(mastermind::optimize(Rules::default(), Some(4), &options), Ok(None));
    let (large, mut context) = (Preset::Super.rules(), Context::new(Rng::new(7, 0)));
    (options.stop, context.limits.stop) = (raised(), raised());
    let stopped = mastermind::evaluate(Codebreaker::Knuth, large, &options);
    assert_eq!(stopped, Err(SearchError::Stopped));
    let stopped = Codebreaker::Knuth.choose(&History::new(large), &mut context);
    assert_eq!(stopped, Err(StrategyError::Stopped));
}

#[test]
fn coaching() {
    let (options, sound) = (SearchOptions::default(), history(&[("BOGB", "11"), ("RRRR", "10")]));
    let hint = mastermind::hint(&history(&[("BOGB", "11")]), &options).unwrap();
    assert_eq!((hint.codes_left, hint.examples[0]), (120, code("RRBB")));
    assert_eq!(hint.best, Choice::proved(code("RYBB")));
    assert_eq!((10.0 * hint.expected_left).round(), 129.0);
    let second = mastermind::review(&sound, &options).unwrap().remove(1);
    assert_eq!((second.clue, second.before), (sound.clues()[1], hint));
    assert_eq!((second.codes_after, second.contradicts), (56, Some(0)));
    let conflict = history(&[("RRYB", "00"), ("GGGG", "10"), ("RRRR", "10")]);
    assert_eq!([&sound, &conflict].map(mastermind::conflicting_clues), [None, Some(vec![0, 2])]);
    assert_eq!(mastermind::hint(&conflict, &options), Err(SearchError::NothingFits));
}
