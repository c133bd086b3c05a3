//! Styled text, and helpers for wording.
//!
//! The `words` modules return [`Styled`] lines. A front end draws the [spans](Styled::spans) of a
//! line in order, and picks a colour for the [`Tone`] of each.
//!
//! ```
//! use play::text::{Styled, Tone, count};
//!
//! let line = Styled::new(Tone::Good, "Solved").plain(format!(" in {}.", count(2, "guess")));
//! assert_eq!(line.spans()[1], (Tone::Plain, " in 2 guesses.".to_owned()));
//! ```

use std::fmt::Display;

use core_board::Player;

use crate::mastermind::hue::Hue;

/// The role of a piece of text, from which a front end chooses its colour.
///
/// A tone never carries a fact alone, so the text can also be shown without colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Running text.
    Plain,
    /// A heading or a prompt.
    Strong,
    /// A detail.
    Faint,
    /// A win, or a best move.
    Good,
    /// A draw, or a warning.
    Fair,
    /// A loss, or a blunder.
    Bad,
    /// A disc of this player.
    Disc(Player),
    /// A bar that shows this player's lead.
    Lead(Player),
    /// A peg of this colour.
    Peg(Hue),
}

/// One line of text, made of spans that each have a [`Tone`]. It never holds a control character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Styled(Vec<(Tone, String)>);

impl Styled {
    /// Makes a line of `text` in `tone`, with its control characters escaped.
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self::default().with(tone, text)
    }

    /// Makes a warning of an error's `message`, with a capital letter and a full stop.
    pub fn warning(message: impl Display) -> Self {
        Self::new(Tone::Fair, capitalized(format!("{message}.")))
    }

    /// Returns this line with `text` appended in `tone`, its control characters escaped.
    pub fn with(mut self, tone: Tone, text: impl Display) -> Self {
        self.0.push((tone, printable(&text.to_string())));
        self
    }

    /// Returns this line with `text` appended in the plain tone.
    pub fn plain(self, text: impl Display) -> Self {
        self.with(Tone::Plain, text)
    }

    /// Returns this line with the spans of `more` appended.
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Returns the spans of this line, from left to right.
    pub fn spans(&self) -> &[(Tone, String)] {
        &self.0
    }
}

impl<T: Display> From<T> for Styled {
    fn from(text: T) -> Self {
        Self::new(Tone::Plain, text)
    }
}

/// Returns whether a terminal would act on `symbol` instead of showing it.
pub fn is_control(symbol: char) -> bool {
    // These are the Unicode controls that change the direction of the text after them.
    let reorders_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || reorders_text
}

/// Returns `text` with its control characters escaped, so that it is safe to print.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_control(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Returns `sentence` with a capital first letter, if that is an ASCII one.
pub(crate) fn capitalized(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// Returns `number` and `noun`, in the plural where needed: `1 move`, `2 moves`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// Returns `items` as in a sentence, with `conjunction` before the last: `1, 2 and 3`.
pub(crate) fn listed(items: &[impl Display], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}
