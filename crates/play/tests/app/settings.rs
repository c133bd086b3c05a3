//! The choices of each setting, and typed values.

use play::app::Setting;
use play::stored::Settings;
use rstest::rstest;

/// The default settings after each of these values has been typed.
fn settings_after(typed: &[(Setting, &str)]) -> Settings {
    let mut settings = Settings::default();
    for (setting, text) in typed {
        settings = setting.parse(&settings, text).unwrap();
    }
    settings
}

#[rstest]
#[case::default(&[])]
#[case::smallest_board(&[(Setting::Columns, "4"), (Setting::Rows, "4")])]
#[case::longest_line(&[(Setting::LineLength, "6")])]
#[case::bulls_and_cows(&[(Setting::Preset, "bulls-and-cows")])]
#[case::unlisted(&[(Setting::Opponent, "minimax:6"), (Setting::Guesses, "500")])]
#[case::own_symbols(&[(Setting::Symbols, "red,green,black")])]
#[case::unused_symbols(&[(Setting::Symbols, "red,green,black"), (Setting::Preset, "classic")])]
#[case::hard(&[(Setting::HardMode, "on")])]
fn every_choice_can_be_reached_by_stepping_and_by_typing(#[case] typed: &[(Setting, &str)]) {
    let settings = settings_after(typed);
    for &setting in Setting::ALL {
        let choices = setting.choices(&settings);
        let current: Vec<_> = (0..choices.len()).filter(|&at| choices[at].is_current).collect();
        let [current] = current[..] else { panic!("{setting:?} has the choices {choices:?}") };
        assert_eq!(choices[current].settings, settings, "{setting:?}");

        for (index, choice) in choices.iter().enumerate() {
            let steps = index as isize - current as isize;
            assert_eq!(setting.value(&choice.settings), choice.label);
            assert_eq!(setting.stepped(&settings, steps), choice.settings);
            assert_eq!(setting.parse(&settings, &choice.label).as_ref(), Ok(&choice.settings));
        }
    }
}

#[test]
fn stepping_wraps_round() {
    let last = Setting::Opponent.stepped(&Settings::default(), -1);
    assert_eq!(Setting::Opponent.value(&last), "perfect");
    assert_eq!(Setting::Opponent.stepped(&last, 1), Settings::default());
}

#[test]
fn the_number_of_colours_keeps_the_symbols() {
    let digits = settings_after(&[(Setting::Symbols, "digits from 1"), (Setting::Colors, "7")]);
    assert_eq!(digits.rules.to_string(), "4 pegs from 1 2 3 4 5 6 7");

    let own = settings_after(&[(Setting::Symbols, "red,green,black")]);
    assert_eq!(Setting::Colors.stepped(&own, 1), own);
}

#[test]
fn a_preset_keeps_hard_mode_and_sets_own_symbols_aside() {
    let own = settings_after(&[(Setting::Symbols, "ant,bee,cat"), (Setting::HardMode, "on")]);
    let preset = Setting::Preset.parse(&own, "classic").unwrap();
    assert_eq!(preset.rules.to_string(), "4 pegs from R Y B O G P, hard mode");

    let stored = Settings::from_json(&preset.to_json()).unwrap();
    assert_eq!(Setting::Symbols.parse(&stored, "your own"), Ok(own));
}

#[rstest]
#[case(Setting::Opponent, "7", "level 7")]
#[case(Setting::Opponent, " Perfect ", "perfect")]
#[case(Setting::Difficulty, "4", "4 of 5")]
#[case(Setting::Colors, "1", "1")]
#[case(Setting::Symbols, "123456", "digits from 1")]
#[case(Setting::Symbols, "ant,bee,cat", "your own")]
fn a_typed_value_is_taken(#[case] setting: Setting, #[case] text: &str, #[case] value: &str) {
    assert_eq!(setting.value(&settings_after(&[(setting, text)])), value);
}

#[rstest]
#[case(Setting::Opponent, "11", "level")]
#[case(Setting::FirstMove, "me", "choose from you, computer")]
#[case(Setting::Columns, "wide", "type a number")]
#[case(Setting::Rows, "99999999999", "4 to 10")]
#[case(Setting::Colors, "0", "choose 1 to 10")]
#[case(Setting::Colors, "11", "choose 1 to 10")]
#[case(Setting::Pegs, "9", "choose 1 to 8")]
fn a_bad_value_is_refused_with_its_cause(
    #[case] setting: Setting,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let error = setting.parse(&Settings::default(), text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}
