//! Drawing styled text on a canvas: a title, a body, a status line and two rows of keys.

use play::text::{Styled, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::spot::Spot;
use super::wrap::{length, wrapped};
use crate::system::glyphs;
use crate::system::palette::Look;

pub const LEAST: Size = Size::new(80, 24);
/// The status line and the keys.
pub const FOOT_ROWS: u16 = 3;

/// The names of keys, with spaces between them, and what they do.
pub type Key<'a> = (&'a str, &'a str);

/// The mark before an item of a list, and the item's tone.
pub fn pointer(is_selected: bool) -> (char, Tone) {
    if is_selected { ('▶', Tone::Good) } else { (' ', Tone::Plain) }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    color: bool,
    /// Of the running job, if it can tell.
    share: Option<f64>,
    has_long_status: bool,
    /// In the window's coordinates, the topmost last.
    spots: Vec<(Rect, Spot)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, color: bool, share: Option<f64>) -> Self {
        Self { buffer, area, color, share, has_long_status: false, spots: Vec::new() }
    }

    pub fn into_spots(self) -> Vec<(Rect, Spot)> {
        self.spots
    }

    pub fn size(&self) -> Size {
        self.area.as_size()
    }

    /// The row under the body.
    pub fn status_row(&self) -> u16 {
        self.area.height.saturating_sub(FOOT_ROWS)
    }

    /// Whether shapes can be told apart by their colour, which needs block characters to fill.
    pub fn has_solid_color(&self) -> bool {
        self.color && !glyphs::is_ascii_only()
    }

    /// The line that stands for a job, which is busy `doing` something.
    pub fn waiting(&self, doing: &str) -> Styled {
        let share = self.share.map(|share| format!(" {:.0}%", 100.0 * share)).unwrap_or_default();
        Styled::new(Tone::Faint, format_args!("{doing}...{share}"))
    }

    fn style(&self, look: Look) -> Style {
        let color = |index: Option<u8>| index.filter(|_| self.color).map(Color::Indexed);
        let bold = if look.bold { Modifier::BOLD } else { Modifier::empty() };
        Style {
            fg: color(look.foreground),
            bg: color(look.background),
            ..Style::new().add_modifier(bold)
        }
    }

    fn in_window(&self, place: Rect) -> Rect {
        Rect { x: self.area.x + place.x, y: self.area.y + place.y, ..place }.intersection(self.area)
    }

    fn render(&mut self, widget: impl Widget, x: u16, y: u16) {
        widget.render(self.in_window(Rect::new(x, y, self.area.width, 1)), self.buffer);
    }

    /// Makes `place` something that the mouse can point at.
    pub fn spot(&mut self, place: Rect, spot: Spot) {
        self.spots.push((self.in_window(place), spot));
    }

    /// Draws `text` in colours that no tone has.
    pub fn paint(&mut self, x: u16, y: u16, text: &str, look: Look) {
        self.render(Span::styled(glyphs::fitted(text), self.style(look)), x, y);
    }

    /// Gives `place` a background, where there is colour.
    pub fn fill(&mut self, place: Rect, background: u8) {
        let style = self.style(Look { background: Some(background), ..Look::default() });
        self.buffer.set_style(self.in_window(place), style);
    }

    /// Draws one line, cut off at the edge, and gives the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: impl Into<Styled>) -> u16 {
        let span = |(tone, text): &(Tone, String)| {
            Span::styled(glyphs::fitted(text).into_owned(), self.style(Look::of(*tone)))
        };
        let line: Line<'_> = text.into().spans().iter().map(span).collect();
        let end = x.saturating_add(line.width().try_into().unwrap_or(u16::MAX));
        self.render(line, x, y);
        end
    }

    /// [`Canvas::put`], for a text that is a `spot`.
    pub fn button(&mut self, x: u16, y: u16, text: impl Into<Styled>, spot: Spot) -> u16 {
        let end = self.put(x, y, text);
        self.spot(Rect::new(x, y, end - x, 1), spot);
        end
    }

    /// Draws lines downwards from `y`, wrapped at the edge and cut off at the status row. Gives the
    /// row after them.
    pub fn put_all(
        &mut self,
        x: u16,
        y: u16,
        lines: impl IntoIterator<Item = impl Into<Styled>>,
    ) -> u16 {
        self.put_within(
            Rect::new(x, y, self.area.width.saturating_sub(x), self.status_row().saturating_sub(y)),
            lines,
        )
    }

    /// [`Canvas::put_all`], within `place`.
    pub fn put_within(
        &mut self,
        place: Rect,
        lines: impl IntoIterator<Item = impl Into<Styled>>,
    ) -> u16 {
        let rows = lines.into_iter().flat_map(|line| wrapped(&line.into(), place.width.into()));
        let drawn = (place.top()..place.bottom())
            .zip(rows)
            .map(|(y, row)| self.put(place.x, y, row))
            .count();
        place.y + drawn as u16
    }

    pub fn title(&mut self, name: &str, detail: impl std::fmt::Display) {
        self.put(1, 0, Styled::new(Tone::Strong, name).plain(format_args!("  {detail}")));
    }

    /// Takes the place of an earlier one. A long one takes that of the keys too.
    pub fn status(&mut self, text: impl Into<Styled>) {
        let (text, width) = (text.into(), self.area.width.saturating_sub(1));
        self.has_long_status = length(&text) > width.into();
        let place = Rect::new(
            1,
            self.status_row(),
            width,
            if self.has_long_status { FOOT_ROWS } else { 1 },
        );
        let covered = self.in_window(place);
        self.spots.retain(|(spot, _)| !spot.intersects(covered));
        Clear.render(covered, self.buffer);
        self.put_within(place, [text]);
    }

    /// The keys that work now, each with what it does. The last two are the same on every screen.
    pub fn keys<'k>(
        &mut self,
        keys: impl IntoIterator<Item = Option<Key<'k>>>,
        escape: Option<&'k str>,
    ) {
        let leaving = [escape.map(|effect| ("Esc", effect)), Some(("q", "quit"))];
        self.just_keys(keys.into_iter().chain(leaving));
    }

    /// [`Canvas::keys`], for a screen that names the last two itself.
    pub fn just_keys<'k>(&mut self, keys: impl IntoIterator<Item = Option<Key<'k>>>) {
        if self.has_long_status {
            return;
        }
        let (mut x, mut y) = (1, self.status_row() + 1);
        for (names, effect) in keys.into_iter().flatten() {
            if x + (names.chars().count() + 1 + effect.len()) as u16 > self.area.width {
                (x, y) = (1, y + 1);
            }
            debug_assert!(y < self.area.height, "{effect} does not fit");
            for name in names.split(' ') {
                let text = Styled::new(Tone::Strong, format_args!("{name} "));
                x = self.maybe_button(x, y, text, Spot::key_named(name));
            }
            let only_key = names.split(' ').next_back().filter(|_| !names.contains(['←', '↑']));
            x = 3 + self.maybe_button(
                x,
                y,
                Styled::new(Tone::Faint, effect),
                only_key.and_then(Spot::key_named),
            );
        }
    }

    fn maybe_button(&mut self, x: u16, y: u16, text: Styled, spot: Option<Spot>) -> u16 {
        match spot {
            Some(spot) => self.button(x, y, text, spot),
            None => self.put(x, y, text),
        }
    }
}
