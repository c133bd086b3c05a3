//! Tests of `core_scoring`.

use core_scoring::{Alphabet, Code, Color, Feedback, FeedbackError, History, ParsePresetError};
use core_scoring::{Preset, Rules, RulesError, Status, Symbols, SymbolsError};

use crate::support::{assert_serde_form, code, feedback, history};

/// Returns the default rules with the symbols that `text` lists.
fn rules_with_symbols(text: &str) -> Rules {
    Rules::default().change().symbols(text.parse().unwrap()).build().unwrap()
}

#[test]
fn values_are_made_without_rules() {
    assert_eq!("y o b r".parse::<Code>(), Ok(code("YOBR")));
    assert!("@".parse::<Code>().is_err());
    assert_eq!(Color::from_index(2), Some(Color::ALL[2]));
    assert_eq!(Color::from_index(1000), None);
    assert_eq!(Color::ALL[2].to_string(), "blue");
    assert_eq!(Feedback::new(1, 2), Rules::default().feedback(1, 2).ok());
    assert_eq!(Feedback::new(1000, 0), None);
}

#[test]
fn presets_are_shown_and_parsed_by_name() {
    for &preset in Preset::ALL {
        assert_eq!(preset.to_string(), preset.name());
        assert_eq!(preset.name().parse::<Preset>(), Ok(preset));
    }
    assert!(matches!("@".parse::<Preset>(), Err(ParsePresetError { .. })));
}

#[test]
fn feedback_is_read_as_key_pegs_and_as_counts() {
    let rules = Rules::default();
    for text in ["bww", "bww-", "●○○", "black white white", "1b2w", "1A2B", "1 bull 2 cows"] {
        assert_eq!(rules.parse_feedback(text), Ok(feedback(1, 2)), "{text}");
    }
    assert_eq!(rules.parse_feedback("none"), Ok(feedback(0, 0)));
    assert_eq!(rules.parse_feedback("2B"), Err(FeedbackError::AmbiguousB));
}

#[test]
fn rules_name_their_colors() {
    let blue = Color::ALL[2];
    let rules = Rules::default();
    assert_eq!(rules.symbols(), None);
    assert_eq!(rules.symbol(blue), 'B');
    assert_eq!(rules.color('b'), Some(blue));
    assert_eq!(rules.color('K'), None);
    assert_eq!(rules.name(blue), Some("blue"));
    assert_eq!(rules.noun(), "colour");
    assert_eq!(Preset::BullsAndCows.rules().noun(), "digit");
}

#[test]
fn symbols_are_characters() {
    let rules = rules_with_symbols("123456");
    assert_eq!(rules.colors().len(), 6);
    assert_eq!(rules.symbols().unwrap().to_string(), "123456");
    assert_eq!(rules.name(Color::ALL[0]), None);
    assert_eq!(format!("{:#}", rules.parse_code("6 1 2 6").unwrap()), "6126");
    assert_eq!(rules.change().colors(4).build(), Err(RulesError::SymbolCount(6, 4)));
}

#[test]
fn symbols_are_names_with_a_key_each() {
    let rules = rules_with_symbols("Red,light blue,blue,black");
    let keys: String = rules.colors().iter().map(|&color| rules.symbol(color)).collect();
    assert_eq!(keys, "RLBK");
    assert_eq!(rules.name(Color::ALL[1]), Some("light blue"));
    assert_eq!(rules.symbols().unwrap().to_string(), "red,light blue,blue,black");
    assert_eq!(rules.parse_code("black red red blue"), rules.parse_code("krrb"));
}

#[test]
fn bad_symbols_are_refused() {
    assert_eq!("".parse::<Symbols>(), Err(SymbolsError::Count(0)));
    assert_eq!("ab@".parse::<Symbols>(), Err(SymbolsError::BadCharacter('@')));
    assert_eq!("red,RED".parse::<Symbols>(), Err(SymbolsError::Repeated("red".to_owned())));

    let long_name = format!("red,{}", "x".repeat(1000));
    assert!(matches!(long_name.parse::<Symbols>(), Err(SymbolsError::TooLong(_))));
}

#[test]
fn serde_forms() {
    assert_serde_form(&Color::ALL[2], "2");
    assert_serde_form(&Alphabet::Digits, r#""digits""#);
    assert_serde_form(&Preset::BullsAndCows, r#""bulls-and-cows""#);
    assert_serde_form(&Status::Playing, r#""playing""#);
    assert_serde_form(&code("YOBR"), r#""YOBR""#);
    assert_serde_form(&feedback(1, 2), r#"{"exact": 1, "non_exact": 2}"#);
    assert_serde_form(
        &history("YOBR", &["YBOB"]),
        r#"{
            "rules":
                {"pegs": 4, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters"},
            "clues": [{"guess": "YBOB", "feedback": {"exact": 1, "non_exact": 2}}]
        }"#,
    );
}

#[test]
fn serde_forms_keep_the_players_own_symbols() {
    let rules = rules_with_symbols("ant,bee");
    assert_serde_form(&rules.symbols().unwrap(), r#""ant,bee""#);
    assert_serde_form(&rules.parse_code("ABBA").unwrap(), r#""ABBA/ant,bee""#);
    assert_serde_form(
        &rules,
        r#"{"pegs": 4, "colors": 2, "guesses": 10, "repeats": true, "alphabet": "letters",
            "symbols": "ant,bee"}"#,
    );
}

#[test]
fn serde_refuses_invalid_values() {
    assert!(serde_json::from_str::<Color>("1000").is_err());
    assert!(serde_json::from_str::<Code>(r#""@""#).is_err());

    let guess_too_long = r#"{
        "rules": {"pegs": 2, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters"},
        "clues": [{"guess": "YBOB", "feedback": {"exact": 1, "non_exact": 0}}]
    }"#;
    assert!(serde_json::from_str::<History>(guess_too_long).is_err());
}
