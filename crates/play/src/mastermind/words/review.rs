//! The review of a game of Mastermind as text.

use std::cmp::Ordering;

use ai::mastermind::{GuessVerdict, Quality, ReviewedGuess, SureFact, skill};
use core_scoring::Rules;

use super::codes::{clue_line, code};
use super::facts::fact_phrases;
use crate::text::{Styled, Tone, capitalized, count, listed};

/// An answer is lucky if its luck is at least this far above a half, and unlucky if as far below.
const NOTABLE_LUCK: f64 = 0.2;
/// The most phrases on what was known. More would bury the useful ones.
const MAX_KNOWN_PHRASES: usize = 5;

/// Returns the whole review: the [`reviewed`] lines of all `guesses` with the remarks indented, and
/// then their [`skill_and_luck`].
pub fn review(rules: Rules, guesses: &[ReviewedGuess]) -> Vec<Styled> {
    let mut lines = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        lines.push(reviewed_clue_line(rules, index, guess));
        for remark in remarks(rules, guess) {
            lines.push(Styled::from("      ").then(remark));
        }
    }
    lines.extend(skill_and_luck(guesses));
    lines
}

/// Returns the review of one `guess`, which has `index` in its game: its clue, and then the remarks
/// on it.
pub fn reviewed(rules: Rules, index: usize, guess: &ReviewedGuess) -> Vec<Styled> {
    let mut lines = vec![reviewed_clue_line(rules, index, guess)];
    lines.extend(remarks(rules, guess));
    lines
}

/// Returns one line on the skill of all `guesses` and one on their luck, or no lines if there is no
/// guess.
pub fn skill_and_luck(guesses: &[ReviewedGuess]) -> Vec<Styled> {
    match skill(guesses) {
        Some(skill) => vec![skill_line(guesses, skill), luck_line(guesses)],
        None => Vec::new(),
    }
}

/// Returns the clue of `guess`, and how many codes fitted before and after it.
fn reviewed_clue_line(rules: Rules, index: usize, guess: &ReviewedGuess) -> Styled {
    let codes_before = count(guess.before.codes_left, "code");
    clue_line(rules, index, &guess.clue)
        .plain(format_args!("   {codes_before} -> {}", guess.codes_after))
}

/// Returns the mark of `guess`, what was known before it and what it ignored, and its luck.
fn remarks(rules: Rules, guess: &ReviewedGuess) -> Vec<Styled> {
    let Some(verdict) = &guess.verdict else { return Vec::new() };
    let mark = capitalized(format!("{}: ", verdict.quality.name()));
    let tone = match verdict.quality {
        Quality::Best | Quality::Good => Tone::Good,
        Quality::Weak => Tone::Fair,
        _ => Tone::Bad,
    };
    let mut remarks = vec![Styled::new(tone, mark).then(comparison(rules, guess, verdict))];
    remarks.extend(known_facts(rules, guess));
    remarks.extend(ignored_facts(rules, guess, verdict));
    remarks.extend(luck_remark(guess));
    remarks
}

/// Sets what `guess` leaves on average beside what the hint's guess leaves.
fn comparison(rules: Rules, guess: &ReviewedGuess, verdict: &GuessVerdict) -> Styled {
    let hint = &guess.before;
    let best = code(rules, &hint.best.play);
    let best_leaves = hint.expected_left;
    let label = if hint.best.proved { "the proved best" } else { "the hint" };
    let leaves = Styled::from(format_args!("it leaves {:.1} on average", verdict.expected_left));

    match verdict.quality {
        Quality::Best if hint.codes_left == 1 => "it was the only code left.".into(),
        _ if hint.codes_left == 1 => Styled::from("only ").then(best).plain(" was left."),
        Quality::Best if guess.clue.guess == hint.best.play => {
            leaves.plain(format_args!(", and is {label}."))
        }
        Quality::Best => leaves
            .plain(", and is as good as ")
            .then(best)
            .plain(format_args!(" ({best_leaves:.1}).")),
        _ if verdict.expected_left <= best_leaves => leaves
            .plain(", but ")
            .then(best)
            .plain(format_args!(" ({best_leaves:.1}) has a better chance to win.")),
        _ => leaves
            .plain(format_args!("; {label}, "))
            .then(best)
            .plain(format_args!(", leaves {best_leaves:.1}.")),
    }
}

/// Says what the player could have known before `guess`, if anything.
fn known_facts(rules: Rules, guess: &ReviewedGuess) -> Option<Styled> {
    let mut facts = guess.before.facts.clone();
    // An upper limit is worth telling only if the guess ignored it, or there is nothing else.
    let is_telling = |fact: &SureFact| {
        !matches!(fact, SureFact::AtMost(..)) || !fact.holds_for(&guess.clue.guess)
    };
    if facts.iter().any(is_telling) {
        facts.retain(is_telling);
    }
    if facts.is_empty() || guess.before.codes_left == 1 {
        return None;
    }

    let mut phrases = fact_phrases(rules, &facts);
    if phrases.len() > MAX_KNOWN_PHRASES {
        phrases.truncate(MAX_KNOWN_PHRASES);
        phrases.push("and more".into());
    }
    Some(format!("Known: {}.", phrases.join("; ")).into())
}

