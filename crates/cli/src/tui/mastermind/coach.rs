//! The hint and the review, on both Mastermind screens.

use core_scoring::Rules;
use play::Request;
use play::mastermind::{Ask, Coach, words};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use crate::tui::paint::{BODY_ROWS, Canvas};
use crate::tui::screen::Input;

const REVIEW_ROWS: usize = BODY_ROWS - 1;
const WAITING: &str = "Working it out";

pub fn toggle_hint(coach: &Coach) -> Ask {
    if coach.hint().is_on() { Ask::CloseHint } else { Ask::Hint }
}

/// The hint if one was asked for, and else what the feedback's marks mean.
pub fn advice(canvas: &Canvas<'_>, coach: &Coach, rules: Rules) -> Vec<Styled> {
    match coach.hint() {
        Request::Off => vec![
            Styled::new(Tone::Good, "●").plain(" exact: the right place"),
            Styled::new(Tone::Fair, "○").plain(" non-exact: another place"),
        ],
        Request::Waiting => vec![canvas.waiting(WAITING)],
        Request::Ready(hint) => words::hint(rules, hint),
    }
}

/// How far the review is scrolled.
#[derive(Default)]
pub struct ReviewView {
    scroll: usize,
}

impl ReviewView {
    pub fn draw(&self, canvas: &mut Canvas<'_>, coach: &Coach, rules: Rules) {
        canvas.title("Review", "the codes that fitted before and after each guess");
        let lines = review_lines(coach, rules).unwrap_or_else(|| vec![canvas.waiting(WAITING)]);
        let scrolls = lines.len() > REVIEW_ROWS;
        for (y, line) in (2..).zip(lines.into_iter().skip(self.scroll).take(REVIEW_ROWS)) {
            canvas.put(0, y, line);
        }
        canvas.keys([scrolls.then_some(("↑ ↓", "scroll"))], Some("back to the game"));
    }

    /// What to ask of the coach, if `input` closes the review.
    pub fn handle(&mut self, input: Input<'_>, coach: &Coach, rules: Rules) -> Option<Ask> {
        use KeyCode::{Char, Down, Enter, Esc, Up};
        let hidden_rows =
            review_lines(coach, rules).unwrap_or_default().len().saturating_sub(REVIEW_ROWS);
        match input {
            Input::Key(Esc | Enter | Char('v')) => {
                self.scroll = 0;
                return Some(Ask::CloseReview);
            }
            Input::Key(Up | Char('k')) | Input::Scroll(..0) => {
                self.scroll = self.scroll.saturating_sub(1)
            }
            Input::Key(Down | Char('j')) | Input::Scroll(_) => {
                self.scroll = (self.scroll + 1).min(hidden_rows)
            }
            _ => {}
        }
        None
    }
}

fn review_lines(coach: &Coach, rules: Rules) -> Option<Vec<Styled>> {
    coach.review().ready().map(|review| words::review(rules, review))
}
