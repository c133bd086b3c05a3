//! The size of a game, and the named sizes.

use std::fmt;
use std::str::FromStr;

use crate::{Alphabet, Color};

const MAX_GUESSES: usize = 1000;

/// A valid set of rules. The default is [`Preset::Standard`].
///
/// It is shown as a phrase such as `4 pegs from R Y B O G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::Rules", try_from = "crate::serde::Rules")
)]
pub struct Rules {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    alphabet: Alphabet,
}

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
        let standard =
            Rules { pegs: 4, colors: 5, guesses: 10, repeats: true, alphabet: Alphabet::Letters };
        match self {
            Self::Standard => standard,
            Self::Classic => Rules { colors: 6, ..standard },
            Self::Super => Rules { pegs: 5, colors: 8, guesses: 12, ..standard },
            Self::BullsAndCows => {
                Rules { colors: 10, repeats: false, alphabet: Alphabet::Digits, ..standard }
            }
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

impl Default for Rules {
    fn default() -> Self {
        Preset::Standard.rules()
    }
}

impl Rules {
    /// The most pegs in a code.
    pub const MAX_PEGS: usize = 8;

    /// The rules that allow every code of `alphabet` that has `pegs` pegs, or as near as can be.
    pub(crate) fn widest(alphabet: Alphabet, pegs: usize) -> Self {
        let pegs = pegs.clamp(1, Self::MAX_PEGS);
        Self { pegs, colors: Color::ALL.len(), alphabet, ..Self::default() }
    }

    /// A builder that starts from these rules.
    pub const fn change(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// The length of a code.
    pub const fn pegs(self) -> usize {
        self.pegs
    }

    /// The colours in play, in their order.
    pub fn colors(self) -> &'static [Color] {
        &Color::ALL[..self.colors]
    }

    /// How many guesses a player has.
    pub const fn guesses(self) -> usize {
        self.guesses
    }

    /// Whether a code or a guess may use a colour more than once.
    pub const fn allows_repeats(self) -> bool {
        self.repeats
    }

    /// How pegs are written.
    pub const fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// How many different codes there are, at most 100 million.
    pub fn code_count(self) -> usize {
        (0..self.pegs).map(|peg| self.choices_at(peg)).product()
    }

    /// How many colours the peg at `index` can take once the earlier ones are set.
    pub(crate) fn choices_at(self, index: usize) -> usize {
        if self.repeats { self.colors } else { self.colors - index }
    }

    /// The symbols in play, separated by spaces.
    pub(crate) fn symbols(self) -> String {
        let symbols = self.colors().iter().map(|&color| self.alphabet.symbol(color).to_string());
        symbols.collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.pegs == 1 { "" } else { "s" };
        let repeats = if self.repeats { "" } else { ", no repeats" };
        write!(f, "{} peg{plural} from {}{repeats}", self.pegs, self.symbols())
    }
}

/// Rules that are not checked yet.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// This builder with codes of `pegs` pegs, 1 to 8.
    pub const fn pegs(self, pegs: usize) -> Self {
        Self(Rules { pegs, ..self.0 })
    }

    /// This builder with the first `colors` colours, 1 to 10.
    pub const fn colors(self, colors: usize) -> Self {
        Self(Rules { colors, ..self.0 })
    }

    /// This builder with `guesses` guesses, 1 to 1000.
    pub const fn guesses(self, guesses: usize) -> Self {
        Self(Rules { guesses, ..self.0 })
    }

    /// This builder with repeated colours allowed or not.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// The finished rules.
    ///
    /// # Errors
    /// If a number is out of range, or there are too few colours for a code without repeats.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, guesses, repeats, .. } = self.0;
        if !(1..=Rules::MAX_PEGS).contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !(1..=Color::ALL.len()).contains(&colors) {
            Err(RulesError::Colors(colors))
        } else if !(1..=MAX_GUESSES).contains(&guesses) {
            Err(RulesError::Guesses(guesses))
        } else if !repeats && colors < pegs {
            Err(RulesError::TooFewColors(pegs, colors))
        } else {
            Ok(self.0)
        }
    }
}

/// Why a set of rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of pegs is out of range.
    #[error("a code cannot have {0} pegs; choose 1 to {max}", max = Rules::MAX_PEGS)]
    Pegs(usize),
    /// This number of colours is out of range.
    #[error("a game cannot have {0} colours; choose 1 to {max}", max = Color::ALL.len())]
    Colors(usize),
    /// This number of guesses is out of range.
    #[error("a game cannot have {0} guesses; choose 1 to {MAX_GUESSES}")]
    Guesses(usize),
    /// These pegs cannot all differ with these colours.
    #[error("{0} pegs without repeats need at least {0} colours, not {1}")]
    TooFewColors(usize, usize),
}
