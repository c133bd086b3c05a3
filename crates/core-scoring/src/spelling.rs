//! Writing the colours of one game, in a built-in alphabet or the player's own symbols.

use crate::symbols::upper;
use crate::{Alphabet, Color, Symbols};

/// How the pegs of one game are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spelling {
    BuiltIn(Alphabet),
    Own(Symbols),
}

impl Spelling {
    /// Symbols that are the start of a built-in alphabet are that alphabet.
    pub fn of(symbols: Symbols) -> Self {
        let spelled = |by: Self| {
            Color::ALL[..symbols.count()]
                .iter()
                .map(move |&color| (by.symbol(color), by.name(color)))
        };
        let mut built_in = [Alphabet::Letters, Alphabet::Digits].map(Self::BuiltIn).into_iter();
        built_in
            .find(|&by| spelled(by).eq(spelled(Self::Own(symbols))))
            .unwrap_or(Self::Own(symbols))
    }

    pub const fn alphabet(self) -> Alphabet {
        match self {
            Self::BuiltIn(alphabet) => alphabet,
            Self::Own(_) => Alphabet::Letters,
        }
    }

    pub fn own(self) -> Option<Symbols> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Own(symbols) => Some(symbols),
        }
    }

    /// `?` for a colour that has none.
    pub fn symbol(self, color: Color) -> char {
        match self {
            Self::BuiltIn(alphabet) => alphabet.symbol(color),
            Self::Own(symbols) => symbols.0.keys.get(color.index()).copied().unwrap_or('?'),
        }
    }

    pub fn color(self, symbol: char) -> Option<Color> {
        match self {
            Self::BuiltIn(alphabet) => alphabet.color(symbol),
            Self::Own(symbols) => {
                Color::from_index(symbols.0.keys.iter().position(|&key| key == upper(symbol))?)
            }
        }
    }

    /// Characters that are all letters of our own colours, in any order, have their names.
    pub fn name(self, color: Color) -> Option<&'static str> {
        let list = match self {
            Self::BuiltIn(alphabet) => {
                return (alphabet == Alphabet::Letters).then_some(color.name());
            }
            Self::Own(symbols) => symbols.0,
        };
        let ours = |&key: &char| Alphabet::Letters.color(key).map(Color::name);
        if list.names.iter().all(Option::is_none) && list.keys.iter().all(|key| ours(key).is_some())
        {
            return ours(list.keys.get(color.index())?);
        }
        list.names.get(color.index())?.as_deref()
    }
}
