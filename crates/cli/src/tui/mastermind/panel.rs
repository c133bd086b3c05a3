//! The panel beside the board while a person breaks the code.

use core_scoring::Rules;
use play::mastermind::{MastermindSession, words};
use play::text::{Styled, Tone, count};

use super::board::BoardLayout;
use super::coach;
use super::panel_writer::PanelWriter;
use super::shortcut::{CROSS_OUT_KEY, FILL_KEY, Shortcut};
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
    let mut panel = PanelWriter::new(rules, layout.panel_left(), peg_height);

    panel.write(canvas, [Styled::new(Tone::Strong, heading(session))]);
    // In a small window, a hint needs the room of the hidden code.
    if !game.awaits_secret() && (!has_hint || peg_height > 2) {
        panel.draw_code(canvas, game.revealed());
    }
    if !game.is_over() {
        panel.draw_colors(canvas, session.crossed_out());
        if !has_hint && let Some(legend) = words::legend(rules) {
            panel.write(canvas, [legend]);
        }
        panel.skip_row();
    }
    if !has_hint && let Some(score) = game.score() {
        panel.write(canvas, [words::score(score).into()]);
        panel.skip_row();
    }

    let result_to_share = session.share();
    if game.awaits_secret() {
        panel.write(canvas, [words::SCORING.into()]);
    } else if result_to_share.is_empty() {
        panel.write(canvas, coach::hint_or_legend(canvas, session.coach(), rules));
        if !game.is_over() {
            panel.draw_keys(canvas, &further_keys(rules));
        }
    } else {
        let remark = "When you quit, this is printed for you to copy.";
        panel.write(canvas, result_to_share.into_iter().map(Styled::from));
        panel.write(canvas, [Styled::new(Tone::Faint, remark)]);
    }
}

/// The keys for which the footer has no room, each with what it does.
fn further_keys(rules: Rules) -> Vec<(String, &'static str)> {
    let mut keys = vec![(CROSS_OUT_KEY.into(), "cross out")];
    if rules.allows_repeats() {
        keys.push((FILL_KEY.into(), "fill the row"));
    }
    for shortcut in [Shortcut::ListCodes, Shortcut::Explain] {
        keys.push((shortcut.key_name(rules).into(), shortcut.effect()));
    }
    keys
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
