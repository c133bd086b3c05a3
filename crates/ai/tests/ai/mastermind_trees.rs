//! Checks how a user's own Mastermind strategy is played out, and how trees are checked and stored.

use ai::mastermind::{
    Codebreaker, Mastermind, PlayOutError, SearchOptions, Tree, TreeError, TreeFile, evaluate,
    optimize, play_out,
};
use ai::{Choice, Context, Strategy, StrategyError};
use core_scoring::{Code, History, Preset, Rules};
use rstest::rstest;
use serde_json::{Value, json};

use crate::plain_mastermind::{candidates, total_of};
use crate::support::{context, history, rules};

/// A strategy that plays what a function returns, and fails if that is `None`.
struct FnStrategy(fn(&History) -> Option<Code>);

impl Strategy<Mastermind> for FnStrategy {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        (self.0)(history).map(Choice::estimated).ok_or(StrategyError::Failed("no idea".into()))
    }
}

fn tree_of(strategy: &mut dyn Strategy<Mastermind>, rules: Rules) -> Result<Tree, PlayOutError> {
    play_out(strategy, rules, &mut context(0), &SearchOptions::default())
}

#[test]
fn any_strategy_is_played_against_every_secret() {
    let rules = Preset::Classic.rules();
    let mut first_candidate = FnStrategy(|history| candidates(history).first().copied());
    let tree = tree_of(&mut first_candidate, rules).unwrap();
    assert_eq!(tree.distribution().total(), 7471);
    assert_eq!(total_of(&tree, rules), 7471);

    let mut knuth = tree_of(&mut Codebreaker::Knuth, rules).unwrap();
    let evaluated = evaluate(Codebreaker::Knuth, rules, &SearchOptions::default());
    assert_eq!(Ok(knuth.distribution()), evaluated);

    // A tree is a strategy too. It plays itself out, and fails after a guess that is not its own.
    assert_eq!(tree_of(&mut knuth, rules), Ok(knuth.clone()));
    assert!(knuth.choose(&history(rules, &["PPPP=00"]), &mut context(0)).is_err());
}

#[rstest]
#[case(|_: &History| "RRRR".parse().ok(), "the strategy does not find the secret RRRY within 100 guesses")]
#[case(|_: &History| "RRR".parse().ok(), "against the secret RRRR, the strategy breaks the rules: that is 3 pegs")]
#[case(|history: &History| "RRRR".parse().ok().filter(|_| history.clues().is_empty()), "RRRY, the strategy gives no guess: no idea")]
fn a_faulty_strategy_is_told_where_it_fails(
    #[case] choose: fn(&History) -> Option<Code>,
    #[case] message: &str,
) {
    let error = tree_of(&mut FnStrategy(choose), Rules::default()).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

fn optimum(rules: Rules) -> Tree {
    optimize(rules, None, &SearchOptions::default()).unwrap().unwrap()
}

#[test]
fn a_check_names_the_first_secret_that_a_tree_misses() {
    let rules = Rules::default();
    let tree = optimum(rules);
    assert_eq!(tree.checked(rules), Ok(tree.clone()));

    for index in 0..tree.branches.len() {
        let mut broken = tree.clone();
        let (feedback, _) = broken.branches.remove(index);
        let first_missed = rules.codes().find(|secret| secret.score(&tree.guess) == feedback);
        let Err(TreeError::Misses { secret, .. }) = broken.checked(rules) else {
            panic!("the check does not notice that branch {index} is missing");
        };
        assert_eq!(Some(secret), first_missed);
    }
}

#[rstest]
fn a_file_reads_back_in_any_symbols(
    #[values("RYBO", "0123", "1234", "red,blue,black,light blue", "gbry")] symbols: &str,
) {
    let rules = rules(3, 4, true).change().symbols(symbols.parse().unwrap()).build().unwrap();
    let file = TreeFile::new(rules, Some(5), optimum(rules));
    let text = serde_json::to_string(&file).unwrap();
    assert_eq!(serde_json::from_str::<TreeFile>(&text).unwrap(), file);
}

/// Each case replaces the value at one JSON pointer in a good file.
#[rstest]
#[case("/format", json!("other"), "its format is not pegdrop-tree")]
#[case("/version", json!(2), "version 2 of the format")]
#[case("/rules/pegs", json!(9), "cannot have 9 pegs")]
#[case("/rules/colors", json!("RR"), "there twice")]
#[case("/tree/guess", json!("B"), "the guess \"B\": ")]
#[case("/tree/next", json!({}), "it misses the secret Y: nothing follows 0 exact, 0 non-exact for guess 1, R")]
#[case("/tree/next", json!({"2,0": {"guess": "Y"}}), "the feedback \"2,0\" after R: ")]
#[case("/tree/next", json!({"0,0": {"guess": "Y"}, "0A0B": {"guess": "R"}}), "there twice")]
fn a_bad_file_is_refused_with_its_cause(
    #[case] pointer: &str,
    #[case] value: Value,
    #[case] message: &str,
) {
    let rules = rules(1, 2, true);
    let mut file = serde_json::to_value(TreeFile::new(rules, None, optimum(rules))).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    let error = serde_json::from_value::<TreeFile>(file).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}
