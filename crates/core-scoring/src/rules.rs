//! The rules of one game: its size and how its pegs are written, with a builder that checks them.

use std::fmt;

use crate::spelling::Spelling;
use crate::{Alphabet, Color, Symbols};

const MAX_GUESSES: usize = 1000;

/// A valid set of rules. The default is [`Preset::Standard`](crate::Preset::Standard).
///
/// It is shown as a phrase such as `4 pegs from R Y B O G`.
///
/// ```
/// use core_scoring::Rules;
///
/// let rules = Rules::default().change().pegs(3).repeats(false).build()?;
/// assert_eq!(rules.to_string(), "3 pegs from R Y B O G, no repeats");
/// assert_eq!(rules.code_count(), 5 * 4 * 3);
/// # Ok::<(), core_scoring::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedRules", try_from = "crate::serde::UncheckedRules")
)]
pub struct Rules {
    pub(crate) pegs: usize,
    /// The number of colours in play, which are the first ones of [`Color::ALL`].
    pub(crate) colors: usize,
    pub(crate) guesses: usize,
    pub(crate) repeats: bool,
    pub(crate) hard: bool,
    pub(crate) spelling: Spelling,
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl Rules {
    /// The most pegs in a code.
    pub const MAX_PEGS: usize = 8;

    /// The default rules, from which the other presets differ.
    pub(crate) const STANDARD: Self = Self {
        pegs: 4,
        colors: 5,
        guesses: 10,
        repeats: true,
        hard: false,
        spelling: Spelling::BuiltIn(Alphabet::Letters),
    };

    /// Returns rules with all ten colours of `alphabet`. `pegs` is clamped to the valid range.
    pub(crate) fn with_all_colors(alphabet: Alphabet, pegs: usize) -> Self {
        Self {
            pegs: pegs.clamp(1, Self::MAX_PEGS),
            colors: Color::ALL.len(),
            spelling: Spelling::BuiltIn(alphabet),
            ..Self::STANDARD
        }
    }

    /// Returns a builder that starts from these rules.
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

    /// Whether these rules are in hard mode, in which every guess must fit all the clues so far.
    pub const fn is_hard(self) -> bool {
        self.hard
    }

    /// Returns these rules with hard mode turned on or off.
    #[must_use]
    pub const fn with_hard_mode(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// How pegs are written, unless the rules have [symbols](Rules::symbols) of their own.
    pub const fn alphabet(self) -> Alphabet {
        self.spelling.alphabet()
    }

    /// The symbols that these rules were given, or `None` if they write pegs in their alphabet.
    pub fn symbols(self) -> Option<Symbols> {
        self.spelling.custom_symbols()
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
        let colors = self.colors();
        if colors.iter().all(|&color| self.name(color).is_some()) {
            Alphabet::Letters.noun()
        } else if colors.iter().all(|&color| self.symbol(color).is_ascii_digit()) {
            Alphabet::Digits.noun()
        } else {
            "symbol"
        }
    }

    /// How many different codes there are, at most 100 million.
    pub fn code_count(self) -> usize {
        (0..self.pegs).map(|peg| self.color_choices_at(peg)).product()
    }

    /// How many colours the peg at `index` can take once the earlier ones are set.
    pub(crate) fn color_choices_at(self, index: usize) -> usize {
        if self.repeats { self.colors } else { self.colors - index }
    }

    /// Lists the characters of the colours in play, as in `R Y B O G`.
    pub(crate) fn symbol_list(self) -> String {
        let symbols = self.colors().iter().map(|&color| self.symbol(color).to_string());
        symbols.collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.pegs == 1 { "" } else { "s" };
        let repeats = if self.repeats { "" } else { ", no repeats" };
        let hard = if self.hard { ", hard mode" } else { "" };
        write!(f, "{} peg{plural} from {}{repeats}{hard}", self.pegs, self.symbol_list())
    }
}

/// Rules that are being changed and are not checked yet. [`Rules::change`] makes a builder.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the length of a code, which must be 1 to 8.
    pub const fn pegs(self, pegs: usize) -> Self {
        Self(Rules { pegs, ..self.0 })
    }

    /// Sets the number of colours, which must be 1 to 10.
    pub const fn colors(self, colors: usize) -> Self {
        Self(Rules { colors, ..self.0 })
    }

    /// Sets the symbols of the colours, and sets the number of colours to match.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self(Rules { colors: symbols.count(), spelling: Spelling::from_symbols(symbols), ..self.0 })
    }

    /// Sets the number of guesses, which must be 1 to 1000.
    pub const fn guesses(self, guesses: usize) -> Self {
        Self(Rules { guesses, ..self.0 })
    }

    /// Sets whether a code or a guess may use a colour more than once.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// Checks the rules and returns them.
    ///
    /// # Errors
    /// If a number is out of range, there are too few colours for a code without repeats, or their
    /// number is not that of the symbols.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, guesses, repeats, .. } = self.0;
        if !(1..=Rules::MAX_PEGS).contains(&pegs) {
            return Err(RulesError::Pegs(pegs));
        }
        if !(1..=Color::ALL.len()).contains(&colors) {
            return Err(RulesError::Colors(colors));
        }
        if !(1..=MAX_GUESSES).contains(&guesses) {
            return Err(RulesError::Guesses(guesses));
        }
        if let Some(symbols) = self.0.symbols()
            && symbols.count() != colors
        {
            return Err(RulesError::SymbolCount(symbols.count(), colors));
        }
        if !repeats && colors < pegs {
            return Err(RulesError::TooFewColors(pegs, colors));
        }
        Ok(self.0)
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
    /// Repeats are forbidden, and the number of pegs (first) exceeds that of colours (second).
    #[error("{0} pegs without repeats need at least {0} colours, not {1}")]
    TooFewColors(usize, usize),
    /// The number of symbols (first) differs from that of colours (second).
    #[error("there are {0} symbols for {1} colours; the symbols give their number")]
    SymbolCount(usize, usize),
}
