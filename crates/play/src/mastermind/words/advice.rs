//! The hints and reviews of Mastermind as text.

use ai::mastermind::{Hint, ReviewedGuess, SureFact};
use core_scoring::Rules;

use super::codes::{clue_line, code, peg};
use crate::mastermind::coach::Step;
use crate::text::{Styled, Tone, count};

/// Returns the lines of `hint`, which give away as much as `step` says.
pub fn hint(rules: Rules, hint: &Hint, step: Step) -> Vec<Styled> {
    let verb = if hint.codes_left == 1 { "fits" } else { "fit" };
    let codes_left = format!("{} still {verb}", count(hint.codes_left, "code"));

    let mut lines = Vec::new();
    match step {
        Step::Count => lines.push(format!("{codes_left}.").into()),
        Step::Fact => {
            lines.push(format!("{codes_left}.").into());
            if let Some(fact) = hint.sure_fact {
                lines.push(sure_fact_sentence(rules, fact));
            }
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

/// Words a `fact` that holds for every code that still fits, as in `Peg 2 is not R (red).`
fn sure_fact_sentence(rules: Rules, fact: SureFact) -> Styled {
    let pegs_are = |pegs: usize| {
        let verb = if pegs == 1 { "is" } else { "are" };
        format!("{} {verb}", count(pegs, "peg"))
    };
    let (opening, color) = match fact {
        SureFact::Is(place, color) => (format!("Peg {} is", place + 1), color),
        SureFact::IsNot(place, color) => (format!("Peg {} is not", place + 1), color),
        SureFact::Exactly(0, color) => ("No peg is".into(), color),
        SureFact::Exactly(pegs, color) => (format!("Exactly {}", pegs_are(pegs)), color),
        SureFact::AtLeast(pegs, color) => (format!("At least {}", pegs_are(pegs)), color),
        _ => return Styled::default(),
    };
    let name = match rules.name(color) {
        Some(name) => format!(" ({name})"),
        None => String::new(),
    };
    Styled::from(opening).plain(" ").then(peg(rules, color, false)).plain(name).plain(".")
}

/// Returns the whole review: the [`reviewed`] lines of all `guesses`, with the remarks indented.
pub fn review(rules: Rules, guesses: &[ReviewedGuess]) -> Vec<Styled> {
    let mut lines = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        lines.push(reviewed_clue_line(rules, index, guess));
        for remark in remarks(rules, guess) {
            lines.push(Styled::from("      ").then(remark));
        }
    }
    lines
}

/// Returns the review of one `guess`, which has `index` in its game: its clue, and then the remarks
/// on it.
pub fn reviewed(rules: Rules, index: usize, guess: &ReviewedGuess) -> Vec<Styled> {
    let mut lines = vec![reviewed_clue_line(rules, index, guess)];
    lines.extend(remarks(rules, guess));
    lines
}

/// Returns the clue of `guess`, and how many codes fitted before and after it.
fn reviewed_clue_line(rules: Rules, index: usize, guess: &ReviewedGuess) -> Styled {
    let codes_before = count(guess.before.codes_left, "code");
    clue_line(rules, index, &guess.clue)
        .plain(format_args!("   {codes_before} -> {}", guess.codes_after))
}

/// Returns what was wrong with `guess`, if anything, and the guess that a hint would have given.
fn remarks(rules: Rules, guess: &ReviewedGuess) -> Vec<Styled> {
    let mut remarks = Vec::new();
    if let Some(earlier) = guess.repeats {
        let text = format!("It was played as guess {} already, so it told nothing.", earlier + 1);
        remarks.push(Styled::new(Tone::Fair, text));
    } else if let Some(earlier) = guess.contradicts {
        let text = format!("It contradicts clue {}, so it could not be the code.", earlier + 1);
        remarks.push(Styled::new(Tone::Fair, text));
    }
    remarks.push(best_guess_line(rules, &guess.before).plain("."));
    remarks
}
