//! Maps the colours of one game to their characters and names, and back.

use crate::text::to_upper;
use crate::{Alphabet, Color, Symbols};

/// How the pegs of one game are written: in a built-in alphabet, or in the player's own symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spelling {
    BuiltIn(Alphabet),
    Custom(Symbols),
}

impl Spelling {
    /// Returns the spelling that uses `symbols`. Symbols that are the start of a built-in alphabet
    /// become that alphabet, so that rules which look the same are equal.
    pub fn from_symbols(symbols: Symbols) -> Self {
        let custom = Self::Custom(symbols);
        let colors = &Color::ALL[..symbols.count()];
        for alphabet in [Alphabet::Letters, Alphabet::Digits] {
            let built_in = Self::BuiltIn(alphabet);
            let is_spelled_alike = |&color: &Color| {
                built_in.symbol(color) == custom.symbol(color)
                    && built_in.name(color) == custom.name(color)
            };
            if colors.iter().all(is_spelled_alike) {
                return built_in;
            }
        }
        custom
    }

    /// Returns the built-in alphabet. Custom symbols count as letters.
    pub const fn alphabet(self) -> Alphabet {
        match self {
            Self::BuiltIn(alphabet) => alphabet,
            Self::Custom(_) => Alphabet::Letters,
        }
    }

    pub fn custom_symbols(self) -> Option<Symbols> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Custom(symbols) => Some(symbols),
        }
    }

    /// Returns the character for `color`, or `?` if the custom symbols are too few to have one.
    pub fn symbol(self, color: Color) -> char {
        match self {
            Self::BuiltIn(alphabet) => alphabet.symbol(color),
            Self::Custom(symbols) => symbols.keys().get(color.index()).copied().unwrap_or('?'),
        }
    }

    /// Returns the colour that the character `symbol` stands for, in either case.
    pub fn color(self, symbol: char) -> Option<Color> {
        match self {
            Self::BuiltIn(alphabet) => alphabet.color(symbol),
            Self::Custom(symbols) => {
                let index = symbols.keys().iter().position(|&key| key == to_upper(symbol))?;
                Color::from_index(index)
            }
        }
    }

    /// Returns the name of `color`, or `None` if it has only a character.
    pub fn name(self, color: Color) -> Option<&'static str> {
        match self {
            Self::BuiltIn(Alphabet::Letters) => Some(color.name()),
            Self::BuiltIn(Alphabet::Digits) => None,
            Self::Custom(symbols) if are_built_in_letters(symbols) => {
                let key = *symbols.keys().get(color.index())?;
                Alphabet::Letters.color(key).map(Color::name)
            }
            Self::Custom(symbols) => symbols.names().get(color.index())?.as_deref(),
        }
    }
}

/// Whether `symbols` are only letters of the built-in colours, in any order, as `RGBYWK` is. Such
/// symbols take the names of those colours.
fn are_built_in_letters(symbols: Symbols) -> bool {
    let is_built_in = |&key: &char| Alphabet::Letters.color(key).is_some();
    !symbols.has_names() && symbols.keys().iter().all(is_built_in)
}
