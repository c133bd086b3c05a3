//! Fills the panel from the top down, with text, the hidden code and the colours to choose from.

use core_scoring::{Code, Color, Rules};
use play::text::{Styled, Tone};
use ratatui::layout::Rect;

use super::peg::{self, Peg, PegCell, WOOD};
use super::shortcut::number_key;
use crate::tui::canvas::Canvas;
use crate::tui::target::{Target, key_named};

/// The part of the panel that is still free. Each thing that is drawn moves its top down.
pub struct PanelWriter {
    rules: Rules,
    left: u16,
    top: u16,
    max_peg_height: u16,
}

/// How a number of pegs is arranged in rows.
struct Arrangement {
    peg_height: u16,
    pegs_per_row: usize,
}

impl PanelWriter {
    /// An empty panel that starts at the column `left`, under the title.
    pub fn new(rules: Rules, left: u16, max_peg_height: u16) -> Self {
        Self { rules, left, top: 1, max_peg_height }
    }

    pub fn write(&mut self, canvas: &mut Canvas<'_>, paragraphs: impl IntoIterator<Item = Styled>) {
        self.top = canvas.paragraphs(self.left, self.top, paragraphs);
    }

    pub fn skip_row(&mut self) {
        self.top += 1;
    }

    /// Draws the code, which is hidden unless it has been `revealed`.
    pub fn draw_code(&mut self, canvas: &mut Canvas<'_>, revealed: Option<Code>) {
        let pegs: Vec<Peg> = match revealed {
            Some(code) => code.pegs().iter().copied().map(Peg::Shown).collect(),
            None => vec![Peg::Hidden; self.rules.pegs()],
        };
        let Arrangement { peg_height, pegs_per_row } = self.arrange(canvas, pegs.len(), 1);
        for row in pegs.chunks(pegs_per_row) {
            for (column, &peg) in row.iter().enumerate() {
                PegCell::new(peg, WOOD).draw(canvas, self.rules, self.cell(column, peg_height));
            }
            self.top += peg_height;
        }
        self.skip_row();
    }

    /// Draws each colour as a button, with its number key under it. One that is `crossed_out` is
    /// drawn as an empty hole with its symbol.
    pub fn draw_colors(&mut self, canvas: &mut Canvas<'_>, crossed_out: &[Color]) {
        let colors = self.rules.colors();
        let Arrangement { peg_height, pegs_per_row } = self.arrange(canvas, colors.len(), 2);
        for row in colors.chunks(pegs_per_row) {
            for (column, &color) in row.iter().enumerate() {
                let area = self.cell(column, peg_height);
                let peg = if crossed_out.contains(&color) {
                    Peg::CrossedOut(color)
                } else {
                    Peg::Shown(color)
                };
                PegCell::new(peg, WOOD).draw(canvas, self.rules, area);
                canvas.add_target(area, Target::Color(color));
                if let Some(number) = number_key(self.rules, color) {
                    let number = Styled::new(Tone::Faint, number);
                    canvas.text(area.x + area.width / 2, area.bottom(), number);
                }
            }
            self.top += peg_height;
            if number_key(self.rules, row[0]).is_some() {
                self.skip_row();
            }
        }
    }

    /// Draws the names of `keys` and their effects as buttons, as far as there is room.
    pub fn draw_keys(&mut self, canvas: &mut Canvas<'_>, keys: &[(String, &str)]) {
        const KEY_WIDTH: u16 = 15;
        let keys_per_row = (canvas.size().width.saturating_sub(self.left) / KEY_WIDTH).max(1);
        let rows = keys.chunks(keys_per_row.into());
        if usize::from(self.top) + rows.len() < canvas.status_row().into() {
            self.skip_row();
        }
        for (y, row) in (self.top..canvas.status_row()).zip(rows) {
            for (x, (name, effect)) in (self.left..).step_by(KEY_WIDTH.into()).zip(row) {
                let text = Styled::new(Tone::Strong, name).plain(" ").with(Tone::Faint, effect);
                if let Some(key) = key_named(name) {
                    canvas.button(x, y, text, Target::Key(key));
                }
            }
            self.top = y + 1;
        }
    }

    /// Finds the tallest pegs of which `count` fit in `max_rows` rows, and spreads them evenly over
    /// the rows that they need.
    fn arrange(&self, canvas: &Canvas<'_>, count: usize, max_rows: usize) -> Arrangement {
        let width = canvas.size().width.saturating_sub(self.left);
        let fitting_in_a_row = |height: u16| usize::from(width / peg::width(height)).max(1);
        let peg_height = (1..=self.max_peg_height)
            .rfind(|&height| fitting_in_a_row(height) * max_rows >= count)
            .unwrap_or(1);
        let rows = count.div_ceil(fitting_in_a_row(peg_height));
        Arrangement { peg_height, pegs_per_row: count.div_ceil(rows) }
    }

    fn cell(&self, column: usize, height: u16) -> Rect {
        let width = peg::width(height);
        Rect::new(self.left + column as u16 * width, self.top, width, height)
    }
}
