//! The area that a view draws on.
//!
//! From the top, it has a title row, the body, a status line, and two rows for the footer.
//! Coordinates count from its top left corner, and anything past its edges is cut off.

use play::text::{Styled, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::target::Target;
use crate::system::glyphs;
use crate::system::palette::TextStyle;
use crate::system::wrap::{display_width, wrap};

/// The smallest window in which every screen can be drawn.
pub const MIN_SIZE: Size = Size::new(80, 24);
/// The rows under the body: the status line and the footer.
pub const BOTTOM_ROWS: u16 = 3;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// The part of the window that this canvas covers.
    area: Rect,
    has_color: bool,
    /// How much of the running job is done, from 0 to 1, if the job can tell.
    progress: Option<f64>,
    has_long_status: bool,
    /// What the mouse can point at, in the window's coordinates. Later ones lie on top.
    targets: Vec<(Rect, Target)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, has_color: bool, progress: Option<f64>) -> Self {
        Self { buffer, area, has_color, progress, has_long_status: false, targets: Vec::new() }
    }

    pub fn into_targets(self) -> Vec<(Rect, Target)> {
        self.targets
    }

    pub fn size(&self) -> Size {
        self.area.as_size()
    }

    /// The row of the status line, which is the first one under the body.
    pub fn status_row(&self) -> u16 {
        self.area.height.saturating_sub(BOTTOM_ROWS)
    }

    /// Whether the status is too long for one row, and so covers the footer's rows too.
    pub fn has_long_status(&self) -> bool {
        self.has_long_status
    }

    /// Whether shapes can be filled with colour. That needs block characters as well.
    pub fn has_solid_color(&self) -> bool {
        self.has_color && !glyphs::is_ascii_only()
    }

    /// The line that says which `work` the running job is doing, with its progress if that is
    /// known.
    pub fn waiting_line(&self, work: &str) -> Styled {
        let text = match self.progress {
            Some(share) => format!("{work}... {:.0}%", 100.0 * share),
            None => format!("{work}..."),
        };
        Styled::new(Tone::Faint, text)
    }

    /// Makes `area` something that the mouse can point at.
    pub fn add_target(&mut self, area: Rect, target: Target) {
        self.targets.push((self.in_window(area), target));
    }

    /// Gives `area` a `background`, if there is colour.
    pub fn fill(&mut self, area: Rect, background: u8) {
        let style = self.style(TextStyle { background: Some(background), ..TextStyle::default() });
        self.buffer.set_style(self.in_window(area), style);
    }

    /// Draws `text` in the colours of `look`, for colours that no [`Tone`] has.
    pub fn colored_text(&mut self, x: u16, y: u16, text: &str, look: TextStyle) {
        self.render(Span::styled(glyphs::fit_to_terminal(text), self.style(look)), x, y);
    }

    /// Draws one line of `text`, and returns the column after it.
    pub fn text(&mut self, x: u16, y: u16, text: impl Into<Styled>) -> u16 {
        let mut line = Line::default();
        for (tone, piece) in text.into().spans() {
            let piece = glyphs::fit_to_terminal(piece).into_owned();
            line.push_span(Span::styled(piece, self.style(TextStyle::for_tone(*tone))));
        }
        let width = u16::try_from(line.width()).unwrap_or(u16::MAX);
        self.render(line, x, y);
        x.saturating_add(width)
    }

    /// Draws one line of `text` that can be clicked, and returns the column after it.
    pub fn button(&mut self, x: u16, y: u16, text: impl Into<Styled>, target: Target) -> u16 {
        let end = self.text(x, y, text);
        self.add_target(Rect::new(x, y, end - x, 1), target);
        end
    }

    /// Draws `paragraphs` downwards from row `y`, and returns the row after them. They wrap at the
    /// right edge, and are cut off at the end of the body.
    pub fn paragraphs(
        &mut self,
        x: u16,
        y: u16,
        paragraphs: impl IntoIterator<Item = impl Into<Styled>>,
    ) -> u16 {
        let width = self.area.width.saturating_sub(x);
        let height = self.status_row().saturating_sub(y);
        self.paragraphs_in(Rect::new(x, y, width, height), paragraphs)
    }

    /// Draws `paragraphs` within `area`, and returns the row after them.
    pub fn paragraphs_in(
        &mut self,
        area: Rect,
        paragraphs: impl IntoIterator<Item = impl Into<Styled>>,
    ) -> u16 {
        let rows = paragraphs.into_iter().flat_map(|text| wrap(&text.into(), area.width.into()));
        let mut y = area.top();
        for row in rows.take(area.height.into()) {
            self.text(area.x, y, row);
            y += 1;
        }
        y
    }

    /// Draws the title row: the screen's `name`, and a `detail` beside it.
    pub fn title(&mut self, name: &str, detail: impl std::fmt::Display) {
        self.text(1, 0, Styled::new(Tone::Strong, name).plain(format_args!("  {detail}")));
    }

    /// Draws the status line, over any earlier one. A long text covers the footer too.
    pub fn status(&mut self, text: impl Into<Styled>) {
        let text = text.into();
        let width = self.area.width.saturating_sub(1);
        self.has_long_status = display_width(&text) > width.into();
        let height = if self.has_long_status { BOTTOM_ROWS } else { 1 };
        let area = Rect::new(1, self.status_row(), width, height);

        let covered = self.in_window(area);
        self.targets.retain(|(target_area, _)| !target_area.intersects(covered));
        Clear.render(covered, self.buffer);
        self.paragraphs_in(area, [text]);
    }

    fn style(&self, look: TextStyle) -> Style {
        let mut style = Style::new();
        if look.bold {
            style = style.add_modifier(Modifier::BOLD);
        }
        if self.has_color {
            style.fg = look.foreground.map(Color::Indexed);
            style.bg = look.background.map(Color::Indexed);
        }
        style
    }

    /// `area` in the window's coordinates, cut off at the edges of this canvas.
    fn in_window(&self, area: Rect) -> Rect {
        Rect { x: self.area.x + area.x, y: self.area.y + area.y, ..area }.intersection(self.area)
    }

    fn render(&mut self, widget: impl Widget, x: u16, y: u16) {
        widget.render(self.in_window(Rect::new(x, y, self.area.width, 1)), self.buffer);
    }
}
