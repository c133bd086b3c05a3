//! Tests of reading codes and feedback from text.

use core_scoring::{FeedbackError, Preset, Rules};
use proptest::prelude::*;
use rstest::rstest;

#[rstest]
fn every_form_gives_the_same_code(
    #[values(
        "YOBR",
        "Y O B R",
        "yobr",
        "Y,O,B,R",
        "Y; O; B; R",
        "Y\tO\tB\tR",
        "Y-O-B-R",
        "\"YOBR\"",
        "'Y','O','B','R'",
        "“Y O B R”",
        "Y\u{a0}O\u{a0}B\u{a0}R",
        "Yellow orange BLUE red",
        "yellow O B red"
    )]
    text: &str,
) {
    assert_eq!(format!("{:#}", Rules::default().parse_code(text).unwrap()), "YOBR");
}

#[rstest]
#[case(Preset::Standard, "YOB", "that is 3 pegs, but a code is 4 pegs from R Y B O G")]
#[case(Preset::Standard, "YOBX", "\"X\" is not a colour in this game; use R Y B O G")]
#[case(Preset::Standard, "YOBP", "\"P\" is not a colour in this game")]
#[case(Preset::Standard, "red pink red red", "\"pink\" is not a colour")]
#[case(Preset::Standard, "Y0BR", "\"0\" is a zero; write the letter O")]
#[case(Preset::Standard, "hello world", "that is not a code")]
#[case(Preset::Standard, "", "that is not a code")]
#[case(Preset::Standard, "YOB\u{1b}", "\"\\u{1b}\" is not a colour")]
#[case(Preset::BullsAndCows, "1231", "1 appears more than once")]
#[case(Preset::BullsAndCows, "123R", "\"R\" is not a digit")]
fn each_fault_has_its_own_message(
    #[case] preset: Preset,
    #[case] text: &str,
    #[case] message: &str,
) {
    let error = preset.rules().parse_code(text).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
#[case("1 2", Ok((1, 2)))]
#[case("1,2", Ok((1, 2)))]
#[case("12", Ok((1, 2)))]
#[case("3 1", Err(FeedbackError::NoPlaceLeft(3)))]
#[case("2 3", Err(FeedbackError::TooManyPegs(4)))]
#[case("1", Err(FeedbackError::NotTwoNumbers))]
#[case("-1 2", Err(FeedbackError::NotTwoNumbers))]
fn feedback_is_two_possible_numbers(
    #[case] text: &str,
    #[case] expected: Result<(usize, usize), FeedbackError>,
) {
    let feedback = Rules::default().parse_feedback(text);
    assert_eq!(feedback.map(|feedback| (feedback.exact(), feedback.non_exact())), expected);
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

proptest! {
    #[test]
    fn any_text_is_refused_in_plain_words_or_round_trips(
        text in prop_oneof![".*", "[rybogRY0 ,é\x00-\x1f]{0,9}"],
    ) {
        let rules = Rules::default();
        match rules.parse_code(&text) {
            Ok(code) => prop_assert_eq!(rules.parse_code(&code.to_string()), Ok(code)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
