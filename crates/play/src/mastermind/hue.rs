//! The colours that pegs are drawn in.

use core_scoring::{Color, Rules};

/// A colour that we know by name. A front end must draw each, so this is exhaustive.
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
    /// The hue of `color` under `rules`, or `None` if it has no name that we know.
    pub fn of(rules: Rules, color: Color) -> Option<Self> {
        let name = rules.name(color)?;
        // "Deep red" is still red.
        Self::named(name).or_else(|| Self::named(name.rsplit(' ').next()?))
    }

    fn named(name: &str) -> Option<Self> {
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
