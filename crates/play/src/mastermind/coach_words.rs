//! Hints and reviews of Mastermind as text.

use ai::mastermind::{Hint, ReviewedGuess, SureFact};
use core_scoring::{Color, Rules};

use super::coach::Step;
use super::words::{clue_line, code, peg};
use crate::text::{Styled, Tone, count};

/// The lines of `hint`, as far as `step`.
pub fn hint(rules: Rules, hint: &Hint, step: Step) -> Vec<Styled> {
    let fit = if hint.codes_left == 1 { "fits" } else { "fit" };
    let codes = format!("{} still {fit}", count(hint.codes_left, "code"));
    if step < Step::Guess {
        let fact = hint.sure_fact.filter(|_| step == Step::Fact).map(|fact| sure_fact(rules, fact));
        return [format!("{codes}.").into()].into_iter().chain(fact).collect();
    }
    let examples: Vec<_> = hint.examples.iter().map(|code| format!("{code:#}")).collect();
    let more = if hint.codes_left > examples.len() { ", ..." } else { "" };
    let lines = [format!("{codes}: {}{more}", examples.join(", ")).into(), best_guess(rules, hint)];
    let chance = hint.found_in_time.map(|found| {
        let least = if hint.best.proved { "" } else { "at least " };
        let text = format!(
            "The guesses left are enough for {least}{found} of the {} codes.",
            hint.codes_left
        );
        Styled::new(Tone::Fair, text)
    });
    lines.into_iter().chain(chance).collect()
}

fn best_guess(rules: Rules, hint: &Hint) -> Styled {
    Styled::from(if hint.best.proved {
        "Best guess (proved): "
    } else {
        "Good guess (estimated): "
    })
    .then(code(rules, &hint.best.play))
    .plain(format_args!(", which leaves {:.1} on average", hint.expected_left))
}

fn sure_fact(rules: Rules, fact: SureFact) -> Styled {
    let are =
        |pegs: usize| format!("{} {}", count(pegs, "peg"), if pegs == 1 { "is" } else { "are" });
    let (start, color): (String, Color) = match fact {
        SureFact::Is(place, color) => (format!("Peg {} is", place + 1), color),
        SureFact::IsNot(place, color) => (format!("Peg {} is not", place + 1), color),
        SureFact::Exactly(0, color) => ("No peg is".into(), color),
        SureFact::Exactly(pegs, color) => (format!("Exactly {}", are(pegs)), color),
        SureFact::AtLeast(pegs, color) => (format!("At least {}", are(pegs)), color),
        _ => return Styled::default(),
    };
    let name = rules.name(color).map(|name| format!(" ({name})")).unwrap_or_default();
    Styled::from(start).plain(" ").then(peg(rules, color, false)).plain(name).plain(".")
}

/// The lines of each of `guesses`, with its remarks indented.
pub fn review(rules: Rules, guesses: &[ReviewedGuess]) -> Vec<Styled> {
    let indented =
        |(place, line)| if place == 0 { line } else { Styled::from("      ").then(line) };
    let lines =
        |(index, guess)| reviewed(rules, index, guess).into_iter().enumerate().map(indented);
    guesses.iter().enumerate().flat_map(lines).collect()
}

/// The clue of the `guess` with `index`, and then the remarks on it.
pub fn reviewed(rules: Rules, index: usize, guess: &ReviewedGuess) -> Vec<Styled> {
    let ReviewedGuess { clue, before, codes_after, contradicts, repeats, .. } = guess;
    let narrowing = format!("   {} -> {codes_after}", count(before.codes_left, "code"));
    let slip = match (repeats, contradicts) {
        (Some(earlier), _) => {
            Some(format!("It was played as guess {} already, so it told nothing.", earlier + 1))
        }
        (_, Some(earlier)) => {
            Some(format!("It contradicts clue {}, so it could not be the code.", earlier + 1))
        }
        _ => None,
    };
    let slip = slip.map(|slip| Styled::new(Tone::Fair, slip));
    let remarks = slip.into_iter().chain([best_guess(rules, before).plain(".")]);
    [clue_line(rules, index, clue).plain(narrowing)].into_iter().chain(remarks).collect()
}
