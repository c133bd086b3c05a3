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

impl Hue {
    /// Returns the hue of `color` under `rules`, or `None` if its name is not that of a known hue.
    pub fn of(rules: Rules, color: Color) -> Option<Self> {
        let name = rules.name(color)?;
        // If the whole name is unknown, its last word decides, so that "deep red" is red.
        let last_word = name.rsplit(' ').next()?;
        Self::from_name(name).or_else(|| Self::from_name(last_word))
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
