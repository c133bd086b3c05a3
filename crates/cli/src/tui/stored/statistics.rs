//! The player's results, as a report that scrolls.

use play::app::{OpenSession, View};
use play::statistics::{StatisticsSession, words};
use play::stored::Memory;
use ratatui::layout::Size;

use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::{self, Scroll};
use crate::tui::view::{Response, ScreenView, session_accessors};

pub struct StatisticsView {
    session: OpenSession<StatisticsSession>,
    scroll: Scroll,
}

impl StatisticsView {
    pub fn new(session: OpenSession<StatisticsSession>) -> Self {
        Self { session, scroll: Scroll::default() }
    }
}

impl View for StatisticsView {
    session_accessors!();
}

impl ScreenView for StatisticsView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let lines = words::report(&self.session);
        let room = usize::from(canvas.status_row() - list::TOP);
        let hidden_lines = lines.len().saturating_sub(room);
        let skipped = self.scroll.offset_within(hidden_lines);

        canvas.title("Statistics", "of your finished games against the computer");
        canvas.paragraphs(1, list::TOP, lines.into_iter().skip(skipped));

        let mut footer = Footer::default();
        footer.add_if(hidden_lines > 0, "↑ ↓", "scroll");
        footer.add_exits("menu");
        footer.draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        if let Some(rows) = list::movement(input) {
            self.scroll.move_by(rows);
        }
        Response::default_for(input)
    }

    fn size(&self, window: Size) -> Size {
        list::size_for_rows(window, words::report(&self.session).len())
    }
}
