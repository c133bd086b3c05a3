//! Chooses the terminal colours for each [`Tone`], which is the role of a piece of text.
//!
//! A colour is an index into the 256-colour palette. Only the indices from 16 on are used, because
//! themes leave those alone. Text on the terminal's own background has colours of middle
//! brightness, which are legible on dark and on light.

use core_board::Player;
use play::mastermind::Hue;
use play::text::Tone;

pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
const GREY: u8 = 244;
const GREEN: u8 = 34;
const DARK_YELLOW: u8 = 136;
const GOLD: u8 = 178;
const YELLOW: u8 = 220;
const RED: u8 = 160;
const BRIGHT_RED: u8 = 196;

/// The colours and the weight of some text. A colour of `None` is the terminal's own.
#[derive(Clone, Copy, Default)]
pub struct TextStyle {
    pub foreground: Option<u8>,
    pub background: Option<u8>,
    pub bold: bool,
}

impl TextStyle {
    /// Makes the style of bold text on a coloured background.
    pub fn bold_on(foreground: u8, background: u8) -> Self {
        Self { foreground: Some(foreground), background: Some(background), bold: true }
    }

    /// Returns the style in which `tone` is shown.
    pub fn for_tone(tone: Tone) -> Self {
        let regular = |color| Self { foreground: Some(color), background: None, bold: false };
        let bold = |color| Self { bold: true, ..regular(color) };
        match tone {
            Tone::Strong => Self { bold: true, ..Self::default() },
            Tone::Faint => regular(GREY),
            Tone::Good => bold(GREEN),
            Tone::Fair => bold(DARK_YELLOW),
            Tone::Bad => bold(BRIGHT_RED),
            Tone::Disc(Player::First) => Self::bold_on(WHITE, RED),
            Tone::Disc(Player::Second) => Self::bold_on(BLACK, YELLOW),
            Tone::Lead(Player::First) => regular(RED),
            Tone::Lead(Player::Second) => regular(GOLD),
            Tone::Peg(hue) => peg_style(hue),
            // `Tone::Plain` has no style, and neither has a tone that is not known here.
            _ => Self::default(),
        }
    }
}

/// Returns the style of a Mastermind peg: a black or a white letter on the peg's colour.
fn peg_style(hue: Hue) -> TextStyle {
    let (peg_color, letter_color) = match hue {
        Hue::Red => (160, WHITE),
        Hue::Yellow => (226, BLACK),
        Hue::Blue => (27, WHITE),
        Hue::Orange => (208, BLACK),
        Hue::Green => (34, BLACK),
        Hue::Purple => (92, WHITE),
        Hue::White => (253, BLACK),
        Hue::Cyan => (51, BLACK),
        Hue::Magenta => (207, BLACK),
        Hue::Black => (236, WHITE),
        Hue::Pink => (218, BLACK),
        Hue::Brown => (52, WHITE),
        Hue::Grey => (246, BLACK),
        Hue::Lime => (118, BLACK),
        Hue::Teal => (30, WHITE),
        Hue::Navy => (18, WHITE),
        Hue::Sky => (117, BLACK),
        Hue::Gold => (178, BLACK),
    };
    TextStyle::bold_on(letter_color, peg_color)
}
