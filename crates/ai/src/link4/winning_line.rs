//! The moves that win at once, and the direction of the line that they complete.

use core_board::{Board, Cell, Column, Outcome};

/// The direction of a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The line lies in one row.
    Across,
    /// The line lies in one column.
    Upright,
    /// The line rises or falls.
    Diagonal,
}

impl Direction {
    /// The direction of the winning line on `board`. Of several lines, the easiest to see counts.
    pub(crate) fn of(board: Board) -> Self {
        let cells: Vec<Cell> = board.winning_cells().collect();
        let line_length = board.variant().connect() as usize;
        let has_line_with_same = |coordinate: fn(&Cell) -> usize| {
            cells.iter().any(|cell| {
                let aligned = cells.iter().filter(|other| coordinate(other) == coordinate(cell));
                aligned.count() >= line_length
            })
        };

        if has_line_with_same(|cell| cell.column.index()) {
            Self::Upright
        } else if has_line_with_same(|cell| cell.row.index()) {
            Self::Across
        } else {
            Self::Diagonal
        }
    }
}

/// The moves that win at once on `board`, each with the board after it.
pub(crate) fn winning_moves(board: Board) -> impl Iterator<Item = (Column, Board)> {
    board.successors().filter(|(_, next)| matches!(next.outcome(), Some(Outcome::Win(_))))
}
