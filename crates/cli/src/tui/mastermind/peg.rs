//! Draws one round peg, in a cell of any size.

use core_scoring::{Color, Rules};
use play::mastermind::Hue;
use play::text::Tone;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::system::palette::{BLACK, TextStyle};
use crate::tui::canvas::Canvas;
use crate::tui::disc;

// These colours are indices into the terminal's palette of 256.
pub const WOOD: u8 = 94;
pub const LIGHT_WOOD: u8 = 137;
pub const DARK_HOLE: u8 = 52;
/// The look of a peg whose symbol is no colour, and of a hidden one.
const IVORY: TextStyle = TextStyle { foreground: Some(BLACK), background: Some(223), bold: true };

/// What is in a hole.
#[derive(Clone, Copy)]
pub enum Peg {
    None,
    /// A peg whose colour must not be seen.
    Hidden,
    Shown(Color),
    /// A colour that the player has ruled out. Only its symbol is shown.
    CrossedOut(Color),
}

/// A hole on the board, with what is in it and around it.
#[derive(Clone, Copy)]
pub struct PegCell {
    pub peg: Peg,
    /// The colour around the peg.
    pub ground: u8,
    pub has_cursor: bool,
    /// Whether the player keeps this peg for the next guess.
    pub is_held: bool,
}

impl PegCell {
    pub fn new(peg: Peg, ground: u8) -> Self {
        Self { peg, ground, has_cursor: false, is_held: false }
    }

    /// Draws this cell in `area`, whose width is the [`width`] for its height. It can be read
    /// without colour: `[R]` has the cursor, `=R=` is held, and `-R-` is crossed out.
    pub fn draw(self, canvas: &mut Canvas<'_>, rules: Rules, area: Rect) {
        canvas.fill(area, self.ground);
        let (symbol, look) = match self.peg {
            Peg::None if canvas.has_solid_color() => {
                ('•', TextStyle::bold_on(DARK_HOLE, self.ground))
            }
            Peg::None => ('·', TextStyle::bold_on(DARK_HOLE, self.ground)),
            Peg::Hidden => ('?', IVORY),
            Peg::CrossedOut(color) => (rules.symbol(color), TextStyle::bold_on(BLACK, self.ground)),
            Peg::Shown(color) => match Hue::of_peg(rules, color) {
                Some(hue) => (rules.symbol(color), TextStyle::for_tone(Tone::Peg(hue))),
                None => (rules.symbol(color), IVORY),
            },
        };
        if matches!(self.peg, Peg::Hidden | Peg::Shown(_)) {
            draw_shape(canvas, area, look.background, self.ground);
        }

        let text = match (self.has_cursor, self.is_held) {
            _ if matches!(self.peg, Peg::CrossedOut(_)) => format!("-{symbol}-"),
            (false, false) => symbol.to_string(),
            (true, false) => format!("[{symbol}]"),
            (false, true) => format!("={symbol}="),
            (true, true) => format!("[{symbol}="),
        };
        let margin = area.width.saturating_sub(text.width() as u16) / 2;
        canvas.colored_text(area.x + margin, area.y + area.height / 2, &text, look);
    }
}

/// The width of a peg's cell with this `height`. Even the lowest has room for a wide symbol
/// between two marks.
pub fn width(height: u16) -> u16 {
    (2 * height + 1).max(4)
}

/// Draws a disc of the colour `fill` in `area`. Without colour it draws a ring, if there is room.
pub fn draw_shape(canvas: &mut Canvas<'_>, area: Rect, fill: Option<u8>, ground: u8) {
    let Rect { x, y: top, width, height } = area;
    if canvas.has_solid_color() {
        for (y, row) in (top..).zip(disc::rows(width, height, true)) {
            disc::draw_row(canvas, x, y, &row, fill, Some(ground));
        }
    } else if height >= 3 {
        for (y, row) in (top..).zip(0..height.into()) {
            canvas.colored_text(
                x,
                y,
                &disc::ring_row(width, height, row),
                TextStyle::bold_on(BLACK, ground),
            );
        }
    }
}
