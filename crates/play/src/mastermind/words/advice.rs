//! The hints of Mastermind and the list of codes as text, and the text of any page of the coach.

use ai::mastermind::{FittingCodes, Hint};
use core_scoring::Rules;

use super::codes::code;
use super::explanation::explanation;
use super::facts::deduction_lines;
use super::review::review;
use crate::mastermind::coach::{Coach, Page, Step};
use crate::text::{Styled, Tone, count};

/// Returns the lines of the `coach`'s open page, or `None` unless it has one ready.
pub fn page(rules: Rules, coach: &Coach) -> Option<Vec<Styled>> {
    Some(match coach.page()? {
        Page::Review => review(rules, coach.review().ready()?),
        Page::Codes => fitting_codes(coach.codes().ready()?),
        Page::Explanation => explanation(rules, coach.explanation().ready()?),
    })
}

/// Returns a sentence on how many `codes` fit, and then one long line with those that are listed.
pub fn fitting_codes(codes: &FittingCodes) -> Vec<Styled> {
    let mut heading = codes_that_fit(codes.count) + ".";
    if codes.first.len() < codes.count {
        heading += &format!(" These are the first {}.", codes.first.len());
    }
    let list: Vec<String> = codes.first.iter().map(|code| format!("{code:#}")).collect();
    vec![heading.into(), list.join(" ").into()]
}

fn codes_that_fit(number: usize) -> String {
    let verb = if number == 1 { "fits" } else { "fit" };
    format!("{} still {verb}", count(number, "code"))
}

/// Returns the lines of `hint`, which give away as much as `step` says.
pub fn hint(rules: Rules, hint: &Hint, step: Step) -> Vec<Styled> {
    let codes_left = codes_that_fit(hint.codes_left);

    let mut lines = Vec::new();
    match step {
        Step::Count => lines.push(format!("{codes_left}.").into()),
        Step::Fact => {
            lines.push(format!("{codes_left}.").into());
            lines.extend(deduction_lines(rules, hint));
        }
        Step::Guess => {
            lines.push(format!("{codes_left}: {}", example_codes(hint)).into());
            lines.push(best_guess_line(rules, hint));
            if let Some(warning) = few_guesses_warning(hint) {
                lines.push(warning);
            }
        }
    }
    lines
}

/// Lists some of the codes that still fit.
fn example_codes(hint: &Hint) -> String {
    let examples: Vec<_> = hint.examples.iter().map(|code| format!("{code:#}")).collect();
    let ellipsis = if hint.codes_left > examples.len() { ", ..." } else { "" };
    examples.join(", ") + ellipsis
}

fn best_guess_line(rules: Rules, hint: &Hint) -> Styled {
    let label = if hint.best.proved { "Best guess (proved): " } else { "Good guess (estimated): " };
    Styled::from(label)
        .then(code(rules, &hint.best.play))
        .plain(format_args!(", which leaves {:.1} on average", hint.expected_left))
}

/// Says how many codes can still be found, if the guesses that are left may not be enough for all.
fn few_guesses_warning(hint: &Hint) -> Option<Styled> {
    let found = hint.found_in_time?;
    let bound = if hint.best.proved { "" } else { "at least " };
    let codes = hint.codes_left;
    let text = format!("The guesses left are enough for {bound}{found} of the {codes} codes.");
    Some(Styled::new(Tone::Fair, text))
}
