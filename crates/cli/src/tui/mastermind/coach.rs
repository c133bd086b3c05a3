//! The coach's hint and pages, which both views of Mastermind show.

use core_scoring::Rules;
use play::Request;
use play::mastermind::{Ask, Coach, words};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::shortcut::Shortcut;
use crate::system::wrap::wrap;
use crate::tui::canvas::{Canvas, MIN_SIZE};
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

/// The coach's open page, which takes the place of the board.
#[derive(Default)]
pub struct CoachPage {
    scroll: Scroll,
}

impl CoachPage {
    /// How much of the `window` the page takes.
    pub fn size(window: Size, coach: &Coach, rules: Rules) -> Size {
        list::size_for_rows(window, page_rows(coach, rules).map_or(0, |rows| rows.len()))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, coach: &Coach, rules: Rules) {
        let Some(page) = coach.page() else { return };
        let mut lines =
            page_rows(coach, rules).unwrap_or_else(|| vec![canvas.waiting_line(WAITING)]);

        // The lines that end a review are its verdict, so they stay in view while the rest scrolls.
        let verdict = coach.review().ready().map(|review| words::skill_and_luck(review));
        let verdict = verdict.unwrap_or_default();
        lines.truncate(lines.len() - verdict.len());
        let verdict_top = canvas.status_row() + 1 - verdict.len().max(1) as u16;
        for (y, line) in (verdict_top..).zip(verdict) {
            canvas.text(1, y, line);
        }

        let rows = list::TOP..verdict_top;
        let hidden_lines = lines.len().saturating_sub(rows.len());
        let skipped = self.scroll.offset_within(hidden_lines);
        canvas.title(page.title(), words::rules_summary(rules));
        for (y, line) in rows.zip(lines.into_iter().skip(skipped)) {
            canvas.text(1, y, line);
        }

        let mut footer = Footer::default();
        footer.add_if(hidden_lines > 0, "↑ ↓", "scroll");
        footer.add_exits("back to the game");
        footer.draw(canvas);
    }

    /// Scrolls as `input` says. If it closes the page instead, returns that request for the coach.
    pub fn handle(&mut self, input: Input<'_>, rules: Rules) -> Option<Ask> {
        let opens_a_page = matches!(
            Shortcut::of(input, rules),
            Some(Shortcut::Review | Shortcut::ListCodes | Shortcut::Explain)
        );
        if opens_a_page || matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter)) {
            self.scroll = Scroll::default();
            return Some(Ask::ClosePage);
        }
        if let Some(rows) = list::movement(input) {
            self.scroll.move_by(rows);
        }
        None
    }
}

/// The open page in rows that fit the smallest window, if it is ready.
fn page_rows(coach: &Coach, rules: Rules) -> Option<Vec<Styled>> {
    let width = usize::from(MIN_SIZE.width) - 1;
    Some(words::page(rules, coach)?.iter().flat_map(|line| wrap(line, width)).collect())
}
