//! Tests of `ai::mastermind`.

use ai::mastermind::{self, Codebreaker, Mastermind, PlayOutError, SearchOptions, SureFact, Tree};
use ai::mastermind::{TreeError, TreeFile};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, Color, Feedback, History, Rules};

use crate::support::{AMPLE_TIME, assert_has_words, assert_serde_form, code, feedback, history};

/// A user's strategy that guesses the first code that fits the clues.
struct FirstFitting;

impl Strategy<Mastermind> for FirstFitting {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        let guess = history.rules().codes().find(|code| history.fits(code));
        guess.map(Choice::estimated).ok_or(StrategyError::NoMove)
    }
}

/// A user's strategy that gives the same answer whatever the clues are.
struct Constant(Result<Choice<Code>, StrategyError>);

impl Strategy<Mastermind> for Constant {
    fn choose(&mut self, _: &History, _: &mut Context) -> Result<Choice<Code>, StrategyError> {
        self.0.clone()
    }
}

/// Returns the default rules with this many `pegs` and `colors`.
fn rules(pegs: usize, colors: usize) -> Rules {
    Rules::default().change().pegs(pegs).colors(colors).build().unwrap()
}

fn context() -> Context {
    Context::new(Rng::new(7, 0))
}

fn play_out(strategy: &mut dyn Strategy<Mastermind>, rules: Rules) -> Result<Tree, PlayOutError> {
    mastermind::play_out(strategy, rules, &mut context(), &SearchOptions::default())
}

#[test]
fn a_timed_search_proves_small_rules() {
    let options = SearchOptions::default();
    assert_eq!(options.progress.best_total(), None);

    let found = mastermind::optimize_for(rules(3, 4), None, AMPLE_TIME, &options).unwrap();
    assert!(found.is_proved());
    assert_eq!(found.lower_bound, Some(206));
    assert_eq!(found.tree.unwrap().distribution().total(), 206);
    assert!(options.progress.best_total().unwrap() >= 206);

    let none = mastermind::optimize_for(rules(3, 4), Some(2), AMPLE_TIME, &options).unwrap();
    assert!(none.is_proved() && none.tree.is_none() && none.lower_bound.is_none());
}

#[test]
fn a_users_strategy_is_played_out_and_compared() {
    let options = SearchOptions::default();
    let tree = mastermind::play_out(&mut FirstFitting, rules(3, 4), &mut context(), &options);
    assert_eq!(options.progress.share(), Some(1.0));

    let distribution = tree.unwrap().distribution();
    let comparison = mastermind::compare(&distribution, rules(3, 4), &options).unwrap();
    assert_eq!([comparison.total, comparison.best], [250, 206]);
    assert!(comparison.proved);
    assert_has_words(comparison.to_string());
}

#[test]
fn a_faulty_strategy_cannot_be_played_out() {
    let small = rules(1, 2);
    let no_guess = play_out(&mut Constant(Err(StrategyError::NoMove)), small);
    assert!(matches!(no_guess, Err(PlayOutError::NoGuess(_, StrategyError::NoMove))));

    let too_long = play_out(&mut Constant(Ok(Choice::estimated(code("RRRR")))), small);
    assert!(matches!(too_long, Err(PlayOutError::IllegalGuess(..))));

    let [red, yellow] = ["R", "Y"].map(|text| small.parse_code(text).unwrap());
    let always_red = play_out(&mut Constant(Ok(Choice::estimated(red))), small);
    assert_eq!(always_red, Err(PlayOutError::Endless(yellow)));

    assert!(matches!(play_out(&mut FirstFitting, rules(8, 10)), Err(PlayOutError::Search(_))));
}

#[test]
fn a_tree_is_followed_like_a_strategy() {
    let small = rules(1, 3);
    let [red, yellow] = ["R", "Y"].map(|text| small.parse_code(text).unwrap());
    let mut tree = play_out(&mut FirstFitting, small).unwrap();
    assert_eq!(tree.after(feedback(0, 0)).unwrap().guess, yellow);
    assert_eq!(tree.after(feedback(0, 1)), None);

    let mut history = History::new(small);
    history.push(Clue { guess: red, feedback: feedback(0, 0) }).unwrap();
    assert_eq!(tree.guess_after(&history), Some(yellow));
    assert_eq!(tree.choose(&history, &mut context()).unwrap().play, yellow);
}