/// Says why `guess` could not win, if it could not. That is no fault in a guess that tells much.
fn ignored_facts(rules: Rules, guess: &ReviewedGuess, verdict: &GuessVerdict) -> Option<Styled> {
    if let Some(earlier) = guess.repeats {
        let text = format!("It was played as guess {} already, so it told nothing.", earlier + 1);
        return Some(Styled::new(Tone::Fair, text));
    }
    let clue = guess.contradicts? + 1;
    let (tone, reason) = match verdict.quality {
        Quality::Best => (Tone::Plain, format!("It cannot win (clue {clue}), but tells the most.")),
        Quality::Good => (Tone::Plain, format!("It cannot win (clue {clue}), but tells much.")),
        _ => (Tone::Fair, format!("It contradicts clue {clue}, so it cannot win.")),
    };
    let mut line = Styled::new(tone, reason);
    if !verdict.ignored.is_empty() {
        let verb = if tone == Tone::Plain { "sets aside" } else { "ignores" };
        let phrases = fact_phrases(rules, &verdict.ignored).join("; ");
        line = line.plain(format_args!(" It {verb} \"{phrases}\"."));
    }
    Some(line)
}

/// How kind the feedback to a guess was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fortune {
    Lucky,
    Usual,
    Unlucky,
}

impl Fortune {
    /// Returns the fortune of `guess`, or `None` if its feedback was certain.
    fn of(guess: &ReviewedGuess) -> Option<Self> {
        let luck = guess.verdict.as_ref()?.luck;
        if guess.codes_after == guess.before.codes_left {
            return None;
        }
        // The figure for luck counts a win as leaving one code, so it is blind to a lucky hit.
        Some(if has_won(guess) || luck >= 0.5 + NOTABLE_LUCK {
            Self::Lucky
        } else if is_coin_toss(guess) || luck <= 0.5 - NOTABLE_LUCK {
            Self::Unlucky
        } else {
            Self::Usual
        })
    }
}

fn has_won(guess: &ReviewedGuess) -> bool {
    guess.clue.feedback.exact() == guess.clue.guess.pegs().len()
}

fn is_coin_toss(guess: &ReviewedGuess) -> bool {
    guess.before.codes_left == 2 && guess.contradicts.is_none()
}

fn luck_remark(guess: &ReviewedGuess) -> Option<Styled> {
    let percent = 100.0 * guess.verdict.as_ref()?.luck;
    let left = guess.codes_after;
    let text = match Fortune::of(guess)? {
        _ if has_won(guess) => format!("Lucky: it hit a 1 in {} chance.", guess.before.codes_left),
        _ if is_coin_toss(guess) => "Unlucky: it missed a 1 in 2 chance.".into(),
        Fortune::Lucky => format!("Lucky: the answer left only {left} (luck {percent:.0}%)."),
        Fortune::Usual => format!("Ordinary: the answer left {left} (luck {percent:.0}%)."),
        Fortune::Unlucky => format!("Unlucky: the answer left {left} (luck {percent:.0}%)."),
    };
    Some(Styled::new(Tone::Faint, text))
}

fn skill_line(guesses: &[ReviewedGuess], skill: f64) -> Styled {
    let verdicts: Vec<&GuessVerdict> = guesses.iter().flat_map(|guess| &guess.verdict).collect();
    let mut tallies = Vec::new();
    for &quality in Quality::ALL {
        let number = verdicts.iter().filter(|verdict| verdict.quality == quality).count();
        if number > 0 {
            tallies.push(format!("{number} {}", quality.name()));
        }
    }

    // Rounding down keeps 100% for a game in which every guess was among the best.
    let mut line = Styled::new(Tone::Strong, format_args!("Skill {}%: ", (100.0 * skill).floor()))
        .plain(format_args!("{}.", listed(&tallies, "and")));
    let weakest = (1..).zip(verdicts).min_by(|(_, a), (_, b)| a.skill.total_cmp(&b.skill));
    if let Some((number, verdict)) = weakest
        && matches!(verdict.quality, Quality::Weak | Quality::Wasted)
    {
        line = line.plain(format_args!(" Guess {number} was the weakest."));
    }
    line
}

fn luck_line(guesses: &[ReviewedGuess]) -> Styled {
    let number_of = |fortune| guesses.iter().filter(|it| Fortune::of(it) == Some(fortune)).count();
    let lucky = number_of(Fortune::Lucky);
    let unlucky = number_of(Fortune::Unlucky);
    let balance = match lucky.cmp(&unlucky) {
        Ordering::Greater => "good",
        Ordering::Equal => "even",
        Ordering::Less => "bad",
    };
    Styled::new(Tone::Strong, format_args!("Luck was {balance}: "))
        .plain(format_args!("{} and {unlucky} unlucky.", count(lucky, "lucky answer")))
}
