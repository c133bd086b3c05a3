//! Text with tones, which any front end can show.

use std::fmt::Display;

use core_board::Player;

use crate::mastermind::Hue;

/// What a piece of text is, by which a front end colours it. The words always carry the fact too.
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

/// One line of text. It never holds a control character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Styled(Vec<(Tone, String)>);

impl Styled {
    /// `text` in `tone`, with its control characters escaped.
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self::default().with(tone, text)
    }

    /// An error's `message` as a sentence, in the tone of a warning.
    pub fn warning(message: impl Display) -> Self {
        let mut text = format!("{message}.");
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self::new(Tone::Fair, text)
    }

    /// This line with `text` added in `tone`, its control characters escaped.
    pub fn with(mut self, tone: Tone, text: impl Display) -> Self {
        self.0.push((tone, printable(&text.to_string())));
        self
    }

    /// This line with plain `text` added.
    pub fn plain(self, text: impl Display) -> Self {
        self.with(Tone::Plain, text)
    }

    /// This line with `more` added.
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The pieces of this line, in order.
    pub fn spans(&self) -> &[(Tone, String)] {
        &self.0
    }
}

impl<T: Display> From<T> for Styled {
    fn from(text: T) -> Self {
        Self::new(Tone::Plain, text)
    }
}

/// Whether a terminal would act on `symbol` instead of showing it.
pub fn is_control(symbol: char) -> bool {
    let reorders_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || reorders_text
}

/// `text` with its control characters escaped.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_control(symbol) { safe.extend(symbol.escape_default()) } else { safe.push(symbol) }
    }
    safe
}

/// `number` of `noun`: `1 move`, `2 moves`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}
