//! The colours of each tone.

use core_board::Player;
use play::mastermind::Hue;
use play::text::Tone;

/// Colours are from the 256-colour palette, which themes leave alone. Text on the terminal's own
/// background uses middle tones, which read on dark and on light.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub foreground: Option<u8>,
    pub background: Option<u8>,
    pub bold: bool,
}

pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;

/// The colour of a peg, and of its letter.
fn peg(hue: Hue) -> (u8, u8) {
    match hue {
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
    }
}

impl Look {
    pub fn on(foreground: u8, background: u8) -> Self {
        Self { foreground: Some(foreground), background: Some(background), bold: true }
    }

    pub fn of(tone: Tone) -> Self {
        let text = |color, bold| Self { foreground: Some(color), background: None, bold };
        let chip = |(background, ink)| Self::on(ink, background);
        match tone {
            Tone::Strong => Self { bold: true, ..Self::default() },
            Tone::Faint => text(244, false),
            Tone::Good => text(34, true),
            Tone::Fair => text(136, true),
            Tone::Bad => text(196, true),
            Tone::Disc(Player::First) => chip((160, WHITE)),
            Tone::Disc(Player::Second) => chip((220, BLACK)),
            Tone::Lead(Player::First) => text(160, false),
            Tone::Lead(Player::Second) => text(178, false),
            Tone::Peg(hue) => chip(peg(hue)),
            _ => Self::default(),
        }
    }
}
