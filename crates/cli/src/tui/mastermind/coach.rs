//! The hint and the review, on both Mastermind screens.

use core_scoring::Rules;
use play::Request;
use play::mastermind::{Ask, Coach, words};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::keys::Shortcut;
use crate::tui::list::{self, Scroll};
use crate::tui::paint::Canvas;
use crate::tui::screen::Input;

const TOP: u16 = 2;
const WAITING: &str = "Working it out";

/// The hint if one was asked for, and else what the key pegs mean.
pub fn advice(canvas: &Canvas<'_>, coach: &Coach, rules: Rules) -> Vec<Styled> {
    let [exact, non_exact] =
        if canvas.has_solid_color() { ["Black", "White"] } else { ["●", "○"] };
    match coach.hint() {
        Request::Off => vec![
            Styled::new(Tone::Strong, exact).plain(" is exact: the right place"),
            Styled::new(Tone::Strong, non_exact).plain(" is non-exact: another place"),
        ],
        Request::Waiting => vec![canvas.waiting(WAITING)],
        Request::Ready(hint) => words::hint(rules, hint, coach.step()),
    }
}

#[derive(Default)]
pub struct ReviewView {
    scroll: Scroll,
}

impl ReviewView {
    pub fn size(window: Size, coach: &Coach, rules: Rules) -> Size {
        list::tall_enough(window, review_lines(coach, rules).unwrap_or_default().len())
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, coach: &Coach, rules: Rules) {
        canvas.title("Review", "the codes that fitted before and after each guess");
        let lines = review_lines(coach, rules).unwrap_or_else(|| vec![canvas.waiting(WAITING)]);
        let (rows, hidden) = (
            TOP..canvas.status_row(),
            lines.len().saturating_sub((canvas.status_row() - TOP).into()),
        );
        for (y, line) in rows.zip(lines.into_iter().skip(self.scroll.up_to(hidden))) {
            canvas.put(0, y, line);
        }
        canvas.keys([(hidden > 0).then_some(("↑ ↓", "scroll"))], Some("back to the game"));
    }

    /// What to ask of the coach, if `input` closes the review.
    pub fn handle(&mut self, input: Input<'_>, rules: Rules) -> Option<Ask> {
        if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter))
            || Shortcut::of(input, rules) == Some(Shortcut::Review)
        {
            *self = Self::default();
            return Some(Ask::CloseReview);
        }
        self.scroll.by(list::step(input).unwrap_or(0));
        None
    }
}

fn review_lines(coach: &Coach, rules: Rules) -> Option<Vec<Styled>> {
    coach.review().ready().map(|review| words::review(rules, review))
}
