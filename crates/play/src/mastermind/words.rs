//! Mastermind codes, clues and results as text.

use std::iter::{repeat, repeat_n};

use core_scoring::{Clue, Code, Color, Feedback, History, Rules};

pub use super::coach_words::{hint, review, reviewed};
use super::{Hue, MastermindRecord, Origin, Score};
use crate::text::{Styled, Tone, count};

/// One peg of `color`, three characters wide if `padded`.
pub(super) fn peg(rules: Rules, color: Color, padded: bool) -> Styled {
    let symbol = rules.symbol(color);
    let tone = Hue::of(rules, color).map_or(Tone::Strong, Tone::Peg);
    Styled::new(tone, if padded { format!(" {symbol} ") } else { symbol.into() })
}

/// Coloured pegs with a space between them.
pub fn pegs(rules: Rules, colors: &[Color], padded: bool) -> Styled {
    let pegs = colors.iter().map(|&color| peg(rules, color, padded));
    pegs.reduce(|row, peg| row.plain(" ").then(peg)).unwrap_or_default()
}

/// The pegs of `code`, with a space between them.
pub fn code(rules: Rules, code: &Code) -> Styled {
    pegs(rules, code.pegs(), false)
}

/// The two lines that answer a guess. Scripts depend on them.
pub fn feedback_lines(feedback: Feedback) -> [String; 2] {
    [format!("Exact: {}", feedback.exact()), format!("Non-exact: {}", feedback.non_exact())]
}

/// The number, guess and feedback of the clue with `index`.
pub fn clue_line(rules: Rules, index: usize, clue: &Clue) -> Styled {
    Styled::from(format_args!("{:>3}.  ", index + 1))
        .then(code(rules, &clue.guess))
        .plain(format_args!("   {}", clue.feedback))
}

/// A [`clue_line`] for each clue in `history`.
pub fn clue_lines(history: &History) -> Vec<Styled> {
    history
        .clues()
        .iter()
        .enumerate()
        .map(|(index, clue)| clue_line(history.rules(), index, clue))
        .collect()
}

/// Each colour's key and name, or `None` if the names are ours or there are none.
pub fn legend(rules: Rules) -> Option<Styled> {
    let entry =
        |&color: &Color| Some(peg(rules, color, false).plain("=").plain(rules.name(color)?));
    let entries = rules.symbols().into_iter().flat_map(|_| rules.colors().iter().filter_map(entry));
    entries.reduce(|line, entry| line.plain(", ").then(entry))
}

/// The warning before a guess that the clue with `index` has already answered.
pub fn repeat_warning(index: usize) -> Styled {
    Styled::warning(format_args!(
        "that was guess {} already; enter it again to play it anyway",
        index + 1
    ))
}

/// What the game in `record` is called.
pub fn title(record: &MastermindRecord) -> String {
    match record.origin() {
        Origin::Daily(day) => format!("Mastermind of {day}"),
        Origin::Player(_) => "Mastermind for two".into(),
        _ => "Mastermind".into(),
    }
}

/// How two people score.
pub const SCORING: &str = "You get a point for each guess at your code, and one more if it holds.";

/// Both players' points.
pub fn score(score: Score) -> String {
    let [first, second] = score.points();
    format!("Player 1 has {}, and player 2 has {second}.", count(first as usize, "point"))
}

/// How the game in `record` ended, with the secret, or `None` while it goes on.
pub fn ending(record: &MastermindRecord) -> Option<Styled> {
    let (secret, history) = (record.revealed()?, record.history());
    let guesses = count(history.clues().len(), "guess");
    let verdict = match (record.origin(), history.is_solved()) {
        (Origin::Player(score), true) => {
            format!("Player {} breaks it in {guesses}!", score.breaker())
        }
        (Origin::Player(score), false) => format!("The code of player {} holds.", score.setter()),
        (_, true) => format!("You win, in {guesses}!"),
        _ if record.is_given_up() => "You gave up.".into(),
        _ => "You did not win.".into(),
    };
    let verdict = Styled::new(if history.is_solved() { Tone::Good } else { Tone::Bad }, verdict);
    Some(verdict.plain(" The code was ").then(code(history.rules(), &secret)).plain("."))
}

/// A heading and the lines to share once a daily game is over, and else none. They have each feedback and no
/// guess, so they say nothing of the colours.
pub fn share(record: &MastermindRecord) -> Vec<String> {
    let (Origin::Daily(day), true) = (record.origin(), record.is_over()) else { return Vec::new() };
    let (history, rules) = (record.history(), record.history().rules());
    let guesses = if history.is_solved() { history.clues().len().to_string() } else { "X".into() };
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    let size = format!("{}x{}{repeats}", rules.pegs(), rules.colors().len());
    let title = format!("pegdrop Mastermind {day} ({size}) {guesses}/{}", rules.guesses());
    let rows = history.clues().iter().map(|clue| key_pegs(rules, clue.feedback).collect());
    ["To share:".into(), title].into_iter().chain(rows).collect()
}

/// A mark for each peg: `●` for the exact ones, then `○` for the non-exact, then `·`.
pub fn key_pegs(rules: Rules, feedback: Feedback) -> impl Iterator<Item = char> {
    let marks = repeat_n('●', feedback.exact()).chain(repeat_n('○', feedback.non_exact()));
    marks.chain(repeat('·')).take(rules.pegs())
}

/// A valid code to show as an example.
pub fn example(rules: Rules) -> String {
    let pegs = rules.colors().iter().cycle().take(rules.pegs());
    pegs.map(|&color| rules.symbol(color)).collect()
}

/// `rules` in a few words, such as `4 pegs, 5 colours`.
pub fn rules_summary(rules: Rules) -> String {
    let pegs = count(rules.pegs(), "peg");
    let colors = count(rules.colors().len(), rules.noun());
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    format!("{pegs}, {colors}{repeats}")
}
