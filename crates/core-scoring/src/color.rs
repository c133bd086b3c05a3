//! The ten colours, and the two built-in alphabets that write them as letters or as digits.

use std::fmt;

/// The letter of each colour. Black has K, because blue has B.
const LETTERS: [char; 10] = ['R', 'Y', 'B', 'O', 'G', 'P', 'W', 'C', 'M', 'K'];
const NAMES: [&str; 10] =
    ["red", "yellow", "blue", "orange", "green", "purple", "white", "cyan", "magenta", "black"];

/// The colour of a peg, or its digit in a game of digits. It is shown as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedColor", try_from = "crate::serde::UncheckedColor")
)]
pub struct Color(u8);

impl Color {
    /// The colours in their order: R Y B O G P W C M K, or 0 to 9.
    pub const ALL: [Self; 10] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The colour at `index` in [`Color::ALL`], or `None` unless that is 0 to 9.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// This colour's index in [`Color::ALL`], 0 to 9.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This colour's English name, in lower case.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A built-in way to write pegs. [`Symbols`](crate::Symbols) are the custom alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Alphabet {
    /// Colour letters, from `R`.
    Letters,
    /// Digits, from `0`.
    Digits,
}

impl Alphabet {
    /// The character for `color`.
    pub const fn symbol(self, color: Color) -> char {
        match self {
            Self::Letters => LETTERS[color.index()],
            Self::Digits => (b'0' + color.0) as char,
        }
    }

    /// The colour that `symbol` stands for, in either case, or `None` if it stands for none.
    pub fn color(self, symbol: char) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.symbol(color) == symbol.to_ascii_uppercase())
    }

    /// What one peg's value is called: `colour` or `digit`.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Letters => "colour",
            Self::Digits => "digit",
        }
    }
}
