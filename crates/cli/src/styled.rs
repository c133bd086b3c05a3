//! Text with tones, which both interfaces can show, and the palette.

use std::fmt::Display;

use core_board::Player;
use core_scoring::Color;

/// What a piece of text is, which decides its colour. The words always carry the fact too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Fair,
    Bad,
    Disc(Player),
    Peg(Color),
}

/// Colours are from the 256-colour palette, which themes leave alone. Text on the terminal's own
/// background uses middle tones, which read on dark and on light.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub foreground: Option<u8>,
    pub background: Option<u8>,
    pub bold: bool,
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;

impl Tone {
    pub fn look(self) -> Look {
        let text = |color, bold| Look { foreground: Some(color), background: None, bold };
        let chip = |(background, ink)| Look {
            foreground: Some(ink),
            background: Some(background),
            bold: true,
        };
        match self {
            Self::Plain => Look::default(),
            Self::Strong => Look { bold: true, ..Look::default() },
            Self::Faint => text(244, false),
            Self::Good => text(34, true),
            Self::Fair => text(136, true),
            Self::Bad => text(196, true),
            Self::Disc(Player::First) => chip((160, WHITE)),
            Self::Disc(Player::Second) => chip((220, BLACK)),
            Self::Peg(color) => chip(
                [
                    (160, WHITE),
                    (226, BLACK),
                    (27, WHITE),
                    (208, BLACK),
                    (34, BLACK),
                    (92, WHITE),
                    (253, BLACK),
                    (51, BLACK),
                    (207, BLACK),
                    (237, WHITE),
                ][color.index()],
            ),
        }
    }
}

/// One line of text. It never holds a control character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Styled(Vec<(Tone, String)>);

impl Styled {
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self::default().with(tone, text)
    }

    pub fn with(mut self, tone: Tone, text: impl Display) -> Self {
        self.0.push((tone, printable(&text.to_string())));
        self
    }

    pub fn plain(self, text: impl Display) -> Self {
        self.with(Tone::Plain, text)
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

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

/// `1 move`, `2 moves`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// An error message as a sentence.
pub fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
