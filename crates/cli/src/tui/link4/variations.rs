//! Draws the analysis board's lines of play: the main line, and each variation from its fork,
//! where it leaves that. A click on a move goes to the position after it.

use std::ops::Range;

use play::explore::{Variations, words};
use play::text::{Styled, Tone};

use crate::tui::canvas::Canvas;
use crate::tui::list::visible_range;
use crate::tui::target::Target;

/// One row of the list.
enum Row {
    /// The name of the line with this index.
    Heading { line: usize },
    /// The moves with these indices in that line.
    Moves { line: usize, indices: Range<usize> },
}

/// Draws the list from `left` and `top` on. If it is too long, the part with the current move
/// shows.
pub fn draw(canvas: &mut Canvas<'_>, variations: &Variations, left: u16, top: u16) {
    // Each move has room for its number and for the brackets around the current one.
    let move_width = variations.variant().width().to_string().len() + 2;
    let rows = rows(variations, usize::from(canvas.size().width - left) / move_width);

    let (current_line, moves_played) = variations.shown_place();
    let is_up_to_current_move = |row: &Row| match row {
        Row::Heading { line } => *line == current_line,
        Row::Moves { line, indices } => *line == current_line && indices.start < moves_played,
    };
    let current_row = rows.iter().rposition(is_up_to_current_move).unwrap_or(0);
    let room = usize::from(canvas.status_row().saturating_sub(top));

    for (y, row) in (top..).zip(&rows[visible_range(current_row, room, rows.len())]) {
        match *row {
            Row::Heading { line } => {
                let start = Target::Move { line, moves: variations.fork(line) };
                canvas.button(left, y, words::heading(variations, line), start);
            }
            Row::Moves { line, ref indices } => {
                let mut x = left;
                for index in indices.clone() {
                    let column = variations.lines()[line][index];
                    let moves = index + 1;
                    let text = if line == current_line && moves == moves_played {
                        let bracketed = format!("[{column}]");
                        Styled::new(Tone::Good, format_args!("{bracketed:^move_width$}"))
                    } else {
                        format!("{column:^move_width$}").into()
                    };
                    x = canvas.button(x, y, text, Target::Move { line, moves });
                }
            }
        }
    }
}

fn rows(variations: &Variations, moves_per_row: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (line, moves) in variations.lines().iter().enumerate() {
        if moves.is_empty() {
            continue;
        }
        rows.push(Row::Heading { line });
        for first in (variations.fork(line)..moves.len()).step_by(moves_per_row) {
            rows.push(Row::Moves { line, indices: first..moves.len().min(first + moves_per_row) });
        }
    }
    rows
}
