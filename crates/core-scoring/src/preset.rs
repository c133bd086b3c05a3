//! The well-known sets of rules.

use std::fmt;
use std::str::FromStr;

use crate::spelling::Spelling;
use crate::{Alphabet, Rules};

/// A well-known set of rules. It is shown and parsed as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Preset {
    /// 4 pegs, 5 colours, 10 guesses.
    Standard,
    /// 4 pegs, 6 colours, 10 guesses.
    Classic,
    /// 5 pegs, 8 colours, 12 guesses.
    Super,
    /// 4 different digits, 10 guesses.
    BullsAndCows,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Standard, Self::Classic, Self::Super, Self::BullsAndCows];

    /// Returns the preset whose rules are exactly `rules`, or `None` if they are custom rules.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules)
    }

    /// This preset's name on a command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Classic => "classic",
            Self::Super => "super",
            Self::BullsAndCows => "bulls-and-cows",
        }
    }

    /// This preset's rules.
    pub const fn rules(self) -> Rules {
        let standard = Rules {
            pegs: 4,
            colors: 5,
            guesses: 10,
            repeats: true,
            spelling: Spelling::BuiltIn(Alphabet::Letters),
        };
        match self {
            Self::Standard => standard,
            Self::Classic => Rules { colors: 6, ..standard },
            Self::Super => Rules { pegs: 5, colors: 8, guesses: 12, ..standard },
            Self::BullsAndCows => Rules {
                colors: 10,
                repeats: false,
                spelling: Spelling::BuiltIn(Alphabet::Digits),
                ..standard
            },
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such preset; choose from {}", Preset::ALL.iter().map(|known| known.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParsePresetError;

impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
        known.copied().ok_or(ParsePresetError)
    }
}
