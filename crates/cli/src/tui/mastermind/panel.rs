//! What stands beside the board while a person breaks the code.

use play::mastermind::{MastermindSession, Origin, words};
use play::text::{Styled, Tone, count};

use super::board::Board;
use super::coach;
use super::tray::Tray;
use crate::tui::paint::Canvas;

/// For the title, a heading and the longest hint.
const TEXT_ROWS: u16 = 11;

pub fn draw(canvas: &mut Canvas<'_>, board: Board<'_>, session: &MastermindSession) {
    let (game, rules) = (session.game(), session.rules());
    // The code and two rows of colours, each with a line under it, share what the text leaves.
    let peg_height = board.peg_height().min((canvas.status_row() - TEXT_ROWS) / 3 - 1);
    let mut tray = Tray { rules, left: board.beside(), top: 1, peg_height };
    let heading = |text: &str| Styled::new(Tone::Strong, text);
    let guesses_left = count(rules.guesses() - session.history().clues().len(), "guess");
    let title = match game.origin() {
        Origin::Player(score) if game.awaits_secret() => {
            format!("Player {}, look away", score.breaker())
        }
        _ if game.is_over() => "The code".into(),
        Origin::Player(score) => format!("Player {}: {guesses_left} left", score.breaker()),
        _ => format!("{guesses_left} left"),
    };
    tray.write(canvas, [heading(&title)]);
    // In a small window, a hint needs the room.
    let has_hint = session.coach().hint().is_on();
    if !game.awaits_secret() && (!has_hint || peg_height > 2) {
        tray.draw_code(canvas, game.revealed());
    }
    if !game.is_over() {
        tray.draw_colors(canvas);
        if !has_hint {
            tray.draw_legend(canvas);
        }
        tray.top += 1;
    }
    if let Some(score) = game.score().filter(|_| !has_hint) {
        tray.write(canvas, [words::score(score).into(), "".into()]);
    }
    let share = words::share(game);
    let remarks = if game.awaits_secret() {
        vec![words::SCORING.into()]
    } else if share.is_empty() {
        coach::advice(canvas, session.coach(), rules)
    } else {
        let copying = Styled::new(Tone::Faint, "When you quit, this is printed for you to copy.");
        share.into_iter().map(Styled::from).chain([copying]).collect()
    };
    tray.write(canvas, remarks);
}
