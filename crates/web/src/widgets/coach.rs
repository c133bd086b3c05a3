//! The advice of Mastermind's coach, whether the player or the computer breaks the code.

use ai::mastermind::{GuessExplanation, ReviewedGuess, Split};
use core_scoring::{Code, Rules};
use maud::{Markup, html};
use play::Request;
use play::mastermind::{Ask, Coach, Page, Step, words};

use super::bars;
use super::layout::OpenPage;
use super::mastermind_board::key_pegs;
use crate::ui::{Button, UiAction, paragraphs, waiting};

/// Gets a label and a request to the coach, and returns a button that sends that request to the
/// screen's own kind of session.
pub trait MakeButton: Fn(&'static str, Ask) -> Button<'static> {}

impl<F: Fn(&'static str, Ask) -> Button<'static>> MakeButton for F {}

/// The button that gives the next step of the hint, or else ends it.
pub fn hint_button(coach: &Coach, make_button: impl MakeButton) -> Button<'static> {
    let button = match (coach.hint(), coach.step()) {
        (Request::Off, _) => make_button("Hint", Ask::HintStep),
        (Request::Waiting, _) => make_button("Stop", Ask::CloseHint),
        (Request::Ready(_), Step::Guess) => make_button("Hide hint", Ask::CloseHint),
        (Request::Ready(_), _) => make_button("Next hint", Ask::HintStep),
    };
    button.key("?")
}

/// The button that opens the review, or closes it.
pub fn review_button(coach: &Coach, make_button: impl MakeButton) -> Button<'static> {
    let is_open = coach.page() == Some(Page::Review);
    make_button("Review", if is_open { Ask::ClosePage } else { Ask::Review }).key("v")
}

/// The buttons for the other pages. The explanation is about the `draft`, if that is a whole code.
pub fn page_buttons(draft: Option<Code>, make_button: impl MakeButton) -> Markup {
    html! {
        (make_button("All codes", Ask::ListCodes).key("l"))
        (make_button("Explain", Ask::Explain(draft)).key("e"))
    }
}

/// The hint, as far as the player has asked for it. Its latest step is kept in view.
pub fn hint(coach: &Coach, rules: Rules) -> Markup {
    html! {
        div.hint aria-live="polite" {
            @match coach.hint() {
                Request::Off => {},
                Request::Waiting => p { (waiting("Counting the codes")) },
                Request::Ready(hint) => {
                    (paragraphs(&words::hint(rules, hint, coach.step())))
                    div data-follow=(format!("{:?}", coach.step())) {}
                }
            }
        }
    }
}

/// The page that is open, if any. `close` is the action that closes it.
pub fn open_page(coach: &Coach, rules: Rules, close: UiAction) -> Option<OpenPage> {
    let contents = html! { div.advice { (page_contents(coach, rules)) } };
    Some(OpenPage { title: coach.page()?.title(), contents, close })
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
