//! The panel beside the board while a person breaks the code.

use play::mastermind::{MastermindSession, words};
use play::text::{Styled, Tone, count};

use super::board::BoardLayout;
use super::coach;
use super::tray::Tray;
use crate::tui::canvas::Canvas;

/// The rows that are kept for text: the title, a heading and the longest hint.
const TEXT_ROWS: u16 = 11;
/// The rows of pegs in the panel: one for the code, and up to two for the colours.
const PEG_ROWS: u16 = 3;

pub fn draw(canvas: &mut Canvas<'_>, layout: BoardLayout<'_>, session: &MastermindSession) {
    let game = session.game();
    let rules = session.rules();
    let has_hint = session.coach().hint().is_on();
    // The rows of pegs share what the text leaves, and each has one more line under it.
    let room_for_peg = (canvas.status_row() - TEXT_ROWS) / PEG_ROWS - 1;
    let peg_height = layout.peg_height().min(room_for_peg);
    let mut tray = Tray::new(rules, layout.panel_left(), peg_height);

    tray.write(canvas, [Styled::new(Tone::Strong, heading(session))]);
    // In a small window, a hint needs the room of the hidden code.
    if !game.awaits_secret() && (!has_hint || peg_height > 2) {
        tray.draw_code(canvas, game.revealed());
    }
    if !game.is_over() {
        tray.draw_colors(canvas);
        if !has_hint && let Some(legend) = words::legend(rules) {
            tray.write(canvas, [legend]);
        }
        tray.skip_row();
    }
    if !has_hint && let Some(score) = game.score() {
        tray.write(canvas, [words::score(score).into()]);
        tray.skip_row();
    }

    let result_to_share = words::share(game);
    if game.awaits_secret() {
        tray.write(canvas, [words::SCORING.into()]);
    } else if result_to_share.is_empty() {
        tray.write(canvas, coach::hint_or_legend(canvas, session.coach(), rules));
    } else {
        let remark = "When you quit, this is printed for you to copy.";
        tray.write(canvas, result_to_share.into_iter().map(Styled::from));
        tray.write(canvas, [Styled::new(Tone::Faint, remark)]);
    }
}

fn heading(session: &MastermindSession) -> String {
    let game = session.game();
    let guesses_left = count(session.rules().guesses() - session.history().clues().len(), "guess");
    match game.score() {
        _ if game.is_over() => "The code".into(),
        Some(score) if game.awaits_secret() => format!("Player {}, look away", score.breaker()),
        Some(score) => format!("Player {}: {guesses_left} left", score.breaker()),
        None => format!("{guesses_left} left"),
    }
}
