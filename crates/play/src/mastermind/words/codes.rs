//! Pegs, codes, feedback and clues as text.

use std::iter::{repeat, repeat_n};

use core_scoring::{Clue, Code, Color, Feedback, History, Rules};

use crate::mastermind::hue::Hue;
use crate::text::{Styled, Tone, count};

/// The rule of hard mode.
pub const HARD_MODE: &str = "In hard mode, every guess must fit all the clues so far.";

/// Returns the symbol of `color` in its hue, with a space on each side if it is `padded`.
pub(super) fn peg(rules: Rules, color: Color, padded: bool) -> Styled {
    let symbol = rules.symbol(color);
    let text = if padded { format!(" {symbol} ") } else { symbol.into() };
    let tone = Hue::of_peg(rules, color).map_or(Tone::Strong, Tone::Peg);
    Styled::new(tone, text)
}

/// Returns a peg for each of the `colors`, with a space between them. A `padded` peg is three
/// characters wide.
pub fn pegs(rules: Rules, colors: &[Color], padded: bool) -> Styled {
    let pegs = colors.iter().map(|&color| peg(rules, color, padded));
    pegs.reduce(|row, peg| row.plain(" ").then(peg)).unwrap_or_default()
}

/// Returns the pegs of `code`, with a space between them.
pub fn code(rules: Rules, code: &Code) -> Styled {
    pegs(rules, code.pegs(), false)
}

/// Returns a valid code under `rules`, to show a player how a guess is typed.
pub fn example(rules: Rules) -> String {
    let colors = rules.colors().iter().cycle().take(rules.pegs());
    colors.map(|&color| rules.symbol(color)).collect()
}

/// Returns the symbol and the name of each colour, as in `R=red, B=blue`.
///
/// It is `None` unless the player has chosen symbols of their own that have names.
pub fn legend(rules: Rules) -> Option<Styled> {
    rules.symbols()?;

    let mut entries = Vec::new();
    for &color in rules.colors() {
        if let Some(name) = rules.name(color) {
            entries.push(peg(rules, color, false).plain("=").plain(name));
        }
    }
    entries.into_iter().reduce(|line, entry| line.plain(", ").then(entry))
}

/// Returns a line with the `colors` that the player has crossed out.
pub fn notes(rules: Rules, colors: &[Color]) -> Styled {
    if colors.is_empty() {
        return format!("No {} is crossed out.", rules.noun()).into();
    }
    Styled::from("Crossed out: ").then(pegs(rules, colors, false))
}

/// Returns the two lines that answer a guess. Scripts depend on their wording.
pub fn feedback_lines(feedback: Feedback) -> [String; 2] {
    [format!("Exact: {}", feedback.exact()), format!("Non-exact: {}", feedback.non_exact())]
}

/// Returns what the exact and the non-exact pegs of `feedback` mean, for a new player.
pub fn feedback_meaning(feedback: Feedback) -> [String; 2] {
    [
        format!("{} right and in place", feedback.exact()),
        format!("{} right but misplaced", feedback.non_exact()),
    ]
}

/// Returns `feedback` as the key pegs of the board game, one for each peg of a code: `●` for the
/// exact ones, then `○` for the non-exact ones, and `·` for the rest.
pub fn key_pegs(rules: Rules, feedback: Feedback) -> impl Iterator<Item = char> {
    let exact = repeat_n('●', feedback.exact());
    let non_exact = repeat_n('○', feedback.non_exact());
    exact.chain(non_exact).chain(repeat('·')).take(rules.pegs())
}

/// Returns the number, the guess and the feedback of `clue`, which has `index` in its game.
pub fn clue_line(rules: Rules, index: usize, clue: &Clue) -> Styled {
    Styled::from(format_args!("{:>3}.  ", index + 1))
        .then(code(rules, &clue.guess))
        .plain(format_args!("   {}", clue.feedback))
}

/// Returns a [`clue_line`] for each clue in `history`.
pub fn clue_lines(history: &History) -> Vec<Styled> {
    let clues = history.clues().iter().enumerate();
    clues.map(|(index, clue)| clue_line(history.rules(), index, clue)).collect()
}

/// Returns the warning for a guess that repeats the one with `index`.
pub fn repeat_warning(index: usize) -> Styled {
    let number = index + 1;
    Styled::warning(format!("that was guess {number} already; enter it again to play it anyway"))
}

/// Returns `rules` in a few words, such as `4 pegs, 5 colours`.
pub fn rules_summary(rules: Rules) -> String {
    let pegs = count(rules.pegs(), "peg");
    let colors = count(rules.colors().len(), rules.noun());
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    let hard = if rules.is_hard() { ", hard mode" } else { "" };
    format!("{pegs}, {colors}{repeats}{hard}")
}
