//! The colours of each tone.

use core_board::Player;
use play::text::Tone;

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

/// The colour of each peg, and of its letter.
const PEGS: [(u8, u8); 10] = [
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
];

impl Look {
    pub fn of(tone: Tone) -> Self {
        let text = |color, bold| Self { foreground: Some(color), background: None, bold };
        let chip = |(background, ink)| Self {
            foreground: Some(ink),
            background: Some(background),
            bold: true,
        };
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
            Tone::Peg(color) => chip(PEGS[color.index()]),
            _ => Self::default(),
        }
    }
}
