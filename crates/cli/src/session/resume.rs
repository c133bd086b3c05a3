//! The command line that takes up an unfinished game.

use std::fmt::{self, Display};

use core_scoring::{Alphabet, Preset, Rules};

use crate::styled::is_control;

pub struct ResumeCommand(String);

impl ResumeCommand {
    pub fn new(subcommand: &str) -> Self {
        Self(format!("pegdrop {subcommand}"))
    }

    pub fn switch(self, name: &str, is_on: bool) -> Self {
        if is_on { Self(format!("{} --{name}", self.0)) } else { self }
    }

    /// Adds the flag if it has a value that is not empty.
    pub fn flag(self, name: &str, value: Option<impl Display>) -> Self {
        match value.map(|value| value.to_string()).filter(|value| !value.is_empty()) {
            Some(value) if value.starts_with('-') => {
                Self(format!("{} --{name}={}", self.0, quoted(&value)))
            }
            Some(value) => Self(format!("{} --{name} {}", self.0, quoted(&value))),
            None => self,
        }
    }

    pub fn rules(self, rules: Rules) -> Self {
        let nearest = if rules.alphabet() == Alphabet::Digits {
            Preset::BullsAndCows
        } else {
            Preset::Standard
        };
        let preset =
            Preset::ALL.iter().copied().find(|preset| preset.rules() == rules).unwrap_or(nearest);
        let changed = |number: fn(Rules) -> usize| {
            Some(number(rules)).filter(|&own| own != number(preset.rules()))
        };
        self.flag("preset", (preset != Preset::Standard).then_some(preset.name()))
            .flag("pegs", changed(Rules::pegs))
            .flag("colors", changed(|rules| rules.colors().len()))
            .flag("guesses", changed(Rules::guesses))
            .switch("no-repeats", rules.allows_repeats() != preset.rules().allows_repeats())
    }
}

impl Display for ResumeCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `word` as this system's shell reads it back.
fn quoted(word: &str) -> String {
    if word.chars().all(|symbol| symbol.is_alphanumeric() || "_-.,:=/+".contains(symbol)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else if word.contains(is_control) {
        let escaped: String = word.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
        format!("$'{escaped}'")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
