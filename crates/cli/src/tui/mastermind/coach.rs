//! The coach's hint and review, which both views of Mastermind show.

use core_scoring::Rules;
use play::Request;
use play::mastermind::{Ask, Coach, words};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::shortcut::Shortcut;
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::{self, Scroll};

const WAITING: &str = "Working it out";

/// The lines of the hint if one was asked for, and else a legend of the key pegs.
pub fn hint_or_legend(canvas: &Canvas<'_>, coach: &Coach, rules: Rules) -> Vec<Styled> {
    let [exact, non_exact] =
        if canvas.has_solid_color() { ["Black", "White"] } else { ["●", "○"] };
    match coach.hint() {
        Request::Off => vec![
            Styled::new(Tone::Strong, exact).plain(" is exact: the right place"),
            Styled::new(Tone::Strong, non_exact).plain(" is non-exact: another place"),
        ],
        Request::Waiting => vec![canvas.waiting_line(WAITING)],
        Request::Ready(hint) => words::hint(rules, hint, coach.step()),
    }
}

/// The review, which takes the place of the board while it is open.
#[derive(Default)]
pub struct ReviewPage {
    scroll: Scroll,
}

impl ReviewPage {
    /// How much of the `window` the review takes.
    pub fn size(window: Size, coach: &Coach, rules: Rules) -> Size {
        let rows = coach.review().ready().map_or(0, |review| words::review(rules, review).len());
        list::size_for_rows(window, rows)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, coach: &Coach, rules: Rules) {
        let lines = match coach.review().ready() {
            Some(review) => words::review(rules, review),
            None => vec![canvas.waiting_line(WAITING)],
        };
        let rows = list::TOP..canvas.status_row();
        let hidden_lines = lines.len().saturating_sub(rows.len());
        let skipped = self.scroll.offset_within(hidden_lines);

        canvas.title("Review", "the codes that fitted before and after each guess");
        for (y, line) in rows.zip(lines.into_iter().skip(skipped)) {
            canvas.text(0, y, line);
        }

        let mut footer = Footer::default();
        footer.add_if(hidden_lines > 0, "↑ ↓", "scroll");
        footer.add_exits("back to the game");
        footer.draw(canvas);
    }

    /// Scrolls as `input` says. If it closes the review instead, returns that request for the
    /// coach.
    pub fn handle(&mut self, input: Input<'_>, rules: Rules) -> Option<Ask> {
        let closes = matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter))
            || Shortcut::of(input, rules) == Some(Shortcut::Review);
        if closes {
            self.scroll = Scroll::default();
            return Some(Ask::CloseReview);
        }
        if let Some(rows) = list::movement(input) {
            self.scroll.move_by(rows);
        }
        None
    }
}
