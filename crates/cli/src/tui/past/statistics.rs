//! The player's results.

use play::statistics::{StatisticsSession, words};
use play::{Breakdown, Finished, Job, Session};
use ratatui::layout::Size;

use crate::tui::list::{Scroll, step, tall_enough};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

pub struct StatisticsScreen {
    session: StatisticsSession,
    scroll: Scroll,
}

impl StatisticsScreen {
    pub fn new(session: StatisticsSession) -> Self {
        Self { session, scroll: Scroll::default() }
    }
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let lines = words::report(&self.session);
        let hidden = lines.len().saturating_sub(usize::from(canvas.status_row() - 2));
        canvas.title("Statistics", "of your finished games against the computer");
        canvas.put_all(1, 2, lines.into_iter().skip(self.scroll.up_to(hidden)));
        canvas.keys([(hidden > 0).then_some(("↑ ↓", "scroll"))], Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        self.scroll.by(step(input).unwrap_or(0));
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
