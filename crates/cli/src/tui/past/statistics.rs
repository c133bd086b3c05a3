//! The player's results.

use play::statistics::{StatisticsSession, words};
use play::{Breakdown, Finished, Job, Session};
use ratatui::layout::Size;

use super::list::{step, tall_enough};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

pub struct StatisticsScreen {
    session: StatisticsSession,
    scroll: usize,
    /// The lines that did not fit into the latest frame.
    hidden: std::cell::Cell<usize>,
}

impl StatisticsScreen {
    pub fn new(session: StatisticsSession) -> Self {
        Self { session, scroll: 0, hidden: 0.into() }
    }
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let lines = words::report(&self.session);
        self.hidden.set(lines.len().saturating_sub(usize::from(canvas.status_row() - 2)));
        canvas.title("Statistics", "of your finished games against the computer");
        canvas.put_all(1, 2, lines.into_iter().skip(self.scroll.min(self.hidden.get())));
        canvas.keys([(self.hidden.get() > 0).then_some(("↑ ↓", "scroll"))], Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        self.scroll =
            self.scroll.saturating_add_signed(step(input).unwrap_or(0)).min(self.hidden.get());
        Action::of(input)
    }

    fn size(&self, window: Size) -> Size {
        tall_enough(window, words::report(&self.session).len())
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn is_a_view(&self) -> bool {
        true
    }
}
