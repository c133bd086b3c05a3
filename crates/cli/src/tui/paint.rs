//! Drawing styled text on a fixed canvas of 80 by 24 cells.

use play::text::{Styled, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::system::glyphs;
use crate::system::palette::Look;

pub const WIDTH: u16 = 80;
pub const HEIGHT: u16 = 24;
/// Row 0 is the title, and the two rows under the status are the keys.
const STATUS_ROW: u16 = 21;
/// The rows between the title and the status.
pub const BODY_ROWS: usize = STATUS_ROW as usize - 1;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    color: bool,
    /// Of the running job, if it can tell.
    share: Option<f64>,
    has_long_status: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, color: bool, share: Option<f64>) -> Self {
        Self { buffer, area, color, share, has_long_status: false }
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

    fn render(&mut self, widget: impl Widget, place: Rect) {
        let place = Rect { x: self.area.x + place.x, y: self.area.y + place.y, ..place };
        widget.render(place.intersection(self.area), self.buffer);
    }

    fn line(&self, text: &Styled) -> Line<'static> {
        text.spans()
            .iter()
            .map(|(tone, text)| {
                Span::styled(glyphs::fitted(text).into_owned(), self.style(Look::of(*tone)))
            })
            .collect()
    }

    /// Draws `text` in colours that no tone has.
    pub fn paint(&mut self, x: u16, y: u16, text: &str, look: Look) {
        self.render(
            Span::styled(glyphs::fitted(text), self.style(look)),
            Rect::new(x, y, WIDTH, 1),
        );
    }

    /// Draws one line, cut off at the edge.
    pub fn put(&mut self, x: u16, y: u16, text: impl Into<Styled>) {
        self.render(self.line(&text.into()), Rect::new(x, y, WIDTH, 1));
    }

    /// Draws lines downwards from `y`, wrapped at the edge and cut off at the status row.
    pub fn put_all(&mut self, x: u16, y: u16, lines: impl IntoIterator<Item = impl Into<Styled>>) {
        let lines: Vec<_> = lines.into_iter().map(|line| self.line(&line.into())).collect();
        let place =
            Rect::new(x, y, self.area.width.saturating_sub(x), STATUS_ROW.saturating_sub(y));
        self.render(Paragraph::new(lines).wrap(Wrap { trim: false }), place);
    }

    pub fn title(&mut self, name: &str, detail: impl std::fmt::Display) {
        self.put(1, 0, Styled::new(Tone::Strong, name).plain(format_args!("  {detail}")));
    }

    /// A long one takes the place of the keys too.
    pub fn status(&mut self, text: impl Into<Styled>) {
        let line = self.line(&text.into());
        self.has_long_status = line.width() >= WIDTH.into();
        let place = Rect::new(1, STATUS_ROW, WIDTH - 1, HEIGHT - STATUS_ROW);
        self.render(Paragraph::new(line).wrap(Wrap { trim: false }), place);
    }

    /// Two rows of keys, each with what it does.
    pub fn keys(&mut self, rows: [&[(&str, &str)]; 2]) {
        if self.has_long_status {
            return;
        }
        for (y, row) in (STATUS_ROW + 1..).zip(rows) {
            let add = |line: Styled, (key, effect): &(&str, &str)| {
                line.with(Tone::Strong, key).with(Tone::Faint, format_args!(" {effect}   "))
            };
            self.put(1, y, row.iter().fold(Styled::default(), add));
        }
    }
}
