//! The rows of guesses, on both Mastermind screens.

use core_scoring::{Clue, History};
use play::mastermind::words;
use play::text::{Styled, Tone};

use crate::tui::paint::{BODY_ROWS, Canvas};

/// Where the side panel starts, beside the rows of `history`.
pub fn panel_left(history: &History) -> u16 {
    (13 + 5 * history.rules().pegs() as u16).max(36)
}

/// A row for each guess of the game: the clues, then `current`, then the unused ones. Returns the
/// screen row of `current`.
pub fn draw_rows(
    canvas: &mut Canvas<'_>,
    history: &History,
    current: Option<Styled>,
    flagged: &[usize],
) -> u16 {
    let (rules, clues) = (history.rules(), history.clues());
    let spacing = if 2 * rules.guesses() <= BODY_ROWS { 2 } else { 1 };
    let visible = BODY_ROWS / spacing - (spacing % 2);
    let first = (clues.len() + 1).min(rules.guesses()).saturating_sub(visible);
    let row_of = |index: usize| (2 + (index - first) * spacing) as u16;
    for index in (first..rules.guesses()).take(visible) {
        let (pointer, body) = match (clues.get(index), &current) {
            (Some(clue), _) => {
                (if flagged.contains(&index) { '!' } else { ' ' }, clue_row(history, clue))
            }
            (None, Some(current)) if index == clues.len() => ('▶', current.clone()),
            (None, _) => (' ', Styled::new(Tone::Faint, " ·  ".repeat(rules.pegs()))),
        };
        canvas.put(
            1,
            row_of(index),
            Styled::new(Tone::Strong, pointer).plain(format_args!("{:>3} ", index + 1)).then(body),
        );
    }
    row_of(clues.len())
}

fn clue_row(history: &History, Clue { guess, feedback }: &Clue) -> Styled {
    words::pegs(history.rules(), guess.pegs(), true)
        .plain("  ")
        .with(Tone::Good, "●".repeat(feedback.exact()))
        .with(Tone::Fair, "○".repeat(feedback.non_exact()))
        .with(Tone::Faint, "·".repeat(guess.pegs().len() - feedback.exact() - feedback.non_exact()))
        .plain(format_args!(" {} {}", feedback.exact(), feedback.non_exact()))
}
