//! Hints and reviews of Mastermind, whoever breaks the code.

use core_scoring::Rules;
use maud::{Markup, html};
use play::Request;
use play::mastermind::{Ask, Coach, Step, words};

use crate::ui::{Action, Ui, paragraphs, styled, waiting};

/// `action` tells what asks the coach, and whether that would work now.
pub fn buttons(ui: &Ui<'_>, coach: &Coach, action: impl Fn(Ask) -> (Action, bool)) -> Markup {
    let hint = match (coach.hint(), coach.step()) {
        (Request::Off, _) => ("Hint", Ask::HintStep),
        (Request::Waiting, _) => ("Stop the hint", Ask::CloseHint),
        (Request::Ready(_), Step::Guess) => ("Hide the hint", Ask::CloseHint),
        (Request::Ready(_), _) => ("More of the hint", Ask::HintStep),
    };
    let review = if coach.review().is_on() {
        ("Close the review", Ask::CloseReview)
    } else {
        ("Review", Ask::Review)
    };
    html! {
        @for ((label, ask), key) in [(hint, "?"), (review, "v")] {
            @let (action, is_allowed) = action(ask);
            (ui.button(label, action).key(key).enabled(is_allowed))
        }
    }
}

pub fn advice(coach: &Coach, rules: Rules) -> Markup {
    html! {
        div.hint aria-live="polite" {
            @match coach.hint() {
                Request::Off => {},
                Request::Waiting => p { (waiting("Counting the codes")) },
                Request::Ready(hint) => { h2 { "Hint" } (paragraphs(&words::hint(rules, hint, coach.step()))) }
            }
            @match coach.review() {
                Request::Off => {},
                Request::Waiting => p { (waiting("Reviewing the guesses")) },
                Request::Ready(guesses) => {
                    h2 { "Review" }
                    @for (index, guess) in guesses.iter().enumerate() {
                        div.reviewed { @for line in words::reviewed(rules, index, guess) { p { (styled(&line)) } } }
                    }
                }
            }
        }
    }
}
