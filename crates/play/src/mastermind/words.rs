//! Mastermind codes, clues, hints and reviews as text.

use ai::mastermind::{Hint, ReviewedGuess};
use core_scoring::{Alphabet, Clue, Code, Color, Feedback, Game, History, Rules, Status};

use crate::text::{Styled, Tone, count};

/// One peg of `color`, three characters wide if `padded`.
pub fn peg(rules: Rules, color: Color, padded: bool) -> Styled {
    let symbol = rules.alphabet().symbol(color);
    let tone = if rules.alphabet() == Alphabet::Digits { Tone::Strong } else { Tone::Peg(color) };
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

/// How the game ended, with the secret, or `None` while it goes on.
pub fn ending(game: &Game) -> Option<Styled> {
    let (secret, history) = (game.revealed()?, game.history());
    let verdict = match game.status() {
        Status::Won => Styled::new(
            Tone::Good,
            format_args!("You win, in {}!", count(history.clues().len(), "guess")),
        ),
        _ => Styled::new(Tone::Bad, "You did not win."),
    };
    Some(verdict.plain(" The code was ").then(code(history.rules(), &secret)).plain("."))
}

fn best_guess(hint: &Hint) -> &'static str {
    if hint.best.proved { "Best guess (proved)" } else { "Good guess (estimated)" }
}

/// Two lines: the codes that fit, and the guess to make.
pub fn hint(rules: Rules, hint: &Hint) -> Vec<Styled> {
    let fit = if hint.codes_left == 1 { "fits" } else { "fit" };
    let examples: Vec<_> = hint.examples.iter().map(|code| format!("{code:#}")).collect();
    let more = if hint.codes_left > examples.len() { ", ..." } else { "" };
    vec![
        format!("{} still {fit}: {}{more}", count(hint.codes_left, "code"), examples.join(", "))
            .into(),
        Styled::from(format_args!("{}: ", best_guess(hint)))
            .then(code(rules, &hint.best.play))
            .plain(format_args!(", which leaves {:.1} on average", hint.expected_left)),
    ]
}

/// A few lines for each guess.
pub fn review(rules: Rules, guesses: &[ReviewedGuess]) -> Vec<Styled> {
    let lines = |(index, reviewed): (usize, &ReviewedGuess)| {
        let ReviewedGuess { clue, before, codes_after, contradicts, .. } = reviewed;
        let narrowing = format!("   {} -> {codes_after}", count(before.codes_left, "code"));
        let advice = Styled::from(format_args!("      {}: ", best_guess(before)))
            .then(code(rules, &before.best.play))
            .plain(format_args!(", which leaves {:.1} on average.", before.expected_left));
        let slip = contradicts.map(|earlier| {
            Styled::new(
                Tone::Fair,
                format_args!(
                    "      It contradicts clue {}, so it could not be the code.",
                    earlier + 1
                ),
            )
        });
        [clue_line(rules, index, clue).plain(narrowing)].into_iter().chain(slip).chain([advice])
    };
    guesses.iter().enumerate().flat_map(lines).collect()
}

/// A valid code to show as an example.
pub fn example(rules: Rules) -> String {
    let pegs = rules.colors().iter().cycle().take(rules.pegs());
    pegs.map(|&color| rules.alphabet().symbol(color)).collect()
}
