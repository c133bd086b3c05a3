//! The hints and reviews of Mastermind, whether the player or the computer breaks the code.

use core_scoring::Rules;
use maud::{Markup, html};
use play::Request;
use play::mastermind::{Ask, Coach, Step, words};

use crate::ui::{Button, paragraphs, waiting};

/// The buttons for a hint and for a review. `make_button` gets a label and a request, and returns
/// a button that sends that request to the screen's own kind of session.
pub fn buttons(
    coach: &Coach,
    make_button: impl Fn(&'static str, Ask) -> Button<'static>,
) -> Markup {
    let hint_button = match (coach.hint(), coach.step()) {
        (Request::Off, _) => make_button("Hint", Ask::HintStep),
        (Request::Waiting, _) => make_button("Stop the hint", Ask::CloseHint),
        (Request::Ready(_), Step::Guess) => make_button("Hide the hint", Ask::CloseHint),
        (Request::Ready(_), _) => make_button("More of the hint", Ask::HintStep),
    };
    let review_button = if coach.review().is_on() {
        make_button("Close the review", Ask::CloseReview)
    } else {
        make_button("Review", Ask::Review)
    };
    html! { (hint_button.key("?")) (review_button.key("v")) }
}

/// The hint and the review, as far as the player has asked for them.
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
            @match coach.review() {
                Request::Off => {},
                Request::Waiting => p { (waiting("Reviewing the guesses")) },
                Request::Ready(guesses) => {
                    h2 { "Review" }
                    @for (index, guess) in guesses.iter().enumerate() {
                        div.reviewed { (paragraphs(&words::reviewed(rules, index, guess))) }
                    }
                }
            }
        }
    }
}
