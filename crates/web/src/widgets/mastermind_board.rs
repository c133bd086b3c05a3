//! The Mastermind board, which the style sheets call the rack.
//!
//! Each row has holes for the pegs of a guess. Beside them are the small key pegs that give its
//! feedback: a black one for each exact peg, and a white one for each non-exact peg.

use core_scoring::{Code, Color, Feedback, History, Rules};
use maud::{Markup, html};
use play::mastermind::{Hue, words};
use play::text::Tone;

use super::layout::DrawnBoard;
use crate::ui::{styled, tone_class};

/// The most rows that are drawn before they are played. A longer game adds a row for each guess.
const MAX_ROWS_IN_ADVANCE: usize = 12;
/// How [`words::key_pegs`] writes an exact peg.
const EXACT_MARK: char = '●';
/// How [`words::key_pegs`] writes a non-exact peg.
const NON_EXACT_MARK: char = '○';

/// A Mastermind board that is ready to be drawn.
pub struct MastermindBoard<'a> {
    /// The guesses so far, with their feedback.
    pub history: &'a History,
    /// The holes of the secret code, if the board has a row for it.
    pub secret_holes: Option<Markup>,
    /// The row that is being played, if any.
    pub current_row: Option<CurrentRow>,
    /// Whether the key pegs of the latest guess are explained under it, for a first game.
    pub explains_key_pegs: bool,
    /// Gets the index of a played row and its key pegs, and returns what to draw in their place.
    pub wrap_key_pegs: &'a dyn Fn(usize, Markup) -> Markup,
}

/// The contents of the row that is being played.
pub struct CurrentRow {
    pub holes: Markup,
    pub key_pegs: Markup,
}

impl MastermindBoard<'_> {
    /// Draws the secret code, the played rows, the current row and the empty rows, from the top.
    pub fn draw(self) -> DrawnBoard {
        let rules = self.history.rules();
        let clues = self.history.clues();
        let used_rows = clues.len() + usize::from(self.current_row.is_some());
        let rows_in_advance = rules.guesses().min(MAX_ROWS_IN_ADVANCE);

        // The style sheet sizes the pegs so that this many rows and columns fit the window.
        let rows_to_fit = rows_in_advance.max(used_rows).min(MAX_ROWS_IN_ADVANCE)
            + usize::from(self.secret_holes.is_some());
        let key_columns = rules.pegs().div_ceil(2);
        let style = format!("--pegs:{};--keys:{key_columns};--rows:{rows_to_fit}", rules.pegs());

        let markup = html! {
            div.rack style=(style) {
                @if let Some(holes) = self.secret_holes {
                    div.row.secret { span.index {} span.holes { (holes) } span.keys {} }
                }
                // The list takes the focus, so that the keyboard can scroll a long one.
                ol aria-label="The guesses" tabindex="0" {
                    @for (index, clue) in clues.iter().enumerate() {
                        @let is_latest = index + 1 == clues.len();
                        li.row data-follow[is_latest] {
                            span.index { (index + 1) }
                            span.holes { (code(rules, &clue.guess)) }
                            ((self.wrap_key_pegs)(index, key_pegs(rules, Some(clue.feedback))))
                        }
                    }
                    @if let Some(clue) = clues.last().filter(|_| self.explains_key_pegs) {
                        li.callout { (feedback_meaning(clue.feedback)) }
                    }
                    @if let Some(row) = self.current_row {
                        li.row.current data-follow {
                            span.index { (used_rows) }
                            span.holes data-arrows { (row.holes) }
                            (row.key_pegs)
                        }
                    }
                    @for index in used_rows..rows_in_advance { (unplayed_row(rules, index)) }
                }
            }
        };
        // The numbers and the key pegs take about as much room as three more pegs.
        DrawnBoard { markup, aspect: rows_to_fit as f32 / (rules.pegs() + 3) as f32 }
    }
}

/// Says what the key pegs of `feedback` tell.
fn feedback_meaning(feedback: Feedback) -> Markup {
    let [exact, non_exact] = words::feedback_meaning(feedback);
    html! {
        p.legend { span.key.exact {} " " (exact) }
        p.legend { span.key.near {} " " (non_exact) }
    }
}

fn unplayed_row(rules: Rules, index: usize) -> Markup {
    html! {
        li.row.unplayed aria-hidden="true" {
            span.index { (index + 1) }
            span.holes { @for _ in 0..rules.pegs() { span.hole {} } }
            (key_pegs(rules, None))
        }
    }
}

/// What a screen reader calls `color`: its name if it has one, and else its symbol.
pub fn color_name(rules: Rules, color: Color) -> String {
    match rules.name(color) {
        Some(name) => name.into(),
        None => rules.symbol(color).into(),
    }
}

/// One peg, with its symbol on it.
pub fn peg(rules: Rules, color: Color) -> Markup {
    let hue_class = match Hue::of_peg(rules, color) {
        Some(hue) => tone_class(Tone::Peg(hue)),
        None => "unnamed".into(),
    };
    html! {
        span class={ "peg " (hue_class) } role="img" aria-label=(color_name(rules, color)) {
            (rules.symbol(color))
        }
    }
}

/// The pegs of `code`, each in its hole.
pub fn code(rules: Rules, code: &Code) -> Markup {
    html! { @for &color in code.pegs() { span.hole { (peg(rules, color)) } } }
}

/// The key pegs that show `feedback`, or only their holes if there is none.
pub fn key_pegs(rules: Rules, feedback: Option<Feedback>) -> Markup {
    let marks: Vec<char> = match feedback {
        Some(feedback) => words::key_pegs(rules, feedback).collect(),
        None => Vec::new(),
    };
    let role = feedback.is_some().then_some("img");
    html! {
        span.keys role=[role] aria-label=[feedback] {
            @for place in 0..rules.pegs() {
                @let mark = marks.get(place).copied();
                span.key.exact[mark == Some(EXACT_MARK)].near[mark == Some(NON_EXACT_MARK)] {}
            }
        }
    }
}

/// Says what the key pegs mean, what the player's own symbols stand for, and what hard mode is.
pub fn legend(rules: Rules) -> Markup {
    html! {
        p.legend { span.key.exact {} " Exact: the right colour in the right place" }
        p.legend { span.key.near {} " Non-exact: the right colour in another place" }
        @if let Some(names) = words::legend(rules) { p { (styled(&names)) } }
        @if rules.is_hard() { p { (words::HARD_MODE) } }
    }
}
