//! Tests of finding the preset of given rules, and of changing rules.

use core_scoring::{Preset, RuleChanges, Rules, RulesError};

#[test]
fn every_preset_is_found_from_its_rules() {
    for &preset in Preset::ALL {
        assert_eq!(Preset::of(preset.rules()), Some(preset));
    }
}

#[test]
fn rules_that_differ_in_any_part_have_no_preset() {
    let standard = Rules::default().change();
    let digits = "12345".parse().unwrap();
    for builder in [standard.guesses(11), standard.repeats(false), standard.symbols(digits)] {
        assert_eq!(Preset::of(builder.build().unwrap()), None);
    }
}

#[test]
fn no_changes_leave_the_rules_as_they_are() {
    for preset in Preset::ALL {
        assert_eq!(RuleChanges::default().apply_to(preset.rules()), Ok(preset.rules()));
    }
}

#[test]
fn every_part_can_be_changed_at_once() {
    let mut changes = RuleChanges::default();
    changes.pegs = Some(3);
    changes.colors = Some(6);
    changes.symbols = Some("123456".parse().unwrap());
    changes.repeats = Some(false);
    changes.guesses = Some(7);

    let rules = changes.apply_to(Rules::default()).unwrap();
    assert_eq!(rules.to_string(), "3 pegs from 1 2 3 4 5 6, no repeats");
    assert_eq!(rules.guesses(), 7);
}

#[test]
fn the_number_of_colors_must_agree_with_the_symbols() {
    let mut changes = RuleChanges::default();
    changes.symbols = Some("123456".parse().unwrap());
    let six_digits = changes.apply_to(Rules::default()).unwrap();
    assert_eq!(six_digits.colors().len(), 6);

    changes.colors = Some(4);
    assert_eq!(changes.apply_to(Rules::default()), Err(RulesError::SymbolCount(6, 4)));

    changes.symbols = None;
    assert_eq!(changes.apply_to(six_digits), Err(RulesError::SymbolCount(6, 4)));
}

#[test]
fn changed_rules_are_checked() {
    let mut changes = RuleChanges::default();
    changes.pegs = Some(9);
    assert_eq!(changes.apply_to(Rules::default()), Err(RulesError::Pegs(9)));
}