#[test]
fn a_tree_is_checked_against_every_secret() {
    let tree = play_out(&mut FirstFitting, rules(1, 2)).unwrap();
    assert_eq!(tree.checked(rules(1, 2)).as_ref(), Ok(&tree));
    assert!(matches!(tree.checked(rules(2, 2)), Err(TreeError::IllegalGuess(_))));

    let Err(TreeError::Misses { secret, turn, guess, feedback: answer, .. }) =
        tree.checked(rules(1, 3))
    else {
        panic!("a tree for two colours misses the third");
    };
    assert_eq!([secret, guess].map(|code: Code| code.to_string()), ["B", "Y"]);
    assert_eq!(turn, 2_usize);
    assert_eq!(Some(answer), Feedback::new(0, 0));
}

#[test]
fn a_hint_has_a_sure_fact_and_the_chances() {
    let options = SearchOptions::default();
    let hint = mastermind::hint(&history("YOBR", &["RRRR"]), &options).unwrap();
    assert_eq!(hint.sure_fact, Some(SureFact::Exactly(1, Color::ALL[0])));
    assert_eq!(hint.found_in_time, None);

    let one_guess = rules(2, 3).change().guesses(1).build().unwrap();
    let hint = mastermind::hint(&History::new(one_guess), &options).unwrap();
    assert_eq!(hint.sure_fact, None);
    assert_eq!(hint.found_in_time, Some(1));
}

#[test]
fn a_review_finds_a_repeated_guess() {
    let history = history("YOBR", &["RRYB", "RRYB"]);
    let review = mastermind::review(&history, &SearchOptions::default()).unwrap();
    assert_eq!([review[0].repeats, review[1].repeats], [None, Some(0)]);
}

#[test]
fn serde_forms_of_strategies() {
    assert_serde_form(&Codebreaker::MostParts, r#""most-parts""#);
    assert_serde_form(&Choice::proved(code("YOBR")), r#"{"play": "YOBR", "proved": true}"#);

    let tree = play_out(&mut FirstFitting, rules(1, 2)).unwrap();
    assert_serde_form(&tree.distribution(), "[1, 1]");
    assert_serde_form(
        &tree,
        r#"{"guess": "R", "can_win": true, "branches": [
            [{"exact": 0, "non_exact": 0}, {"guess": "Y", "can_win": true, "branches": []}]]}"#,
    );
}

#[test]
fn serde_forms_of_advice() {
    let blue = Color::ALL[2];
    assert_serde_form(&SureFact::Is(0, blue), r#"{"is": [0, 2]}"#);
    assert_serde_form(&SureFact::IsNot(0, blue), r#"{"is-not": [0, 2]}"#);
    assert_serde_form(&SureFact::Exactly(1, blue), r#"{"exactly": [1, 2]}"#);
    assert_serde_form(&SureFact::AtLeast(1, blue), r#"{"at-least": [1, 2]}"#);

    let mut history = History::new(rules(1, 2));
    let red = history.rules().parse_code("R").unwrap();
    history.push(Clue { guess: red, feedback: feedback(0, 0) }).unwrap();
    assert_serde_form(
        &mastermind::review(&history, &SearchOptions::default()).unwrap(),
        r#"[{
            "clue": {"guess": "R", "feedback": {"exact": 0, "non_exact": 0}},
            "before": {"codes_left": 2, "examples": ["R", "Y"],
                "best": {"play": "R", "proved": true}, "expected_left": 1.0, "sure_fact": null,
                "found_in_time": null},
            "codes_after": 1, "contradicts": null, "repeats": null
        }]"#,
    );
}

#[test]
fn a_tree_file_is_read_and_written() {
    let released = r#"{
        "format": "pegdrop-tree", "version": 1,
        "rules": {"pegs": 1, "colors": "RY", "repeats": true}, "max_guesses": 2, "total": 3,
        "tree": {"guess": "R", "next": {"0,0": {"guess": "Y", "next": {}}}}
    }"#;
    let file: TreeFile = serde_json::from_str(released).unwrap();
    assert_eq!(file.rules.code_count(), 2);
    assert_eq!(file.max_guesses, Some(2));
    assert_eq!(file.tree.distribution().counts(), [1, 1]);
    assert_serde_form(&TreeFile::new(file.rules, file.max_guesses, file.tree), released);

    let incomplete = released.replace(r#""RY""#, r#""RYB""#);
    assert!(serde_json::from_str::<TreeFile>(&incomplete).is_err());
}
