//! One round peg, in a cell of any size.

use core_scoring::{Color, Rules};
use play::mastermind::Hue;
use play::text::Tone;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::system::palette::{BLACK, Look};
use crate::tui::disc;
use crate::tui::paint::Canvas;

pub const WOOD: u8 = 94;
pub const LIGHT_WOOD: u8 = 137;
pub const HOLE: u8 = 52;
/// For symbols that are no colours, and for pegs that must not be seen.
const IVORY: Look = Look { foreground: Some(BLACK), background: Some(223), bold: true };

#[derive(Clone, Copy)]
pub enum Peg {
    None,
    Hidden,
    Shown(Color),
}

/// A hole, and what is in it and around it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub peg: Peg,
    pub ground: u8,
    pub has_cursor: bool,
    pub is_held: bool,
}

impl Cell {
    pub fn new(peg: Peg, ground: u8) -> Self {
        Self { peg, ground, has_cursor: false, is_held: false }
    }

    /// Draws it in `place`, which is [`width`] wide. Its letter and marks say all that its colours do.
    pub fn draw(self, canvas: &mut Canvas<'_>, rules: Rules, place: Rect) {
        canvas.fill(place, self.ground);
        let (symbol, look) = match self.peg {
            Peg::None if canvas.has_solid_color() => ('•', Look::on(HOLE, self.ground)),
            Peg::None => ('·', Look::on(HOLE, self.ground)),
            Peg::Hidden => ('?', IVORY),
            Peg::Shown(color) => {
                let look = Hue::of(rules, color).map_or(IVORY, |hue| Look::of(Tone::Peg(hue)));
                (rules.symbol(color), look)
            }
        };
        if !matches!(self.peg, Peg::None) {
            draw_shape(canvas, place, look.background, self.ground);
        }
        let face = match (self.has_cursor, self.is_held) {
            (false, false) => symbol.to_string(),
            (true, false) => format!("[{symbol}]"),
            (false, true) => format!("={symbol}="),
            (true, true) => format!("[{symbol}="),
        };
        let margin = place.width.saturating_sub(Span::raw(&face).width() as u16) / 2;
        canvas.paint(place.x + margin, place.y + place.height / 2, &face, look);
    }
}

pub fn width(height: u16) -> u16 {
    (2 * height + 1).max(4)
}

pub fn draw_shape(canvas: &mut Canvas<'_>, place: Rect, fill: Option<u8>, ground: u8) {
    let Rect { x, y, width, height } = place;
    if canvas.has_solid_color() {
        for (row, y) in disc::rows(width, height, true).iter().zip(y..) {
            disc::paint_row(canvas, x, y, row, fill, Some(ground));
        }
    } else if height >= 3 {
        for (row, y) in (y..y + height).enumerate() {
            canvas.paint(x, y, &disc::ring(width, height, row), Look::on(BLACK, ground));
        }
    }
}
