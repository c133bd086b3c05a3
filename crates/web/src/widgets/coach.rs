//! The advice of Mastermind's coach, whether the player or the computer breaks the code.

use ai::mastermind::{GuessExplanation, ReviewedGuess, Split};
use core_scoring::{Code, Rules};
use maud::{Markup, html};
use play::Request;
use play::mastermind::{Ask, Coach, Page, Step, words};

use super::bars;
use super::mastermind_board::key_pegs;
use crate::ui::{Button, paragraphs, waiting};

/// The buttons for the hint and for each page. The explanation is about the `draft`, if that is a
/// whole code. `make_button` gets a label and a request, and returns a button that sends that
/// request to the screen's own kind of session.
pub fn buttons(
    coach: &Coach,
    draft: Option<Code>,
    make_button: impl Fn(&'static str, Ask) -> Button<'static>,
) -> Markup {
    let hint_button = match (coach.hint(), coach.step()) {
        (Request::Off, _) => make_button("Hint", Ask::HintStep),
        (Request::Waiting, _) => make_button("Stop the hint", Ask::CloseHint),
        (Request::Ready(_), Step::Guess) => make_button("Hide the hint", Ask::CloseHint),
        (Request::Ready(_), _) => make_button("More of the hint", Ask::HintStep),
    };
    let page_button = |label, page, ask| {
        let is_open = coach.page() == Some(page);
        make_button(label, if is_open { Ask::ClosePage } else { ask }).pressed(is_open)
    };
    html! {
        (hint_button.key("?"))
        (page_button("Review", Page::Review, Ask::Review).key("v"))
        (page_button("All codes", Page::Codes, Ask::ListCodes).key("l"))
        (page_button("Explain", Page::Explanation, Ask::Explain(draft)).key("e"))
    }
}

/// The hint and the open page, as far as the player has asked for them.
pub fn advice(coach: &Coach, rules: Rules) -> Markup {
    html! {
        div.hint aria-live="polite" {
            @match coach.hint() {
                Request::Off => {},
                Request::Waiting => p { (waiting("Counting the codes")) },
                Request::Ready(hint) => {
                    h2 { "Hint" }
                    (paragraphs(&words::hint(rules, hint, coach.step())))
                }
            }
        }
        div.advice {
            @if let Some(page) = coach.page() {
                h2 { (page.title()) }
                (page_contents(coach, rules))
            }
        }
    }
}

fn page_contents(coach: &Coach, rules: Rules) -> Markup {
    if let Some(guesses) = coach.review().ready() {
        review(rules, guesses)
    } else if let Some(codes) = coach.codes().ready() {
        html! { div.codes { (paragraphs(&words::fitting_codes(codes))) } }
    } else if let Some(explanation) = coach.explanation().ready() {
        self::explanation(rules, explanation)
    } else {
        html! { p { (waiting("Working it out")) } }
    }
}

/// The verdict on the game comes first, since a phone has no room for all that leads up to it.
fn review(rules: Rules, guesses: &[ReviewedGuess]) -> Markup {
    html! {
        div role="status" { (paragraphs(&words::skill_and_luck(guesses))) }
        @for (index, guess) in guesses.iter().enumerate() {
            div.reviewed { (paragraphs(&words::reviewed(rules, index, guess))) }
        }
    }
}

fn explanation(rules: Rules, explanation: &GuessExplanation) -> Markup {
    html! {
        @if let Some(split) = explanation.splits.first() {
            (paragraphs(&words::split_summary(rules, split)))
            (histogram(rules, split))
        }
        h3 { (words::RANKINGS) }
        (paragraphs(&words::rankings(explanation)))
    }
}

/// A bar for each part of `split`, beside the key pegs of its feedback.
fn histogram(rules: Rules, split: &Split) -> Markup {
    html! {
        div.parts style={ "--keys:" (rules.pegs()) } {
            @for &(feedback, size) in &split.parts {
                (bars::tally(key_pegs(rules, Some(feedback)), size, split.worst()))
            }
        }
    }
}
