//! What is certain about the code, as text.

use ai::mastermind::{Deduction, Hint, SureFact};
use core_scoring::{Clue, Color, Rules};

use super::codes::peg;
use crate::text::{Styled, count, listed};

const PLACES: [&str; Rules::MAX_PEGS] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// Returns a short phrase for each of the `facts`, such as `no orange or green` or
/// `red is not first`. Facts that read well together share a phrase.
pub fn fact_phrases(rules: Rules, facts: &[SureFact]) -> Vec<String> {
    let mut phrases: Vec<String> = Vec::new();
    for phrase in facts.iter().filter_map(|&fact| phrase_with(rules, fact, facts)) {
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
    }
    phrases
}

/// Returns the phrase for `fact` and for those of the `others` that go with it.
fn phrase_with(rules: Rules, fact: SureFact, others: &[SureFact]) -> Option<String> {
    let name = |color: Color| rules.name(color).map_or(rules.symbol(color).into(), String::from);
    let places_where = |fact_at: &dyn Fn(usize) -> SureFact| {
        let places = (0..rules.pegs()).filter(|&place| others.contains(&fact_at(place)));
        places.map(|place| PLACES[place]).collect::<Vec<_>>()
    };
    let colors_where = |fact_on: &dyn Fn(Color) -> SureFact| {
        let colors = rules.colors().iter().filter(|&&color| others.contains(&fact_on(color)));
        colors.map(|&color| name(color)).collect::<Vec<_>>()
    };
    let appear = |kind: fn(usize, Color) -> SureFact, limit: &str, pegs: usize| {
        let names = colors_where(&|color| kind(pegs, color));
        let verb = if names.len() == 1 { "appears" } else { "each appear" };
        format!("{} {verb} {limit} {}", listed(&names, "and"), times(pegs))
    };

    Some(match fact {
        SureFact::Is(_, color) => {
            let places = places_where(&|place| SureFact::Is(place, color));
            format!("{} is {}", name(color), listed(&places, "and"))
        }
        SureFact::IsNot(_, color) => {
            let places = places_where(&|place| SureFact::IsNot(place, color));
            format!("{} is not {}", name(color), listed(&places, "or"))
        }
        SureFact::Exactly(0, _) => {
            format!("no {}", listed(&colors_where(&|color| SureFact::Exactly(0, color)), "or"))
        }
        SureFact::Exactly(pegs, _) => appear(SureFact::Exactly, "exactly", pegs),
        SureFact::AtLeast(pegs, _) => appear(SureFact::AtLeast, "at least", pegs),
        SureFact::AtMost(pegs, _) => appear(SureFact::AtMost, "at most", pegs),
        _ => return None,
    })
}

fn times(number: usize) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{number} times"),
    }
}

/// Returns the middle step of `hint`: its fact and the proof, or else that nothing is certain.
pub(super) fn deduction_lines(rules: Rules, hint: &Hint) -> Vec<Styled> {
    match (&hint.deduction, hint.sure_fact) {
        (Some(deduction), _) => {
            vec![fact_sentence(rules, deduction.fact), proof_sentence(deduction).into()]
        }
        (None, Some(fact)) => vec![fact_sentence(rules, fact)],
        (None, None) => vec![format!("No peg or {} is certain yet.", rules.noun()).into()],
    }
}

/// Words a `fact` that holds for every code that still fits, as in `Peg 2 is not R (red).`
fn fact_sentence(rules: Rules, fact: SureFact) -> Styled {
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
        SureFact::AtMost(pegs, color) => (format!("At most {}", pegs_are(pegs)), color),
        _ => return Styled::default(),
    };
    let name = match rules.name(color) {
        Some(name) => format!(" ({name})"),
        None => String::new(),
    };
    Styled::from(opening).plain(" ").then(peg(rules, color, false)).plain(name).plain(".")
}

/// Names the clues that prove a `deduction`, and says how if one clue does so by a simple rule.
fn proof_sentence(deduction: &Deduction) -> String {
    if let [(index, clue)] = deduction.clues[..] {
        return match simple_reason(deduction.fact, clue) {
            Some(reason) => format!("Clue {} proves it: {reason}.", index + 1),
            None => format!("Clue {} proves it.", index + 1),
        };
    }
    let numbers: Vec<usize> = deduction.clues.iter().map(|(index, _)| index + 1).collect();
    format!("Clues {} together prove it.", listed(&numbers, "and"))
}

fn simple_reason(fact: SureFact, Clue { guess, feedback }: Clue) -> Option<String> {
    let pegs = guess.pegs();
    let matching = feedback.exact() + feedback.non_exact();
    let pegs_of = |color: Color| pegs.iter().filter(|&&peg| peg == color).count();
    Some(match fact {
        SureFact::Exactly(_, color) if pegs_of(color) == pegs.len() => {
            "a row of one kind counts the pegs of that kind".into()
        }
        SureFact::Exactly(0, color) if matching == 0 && pegs_of(color) > 0 => {
            "none of its pegs is in the code".into()
        }
        SureFact::Exactly(..) if matching == pegs.len() => "all its pegs are in the code".into(),
        SureFact::IsNot(place, color) if feedback.exact() == 0 && pegs[place] == color => {
            "none of its pegs is in the right place".into()
        }
        SureFact::AtLeast(_, color) if pegs.len() - pegs_of(color) < matching => {
            let others = pegs.len() - pegs_of(color);
            format!(
                "{matching} of its pegs are in the code, and it has only {others} of other kinds"
            )
        }
        SureFact::AtMost(_, color) if pegs_of(color) > matching => {
            format!("it has {} of them, and only {matching} of its pegs scored", pegs_of(color))
        }
        _ => return None,
    })
}
