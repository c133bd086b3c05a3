//! Tests of custom symbols: their keys, their errors, and the codes that are written in them.

use core_scoring::{Alphabet, Code, Preset, Rules, Symbols};
use proptest::prelude::*;
use rstest::rstest;

fn rules_with_symbols(pegs: usize, symbols: &str) -> Rules {
    Rules::default().change().pegs(pegs).symbols(symbols.parse().unwrap()).build().unwrap()
}

/// Returns the characters of the colours in play, run together.
fn keys(rules: Rules) -> String {
    rules.colors().iter().map(|&color| rules.symbol(color)).collect()
}

#[rstest]
#[case("123456", "123456")]
#[case("abcdef", "ABCDEF")]
#[case("a, b; c", "ABC")]
#[case("red green blue", "RGB")]
#[case("red,green,blue,yellow,white,black", "RGBYWK")]
#[case("red, green, blue, yellow, white and black", "RGBYWK")]
#[case("red, green, AND black", "RGB")]
#[case("red green and sand", "RGS")]
#[case::as_it_is_stored("red,black and white", "RB")]
#[case("black,blue,brown,red", "KBOR")]
#[case("black,white", "BW")]
#[case("black,brown,khaki,blue", "LBKU")]
#[case("green,grey,gold,red,orange", "GELRO")]
#[case("light blue,Light-Green,blue", "LGB")]
#[case("apple,a", "PA")]
#[case("1,2,10,11", "120A")]
#[case("grün,gelb,Weiß,äö", "GEWÄ")]
fn every_colour_gets_a_key_of_its_own(#[case] symbols: &str, #[case] expected: &str) {
    assert_eq!(keys(rules_with_symbols(1, symbols)), expected);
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
    assert_eq!(rules_with_symbols(4, "rybogp"), Preset::Classic.rules());
    assert_eq!(rules_with_symbols(4, "red,yellow,blue,orange,green"), Rules::default());

    let digits = rules_with_symbols(4, "012");
    assert_eq!(digits.alphabet(), Alphabet::Digits);
    assert_eq!(digits.symbols(), None);

    // Digits from 1 are custom symbols, so their number is fixed.
    assert!(rules_with_symbols(4, "123").change().colors(4).build().is_err());
}

#[rstest]
#[case("123456", "1 6,2-2", "1622")]
#[case("RGBYWK", "black white g r", "KWGR")]
#[case("light blue,blue,light,red", "Light blue, blue, light; red", "LBIR")]
#[case("red,dark red,dark,blue", "dark,red,dark red,blue", "ARDB")]
#[case("red,dark red,dark,blue", "dark; red dark-red, blue", "ARDB")]
#[case("rouge,vert,bleu", "VERT bleu rv", "VBRV")]
#[case::accents_apart("grün,ro\u{301}t,हरा,श्वेत", "gru\u{308}n rót हरा श्वेत", "GRहश")]
#[case::accents_in_another_order("a\u{302}\u{323}n,đỏ", "a\u{323}\u{302}n ận đỏ đỏ", "ẬẬĐĐ")]
#[case::a_letter_that_normalising_splits("\u{95b}ख", "\u{95b}खख\u{95b}", "जखखज")]
#[case::keys_that_spell_a_name("blue,lime,umber,ecru", "blue", "BLUE")]
fn a_code_is_read_in_keys_or_names(#[case] symbols: &str, #[case] text: &str, #[case] code: &str) {
    assert_eq!(format!("{:#}", rules_with_symbols(4, symbols).parse_code(text).unwrap()), code);
}

proptest! {
    #[test]
    fn symbols_and_their_codes_read_back(
        list in "[abAkß1İı红\u{301}, -]{1,14}",
        pegs in 1..4_usize,
        index in 0..1000_usize,
    ) {
        let Ok(symbols) = list.parse::<Symbols>() else { return Ok(()) };
        prop_assert_eq!(symbols.to_string().parse(), Ok(symbols));

        let rules = Rules::default().change().pegs(pegs).symbols(symbols).build().unwrap();
        let code = rules.code_at(index % rules.code_count()).unwrap();
        prop_assert_eq!(rules.parse_code(&format!("{code:#}")), Ok(code));
        prop_assert_eq!(serde_json::from_value::<Code>(serde_json::json!(code)).unwrap(), code);
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
    }
}
