//! The rules of Mastermind, as the menu's arrows change them.

use core_scoring::{Color, Preset, Rules, RulesBuilder};

use crate::tui::screen::cycled;

const MOST_GUESSES: usize = 20;
/// What each kind of symbols is called, and all ten of it.
const SYMBOLS: [(&str, &str); 4] = [
    ("colours", "RYBOGPWCMK"),
    ("digits from 1", "1234567890"),
    ("digits from 0", "0123456789"),
    ("letters", "ABCDEFGHIJ"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Preset,
    Pegs,
    Colors,
    Symbols,
    Repeats,
    Guesses,
}

impl Rule {
    /// The next valid rules that way, or `rules` if there are no others.
    pub fn changed(self, rules: Rules, step: isize) -> Rules {
        let (base, (_, symbols), colors) =
            (rules.change(), symbols_of(rules), rules.colors().len());
        let spelled = |all: &str, colors: usize| {
            all[..colors].parse().map_or(base, |symbols| base.symbols(symbols))
        };
        let choices: Vec<RulesBuilder> = match self {
            Self::Preset => Preset::ALL.iter().map(|preset| preset.rules().change()).collect(),
            Self::Pegs => (1..=Rules::MAX_PEGS).map(|pegs| base.pegs(pegs)).collect(),
            Self::Colors => (2..=Color::ALL.len()).map(|colors| spelled(symbols, colors)).collect(),
            Self::Symbols => SYMBOLS.map(|(_, all)| spelled(all, colors)).into(),
            Self::Repeats => vec![base.repeats(true), base.repeats(false)],
            Self::Guesses => (1..=MOST_GUESSES).map(|guesses| base.guesses(guesses)).collect(),
        };
        let valid: Vec<_> = choices.into_iter().filter_map(|choice| choice.build().ok()).collect();
        if valid.contains(&rules) {
            cycled(valid, rules, step)
        } else {
            valid.first().copied().unwrap_or(rules)
        }
    }

    /// Its label and its value.
    pub fn shown(self, rules: Rules) -> (&'static str, String) {
        match self {
            Self::Preset => {
                let preset = Preset::ALL.iter().find(|preset| preset.rules() == rules);
                ("Rules", preset.map_or("custom", |preset| preset.name()).into())
            }
            Self::Pegs => ("Pegs", rules.pegs().to_string()),
            Self::Colors => ("Colours", rules.colors().len().to_string()),
            Self::Symbols => {
                let (name, all) = symbols_of(rules);
                ("Symbols", if starts(all, rules) { name } else { "your own" }.into())
            }
            Self::Repeats => {
                ("Repeats", if rules.allows_repeats() { "allowed" } else { "none" }.into())
            }
            Self::Guesses => ("Guesses", rules.guesses().to_string()),
        }
    }
}

/// The kind that `rules` have, or else the first.
fn symbols_of(rules: Rules) -> (&'static str, &'static str) {
    SYMBOLS.into_iter().find(|(_, all)| starts(all, rules)).unwrap_or(SYMBOLS[0])
}

fn starts(all: &str, rules: Rules) -> bool {
    rules.colors().iter().zip(all.chars()).all(|(&color, symbol)| rules.symbol(color) == symbol)
}
