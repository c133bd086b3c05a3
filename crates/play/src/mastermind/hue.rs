//! The colours that pegs are drawn in.
//!
//! To the rules, a [`Color`] is only an index, and a player can give it any name. A [`Hue`] is the
//! colour on the screen that such a name stands for.

use core_scoring::{Color, Rules};

/// A colour on the screen, in which a peg is drawn.
///
/// The enum is exhaustive, because a front end must be able to draw every hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the colour of its name")]
pub enum Hue {
    Red,
    Yellow,
    Blue,
    Orange,
    Green,
    Purple,
    White,
    Cyan,
    Magenta,
    Black,
    Pink,
    Brown,
    Grey,
    Lime,
    Teal,
    Navy,
    Sky,
    Gold,
}

/// The hues for names that are no known colour. There is one for each colour of the largest rules.
const SPARE_HUES: [Hue; Color::ALL.len()] = [
    Hue::Teal,
    Hue::Pink,
    Hue::Gold,
    Hue::Navy,
    Hue::Lime,
    Hue::Grey,
    Hue::Sky,
    Hue::Purple,
    Hue::Orange,
    Hue::Brown,
];

impl Hue {
    /// Returns the hue of `color` under `rules`, or `None` if its name is not that of a known hue.
    pub fn of(rules: Rules, color: Color) -> Option<Self> {
        let name = rules.name(color)?;
        // If the whole name is unknown, its last word decides, so that "deep red" is red.
        let last_word = name.rsplit(' ').next()?;
        Self::from_name(name).or_else(|| Self::from_name(last_word))
    }

    /// Returns the hue in which to draw `color`, so that no two named colours of `rules` look
    /// alike. It is `None` for a symbol that has no name, such as a digit.
    pub fn of_peg(rules: Rules, color: Color) -> Option<Self> {
        if rules.symbols().is_none() {
            return Self::of(rules, color);
        }
        // A whole name has the first claim to its hue, then a last word, and then any other name.
        let claim = |&color: &Color| {
            let name = rules.name(color).unwrap_or_default();
            (Self::from_name(name).is_none(), Self::of(rules, color).is_none())
        };
        let mut named = rules.colors().to_vec();
        named.retain(|&other| rules.name(other).is_some());
        named.sort_by_key(claim);

        let mut taken = Vec::new();
        for other in named {
            let wanted = Self::of(rules, other).map_or(&[][..], Self::with_similar);
            let &hue = wanted.iter().chain(&SPARE_HUES).find(|hue| !taken.contains(*hue))?;
            if other == color {
                return Some(hue);
            }
            taken.push(hue);
        }
        None
    }

    /// Returns this hue, and then those that can stand in for it.
    fn with_similar(self) -> &'static [Self] {
        use Hue::*;
        match self {
            Red => &[Red, Brown, Pink],
            Yellow => &[Yellow, Gold],
            Blue => &[Blue, Navy, Sky],
            Orange => &[Orange, Gold, Brown],
            Green => &[Green, Teal, Lime],
            Purple => &[Purple, Magenta],
            White => &[White, Grey],
            Cyan => &[Cyan, Teal, Sky],
            Magenta => &[Magenta, Pink],
            Black => &[Black, Grey],
            Pink => &[Pink, Magenta],
            Brown => &[Brown, Gold],
            Grey => &[Grey, White],
            Lime => &[Lime, Green],
            Teal => &[Teal, Cyan],
            Navy => &[Navy, Blue],
            Sky => &[Sky, Cyan],
            Gold => &[Gold, Yellow],
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "red" => Self::Red,
            "yellow" => Self::Yellow,
            "blue" => Self::Blue,
            "orange" => Self::Orange,
            "green" => Self::Green,
            "purple" | "violet" | "lilac" => Self::Purple,
            "white" => Self::White,
            "cyan" | "aqua" | "turquoise" => Self::Cyan,
            "magenta" | "fuchsia" => Self::Magenta,
            "black" => Self::Black,
            "pink" => Self::Pink,
            "brown" => Self::Brown,
            "grey" | "gray" | "silver" => Self::Grey,
            "lime" | "light green" => Self::Lime,
            "teal" => Self::Teal,
            "navy" | "dark blue" | "indigo" => Self::Navy,
            "sky" | "sky blue" | "light blue" => Self::Sky,
            "gold" => Self::Gold,
            _ => return None,
        })
    }
}
