//! Tests that the value types of `ai`, `core-board` and `core-scoring` can be written and read
//! back, as text and through serde.

use ai::Limits;
use ai::core_board::{Board, Cell, Column, Game, Outcome, Position, Row, Variant, VariantGame};
use ai::core_scoring::{Code, Color, Feedback, History, Preset, Rules};
use ai::link4::{Opponent, Quality, Review, Score, Verdict};
use ai::mastermind::{self, Codebreaker, ReviewedGuess, SearchOptions, Tree};
use rstest::rstest;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{game, history, rules, solver};

/// Reads `value` as a `T` and writes it again. It is `None` if `value` is no valid `T`.
fn round_trip<T: Serialize + DeserializeOwned>(value: Value) -> Option<Value> {
    let read: T = serde_json::from_value(value).ok()?;
    Some(serde_json::to_value(read).unwrap())
}

/// Mastermind's standard rules as JSON.
fn standard_rules() -> Value {
    json!({ "pegs": 4, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters" })
}

/// A Mastermind history as JSON, whose one clue has this `guess`.
fn one_clue(guess: &str) -> Value {
    json!({ "rules": standard_rules(), "clues": [{ "guess": guess, "feedback": { "exact": 1, "non_exact": 2 } }] })
}

#[rstest]
#[case(round_trip::<Column>, json!(7), json!(0))]
#[case(round_trip::<Row>, json!(10), json!(11))]
#[case(round_trip::<Cell>, json!({ "column": 1, "row": 1 }), json!({ "column": 11, "row": 1 }))]
#[case(round_trip::<Outcome>, json!({ "win": "second" }), json!({ "win": "third" }))]
#[case(round_trip::<Position>, json!("7/7/7/7/7/rry4 y 2"), json!("7/7/7/7/r6/1ry4 y 2"))]
#[case(round_trip::<Game>, json!("4453"), json!("4444444"))]
#[case(round_trip::<Game>, json!("7/7/7/7/7/rry4 y 2 moves 45"), json!("7/7/7/7/7/rry4 r 2 moves 45"))]
#[case(round_trip::<Color>, json!(9), json!(10))]
#[case(round_trip::<Code>, json!("YOBRK"), json!("RRRRRRRRR"))]
#[case(round_trip::<Code>, json!("0129"), json!(""))]
#[case(round_trip::<Feedback>, json!({ "exact": 3, "non_exact": 5 }), json!({ "exact": 4, "non_exact": 5 }))]
#[case(round_trip::<Preset>, json!("bulls-and-cows"), json!("bulls"))]
#[case(round_trip::<Rules>, standard_rules(), json!({ "pegs": 0, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters" }))]
#[case(round_trip::<History>, one_clue("RRYY"), one_clue("RRYK"))]
#[case(round_trip::<Score>, json!(-48), json!(49))]
#[case(round_trip::<Variant>, json!("9x6 connect 5"), json!("4x4 connect 5"))]
#[case(round_trip::<Board>, json!("5x4 connect 3: 5/5/5/rry2 y 2"), json!("7x6: 5/5/5/rry2 y 2"))]
#[case(round_trip::<VariantGame>, json!("10x6: ddj"), json!("ddj"))]
#[case(round_trip::<ai::link4::Value>, json!({ "weak": "win" }), json!({ "exact": 99 }))]
#[case(round_trip::<Verdict>, json!("loss"), json!(-1))]
#[case(round_trip::<Quality>, json!("slower"), json!("good"))]
#[case(round_trip::<Opponent>, json!("minimax:8"), json!("minimax:13"))]
#[case(round_trip::<Codebreaker>, json!("most-parts"), json!("MostParts"))]
fn serde_reads_back_what_is_valid_and_nothing_else(
    #[case] round_trip: fn(Value) -> Option<Value>,
    #[case] valid: Value,
    #[case] invalid: Value,
) {
    assert_eq!(round_trip(valid.clone()), Some(valid));
    assert_eq!(round_trip(invalid), None);
}

#[test]
fn results_of_searches_survive_serde() {
    let rules = rules(3, 3, true);
    let options = SearchOptions::default();
    let link4_review = solver().review(&game("4344441"), &Limits::default()).unwrap();
    let mastermind_review = mastermind::review(&history(rules, &["RRY=11"]), &options).unwrap();
    let tree = mastermind::optimize(rules, None, &options).unwrap().unwrap();

    let results = (link4_review, mastermind_review, tree);
    let value = serde_json::to_value(&results).unwrap();
    let read: (Review, Vec<ReviewedGuess>, Tree) = serde_json::from_value(value).unwrap();
    assert_eq!(read, results);
}

#[test]
fn values_parse_from_how_they_are_shown() {
    for &preset in Preset::ALL {
        assert_eq!(preset.to_string().parse(), Ok(preset));
        let code = preset.rules().code_at(123).unwrap();
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    assert_eq!("-7".parse::<Score>().map(|score| score.to_string()).as_deref(), Ok("-7"));
    assert!("19".parse::<Score>().is_err());
}
