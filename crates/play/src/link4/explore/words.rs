//! The text that a front end shows beside the analysis board: the status line and the variations.
//!
//! The board itself and its scores come from [`link4::words`](crate::link4::words).

use core_board::{Board, Variant};

use super::editor::Editor;
use super::variations::{MAIN_LINE, Variations};
use crate::link4::players::Seats;
use crate::link4::words::{disc, line_of_play, result};
use crate::text::{Styled, Tone, count};

/// Returns a few words that tell an analysis from others in a list, such as
/// `Analysis of 9 moves, with 2 variations`.
pub(crate) fn title(variations: &Variations) -> String {
    let lines = variations.lines();
    let mut title = String::from("Analysis");
    if variations.variant() != Variant::STANDARD {
        title += &format!(" on {}", variations.variant());
    }
    match lines[MAIN_LINE].len() {
        0 => title += " of a position",
        moves => title += &format!(" of {}", count(moves, "move")),
    }
    if lines.len() > 1 {
        title += &format!(", with {}", count(lines.len() - 1, "variation"));
    }
    title
}

/// Returns a sentence that says who is to move on `board`, or how the game has ended.
pub fn status(board: Board) -> Styled {
    match board.outcome() {
        Some(outcome) => result(outcome, Seats::Neutral),
        None => disc(board.mover(), Seats::Neutral).plain(" to move."),
    }
}

/// Returns the [`status`] of the `editor`'s board, or a warning if that is not a legal position.
pub fn editor_status(editor: &Editor) -> Styled {
    match editor.board() {
        Ok(board) => status(board),
        Err(error) => Styled::warning(error),
    }
}

/// Returns the name of the line with `index`, such as `Main line` or `From move 3`. It is strong
/// for the current line, and faint for the others.
pub fn heading(variations: &Variations, index: usize) -> Styled {
    let name = match index {
        MAIN_LINE => "Main line".into(),
        _ => format!("From move {}", variations.fork(index) + 1),
    };
    let (current_line, _) = variations.shown_place();
    let tone = if index == current_line { Tone::Strong } else { Tone::Faint };
    Styled::new(tone, name)
}

/// Returns the [`heading`] and the moves of each line, with the current move in brackets.
///
/// A variation is shown from where it leaves the main line.
pub fn lines(variations: &Variations) -> Vec<Styled> {
    let (current_line, played) = variations.shown_place();
    let mut lines = Vec::new();
    for (index, moves) in variations.lines().iter().enumerate() {
        if moves.is_empty() {
            continue;
        }
        let fork = variations.fork(index);
        let played_since_fork = if index == current_line { played - fork } else { 0 };
        let own_moves = line_of_play(&moves[fork..], played_since_fork);
        lines.push(heading(variations, index).plain(": ").then(own_moves));
    }
    lines
}
