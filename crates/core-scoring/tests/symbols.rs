//! The player's own symbols, and feedback in its many forms.

use core_scoring::{Alphabet, Code, FeedbackError, Preset, Rules, Symbols};
use proptest::prelude::*;
use rstest::rstest;

fn rules(pegs: usize, symbols: &str) -> Rules {
    Rules::default().change().pegs(pegs).symbols(symbols.parse().unwrap()).build().unwrap()
}

fn keys(rules: Rules) -> String {
    rules.colors().iter().map(|&color| rules.symbol(color)).collect()
}

#[rstest]
#[case("123456", "123456")]
#[case("abcdef", "ABCDEF")]
#[case("a, b; c", "ABC")]
#[case("red green blue", "RGB")]
#[case("red,green,blue,yellow,white,black", "RGBYWK")]
#[case("black,blue,brown,red", "KBOR")]
#[case("black,white", "BW")]
#[case("black,brown,khaki,blue", "LBKU")]
#[case("green,grey,gold,red,orange", "GELRO")]
#[case("light blue,Light-Green,blue", "LGB")]
#[case("apple,a", "PA")]
#[case("1,2,10,11", "120A")]
#[case("grün,gelb,Weiß,äö", "GEWÄ")]
fn every_colour_gets_a_key_of_its_own(#[case] symbols: &str, #[case] expected: &str) {
    assert_eq!(keys(rules(1, symbols)), expected);
}

#[rstest]
#[case("", "that is 0 symbols")]
#[case("ABCDEFGHIJK", "that is 11 symbols")]
#[case("aA", "\"a\" is there twice")]
#[case("red,RED", "\"red\" is there twice")]
#[case("AB#", "'#' cannot be")]
#[case("a,-", "'-' cannot be")]
#[case("a,b\u{1b}c", "'\\u{1b}' cannot be")]
#[case("a,abcdefghijklmnopqrstu", "longer than 20")]
fn a_bad_list_is_refused_with_its_cause(#[case] symbols: &str, #[case] message: &str) {
    let error = symbols.parse::<Symbols>().unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn the_start_of_an_alphabet_is_that_alphabet() {
    assert_eq!(rules(4, "rybogp"), Preset::Classic.rules());
    assert_eq!(rules(4, "red,yellow,blue,orange,green"), Rules::default());
    assert_eq!((rules(4, "012").alphabet(), rules(4, "012").symbols()), (Alphabet::Digits, None));
    assert!(rules(4, "123").change().colors(4).build().is_err());
}

#[rstest]
#[case("123456", "1 6,2-2", "1622")]
#[case("RGBYWK", "black white g r", "KWGR")]
#[case("light blue,blue,light,red", "Light blue, blue, light; red", "LBIR")]
#[case("rouge,vert,bleu", "VERT bleu rv", "VBRV")]
#[case::accents_apart("grün,ro\u{301}t,हरा,श्वेत", "gru\u{308}n rót हरा श्वेत", "GRहश")]
#[case::keys_that_spell_a_name("blue,lime,umber,ecru", "blue", "BLUE")]
fn a_code_is_read_in_keys_or_names(#[case] symbols: &str, #[case] text: &str, #[case] code: &str) {
    assert_eq!(format!("{:#}", rules(4, symbols).parse_code(text).unwrap()), code);
}

proptest! {
    #[test]
    fn symbols_and_their_codes_read_back(list in "[abAkß1İı红\u{301}, -]{1,14}", pegs in 1..4_usize, index in 0..1000_usize) {
        let Ok(symbols) = list.parse::<Symbols>() else { return Ok(()) };
        prop_assert_eq!(symbols.to_string().parse(), Ok(symbols));
        let rules = Rules::default().change().pegs(pegs).symbols(symbols).build().unwrap();
        let code = rules.code_at(index % rules.code_count()).unwrap();
        prop_assert_eq!(rules.parse_code(&format!("{code:#}")), Ok(code));
        prop_assert_eq!(serde_json::from_value::<Code>(serde_json::json!(code)).unwrap(), code);
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
    }
}

#[rstest]
#[case(&["bww", "W b W", "bww-", "●○○·", "black white white", "1A2B", "2b1a", "1b2w", "1B 2C"], (1, 2))]
#[case(&["1 black 2 white", "2 whites and 1 black", "1 bull, 2 cows", "1 exact, 2 non-exact"], (1, 2))]
#[case(&["BBBB", "4A0B", "4a", "4 black pegs"], (4, 0))]
#[case(&["ww", "2 white", "0A2B", "2w"], (0, 2))]
#[case(&["none", "-", "....", "0A0B", "0b"], (0, 0))]
fn feedback_is_read_as_players_write_it(
    #[case] texts: &[&str],
    #[case] (exact, non_exact): (usize, usize),
) {
    for text in texts {
        assert_eq!(
            Rules::default().parse_feedback(text),
            Rules::default().feedback(exact, non_exact),
            "{text}"
        );
    }
}

#[rstest]
#[case(&["", "b1", "1a2a", "1a2b3", "12a", "black 2", "bwr", "1 red"], FeedbackError::NotTwoNumbers)]
#[case(&["2B"], FeedbackError::AmbiguousB)]
#[case(&["bbwww", "3A2B"], FeedbackError::TooManyPegs(4))]
#[case(&["bbbw"], FeedbackError::NoPlaceLeft(3))]
fn other_feedback_is_refused(#[case] texts: &[&str], #[case] error: FeedbackError) {
    for text in texts {
        assert_eq!(Rules::default().parse_feedback(text), Err(error), "{text}");
    }
}
