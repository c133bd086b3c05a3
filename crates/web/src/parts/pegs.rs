//! The Mastermind board.

use core_scoring::{Code, Color, Feedback, History, Rules};
use maud::{Markup, html};
use play::mastermind::{Hue, words};
use play::text::Tone;

use crate::ui::class;

/// Up to this many, all rows are drawn before they are played.
const EMPTY_ROWS: usize = 12;

pub fn name(rules: Rules, color: Color) -> String {
    rules.name(color).map_or_else(|| rules.symbol(color).into(), String::from)
}

pub fn peg(rules: Rules, color: Color) -> Markup {
    let hue = Hue::of(rules, color).map_or("unnamed".into(), |hue| class(Tone::Peg(hue)));
    html! { span class={ "peg " (hue) } role="img" aria-label=(name(rules, color)) { (rules.symbol(color)) } }
}

pub fn code(rules: Rules, code: &Code) -> Markup {
    html! { @for &color in code.pegs() { span.hole { (peg(rules, color)) } } }
}

pub fn empty_holes(rules: Rules) -> Markup {
    html! { @for _ in 0..rules.pegs() { span.hole {} } }
}

pub fn keys(rules: Rules, feedback: Option<Feedback>) -> Markup {
    let marks: Vec<_> =
        feedback.into_iter().flat_map(|feedback| words::key_pegs(rules, feedback)).collect();
    html! {
        span.keys role=[feedback.map(|_| "img")] aria-label=[feedback] {
            @for place in 0..rules.pegs() {
                span.key.exact[marks.get(place) == Some(&'●')].near[marks.get(place) == Some(&'○')] {}
            }
        }
    }
}

/// What the key pegs mean.
pub fn legend() -> Markup {
    html! {
        p.legend { span.key.exact {} " Exact: the right colour in the right place" }
        p.legend { span.key.near {} " Non-exact: the right colour in another place" }
    }
}

pub struct Rows<'a> {
    pub history: &'a History,
    /// What stands over the rows.
    pub top: Option<Markup>,
    /// The holes and the key pegs of the row that is being played.
    pub current: Option<(Markup, Markup)>,
    /// What stands at the end of the clue with this index, given its key pegs.
    pub end_of_clue: &'a dyn Fn(usize, Markup) -> Markup,
}

impl Rows<'_> {
    pub fn view(self) -> Markup {
        let (rules, clues) = (self.history.rules(), self.history.clues());
        let filled = clues.len() + usize::from(self.current.is_some());
        let count = rules.guesses().min(EMPTY_ROWS).max(filled);
        let style = format!(
            "--pegs:{};--keys:{};--rows:{}",
            rules.pegs(),
            rules.pegs().div_ceil(2),
            count.min(EMPTY_ROWS)
        );
        html! {
            div.rack style=(style) {
                @if let Some(top) = self.top { div.row.secret { span.index {} span.holes { (top) } span.keys {} } }
                ol aria-label="The guesses" {
                    @for (index, clue) in clues.iter().enumerate() {
                        li.row {
                            span.index { (index + 1) }
                            span.holes { (code(rules, &clue.guess)) }
                            ((self.end_of_clue)(index, keys(rules, Some(clue.feedback))))
                        }
                    }
                    @if let Some((holes, keys)) = self.current {
                        li.row.current data-follow { span.index { (filled) } span.holes data-arrows { (holes) } (keys) }
                    }
                    @for index in filled..count {
                        li.row.unplayed aria-hidden="true" {
                            span.index { (index + 1) } span.holes { (empty_holes(rules)) } (keys(rules, None))
                        }
                    }
                }
            }
        }
    }
}
