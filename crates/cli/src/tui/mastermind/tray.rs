//! The pegs in the panel: the code under its shield, and the colours to choose from.

use core_scoring::{Code, Rules};
use play::mastermind::words;
use play::text::{Styled, Tone};
use ratatui::layout::Rect;

use super::keys::number_key;
use super::peg::{self, Cell, Peg, WOOD};
use crate::tui::paint::Canvas;
use crate::tui::spot::Spot;

/// The part of the panel that is still free.
pub struct Tray {
    pub rules: Rules,
    pub left: u16,
    pub top: u16,
    /// The most that a peg may take.
    pub peg_height: u16,
}

impl Tray {
    fn width(&self, canvas: &Canvas<'_>) -> u16 {
        canvas.size().width.saturating_sub(self.left)
    }

    /// The tallest pegs of which `count` fit in `rows` rows, and how many of them fit in one.
    fn fit(&self, canvas: &Canvas<'_>, count: usize, rows: u16) -> (u16, usize) {
        let across = |height| (self.width(canvas) / peg::width(height)).max(1);
        let fits = |&height: &u16| usize::from(across(height) * rows) >= count;
        let height = (1..=self.peg_height).rev().find(fits).unwrap_or(1);
        (height, count.div_ceil(count.div_ceil(across(height).into())))
    }

    fn cell(&self, column: usize, height: u16) -> Rect {
        Rect::new(
            self.left + column as u16 * peg::width(height),
            self.top,
            peg::width(height),
            height,
        )
    }

    pub fn write(&mut self, canvas: &mut Canvas<'_>, lines: impl IntoIterator<Item = Styled>) {
        self.top = canvas.put_all(self.left, self.top, lines);
    }

    pub fn draw_code(&mut self, canvas: &mut Canvas<'_>, revealed: Option<Code>) {
        let (height, across) = self.fit(canvas, self.rules.pegs(), 1);
        let peg =
            |place: usize| revealed.map_or(Peg::Hidden, |code| Peg::Shown(code.pegs()[place]));
        let pegs: Vec<_> = (0..self.rules.pegs()).map(peg).collect();
        for row in pegs.chunks(across) {
            for (column, &peg) in row.iter().enumerate() {
                Cell::new(peg, WOOD).draw(canvas, self.rules, self.cell(column, height));
            }
            self.top += height;
        }
        self.top += 1;
    }

    /// Each colour is a button, with its number key under it.
    pub fn draw_colors(&mut self, canvas: &mut Canvas<'_>) {
        let (height, across) = self.fit(canvas, self.rules.colors().len(), 2);
        for row in self.rules.colors().chunks(across) {
            let mut has_numbers = false;
            for (column, &color) in row.iter().enumerate() {
                let place = self.cell(column, height);
                Cell::new(Peg::Shown(color), WOOD).draw(canvas, self.rules, place);
                canvas.spot(place, Spot::Color(color));
                if let Some(number) = number_key(self.rules, color) {
                    canvas.put(
                        place.x + place.width / 2,
                        place.bottom(),
                        Styled::new(Tone::Faint, number),
                    );
                    has_numbers = true;
                }
            }
            self.top += height + u16::from(has_numbers);
        }
    }

    /// The names of the player's own colours, if they have any.
    pub fn draw_legend(&mut self, canvas: &mut Canvas<'_>) {
        self.write(canvas, words::legend(self.rules));
    }
}
