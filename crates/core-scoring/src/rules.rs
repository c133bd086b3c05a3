//! The size of a game, and how its pegs are written.

use std::fmt;

use crate::spelling::Spelling;
use crate::{Alphabet, Color, Preset, Symbols};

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
    pub(crate) pegs: usize,
    pub(crate) colors: usize,
    pub(crate) guesses: usize,
    pub(crate) repeats: bool,
    pub(crate) spelling: Spelling,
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
        Self {
            pegs,
            colors: Color::ALL.len(),
            spelling: Spelling::BuiltIn(alphabet),
            ..Self::default()
        }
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

    /// How pegs are written, unless the rules have [symbols](Rules::symbols) of their own.
    pub const fn alphabet(self) -> Alphabet {
        self.spelling.alphabet()
    }

    /// The symbols that these rules were given, or `None` if they write pegs in their alphabet.
    pub fn symbols(self) -> Option<Symbols> {
        self.spelling.own()
    }

    /// The character for `color` in this game.
    pub fn symbol(self, color: Color) -> char {
        self.spelling.symbol(color)
    }

    /// The colour in play that `symbol` stands for, in either case, or `None` if there is none.
    pub fn color(self, symbol: char) -> Option<Color> {
        self.spelling.color(symbol).filter(|color| color.index() < self.colors)
    }

    /// What `color` is called in this game, in lower case, or `None` if it has only its character.
    pub fn name(self, color: Color) -> Option<&'static str> {
        self.spelling.name(color)
    }

    /// What one peg's value is called: `colour`, `digit` or `symbol`.
    pub fn noun(self) -> &'static str {
        let all =
            |holds: fn(Self, Color) -> bool| self.colors().iter().all(|&color| holds(self, color));
        if all(|rules, color| rules.name(color).is_some()) {
            Alphabet::Letters.noun()
        } else if all(|rules, color| rules.symbol(color).is_ascii_digit()) {
            Alphabet::Digits.noun()
        } else {
            "symbol"
        }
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
    pub(crate) fn keys(self) -> String {
        let symbols = self.colors().iter().map(|&color| self.symbol(color).to_string());
        symbols.collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.pegs == 1 { "" } else { "s" };
        let repeats = if self.repeats { "" } else { ", no repeats" };
        write!(f, "{} peg{plural} from {}{repeats}", self.pegs, self.keys())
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

    /// This builder with `symbols` for its colours, and so with as many colours as those are.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self(Rules { colors: symbols.count(), spelling: Spelling::of(symbols), ..self.0 })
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
    /// If a number is out of range, there are too few colours for a code without repeats, or their
    /// number is not that of the symbols.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, guesses, repeats, .. } = self.0;
        if !(1..=Rules::MAX_PEGS).contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !(1..=Color::ALL.len()).contains(&colors) {
            Err(RulesError::Colors(colors))
        } else if !(1..=MAX_GUESSES).contains(&guesses) {
            Err(RulesError::Guesses(guesses))
        } else if let Some(symbols) = self.0.symbols().filter(|symbols| symbols.count() != colors) {
            Err(RulesError::SymbolCount(symbols.count(), colors))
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
    /// There are this many symbols for that many colours.
    #[error("there are {0} symbols for {1} colours; the symbols give their number")]
    SymbolCount(usize, usize),
}
