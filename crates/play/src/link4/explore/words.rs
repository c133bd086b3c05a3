//! The analysis board as text.

use core_board::Board;

use super::editor::Editor;
use super::variations::Variations;
use crate::link4::players::Seats;
use crate::link4::words::{disc, line_of_play, result};
use crate::text::{Styled, Tone};

/// Who is to move on `board`, or how the game has ended.
pub fn status(board: Board) -> Styled {
    let to_move = || disc(board.mover(), Seats::Neutral).plain(" to move.");
    board.outcome().map_or_else(to_move, |outcome| result(outcome, Seats::Neutral))
}

/// The [`status`] of the editor's board, or why it is no position yet.
pub fn editor_status(editor: &Editor) -> Styled {
    editor.board().map_or_else(Styled::warning, status)
}

/// What the line with `index` is called.
pub fn heading(variations: &Variations, index: usize) -> Styled {
    let name = match index {
        0 => "Main line".into(),
        _ => format!("From move {}", variations.fork(index) + 1),
    };
    Styled::new(if index == variations.shown_place().0 { Tone::Strong } else { Tone::Faint }, name)
}

/// Each line from where it leaves the main one, with the current move in brackets.
pub fn lines(variations: &Variations) -> Vec<Styled> {
    let (current, played) = variations.shown_place();
    let line = |(index, moves): (usize, &Vec<_>)| {
        let fork = variations.fork(index);
        let played = if index == current { played - fork } else { 0 };
        heading(variations, index).plain(": ").then(line_of_play(&moves[fork..], played))
    };
    variations.lines().iter().enumerate().filter(|(_, moves)| !moves.is_empty()).map(line).collect()
}
