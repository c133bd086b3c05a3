//! What went wrong with a move, in terms that a player could have seen.

use std::fmt;

use core_board::{Board, Cell, Column, Outcome};

/// Why a move is not the best. The plainest compares least. It is shown as `missed-win` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Another move would have won at once.
    MissedWin,
    /// The opponent threatened to win, and still does.
    MissedBlock,
    /// The opponent wins on top of it.
    EnablesWin,
    /// The opponent can make two threats, side by side or one over the other.
    AllowsDoubleThreat,
    /// None of these: the harm shows only later.
    Deep,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::EnablesWin => "enables-win",
            Self::AllowsDoubleThreat => "allows-double-threat",
            Self::Deep => "deep",
        })
    }
}

/// How a winning line lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// In one row.
    Across,
    /// In one column.
    Upright,
    /// In neither.
    Diagonal,
}

impl Direction {
    /// That of the winning line on `board`. Of several, the easiest to see counts.
    pub(super) fn of(board: Board) -> Self {
        let (cells, connect): (Vec<Cell>, _) =
            (board.winning_cells().collect(), board.variant().connect());
        let has_line = |place: fn(&Cell) -> usize| {
            let in_line = |cell| cells.iter().filter(|other| place(other) == place(cell)).count();
            cells.iter().any(|cell| in_line(cell) >= connect as usize)
        };
        if has_line(|cell| cell.column.index()) {
            Self::Upright
        } else if has_line(|cell| cell.row.index()) {
            Self::Across
        } else {
            Self::Diagonal
        }
    }
}

/// A mistake's reason, and where on the board to look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The first reason that applies.
    pub reason: Reason,
    /// The move that wins, or that makes the two threats. A deep reason has none.
    pub column: Option<Column>,
    /// How the line lies, if there is one.
    pub direction: Option<Direction>,
    /// The cells of the winning lines, taken or not, in order.
    pub cells: Vec<Cell>,
}

impl Lesson {
    /// The lesson of a legal move in `column`, given that it is a mistake.
    pub(super) fn of(board: Board, column: Column) -> Self {
        let after = board.play(column).unwrap_or(board);
        let elsewhere = |&(winning, _): &(Column, Board)| winning != column;
        let at_once = [
            (Reason::MissedWin, wins(board).next()),
            (Reason::MissedBlock, wins(after).find(elsewhere)),
            (Reason::EnablesWin, wins(after).next()),
        ];
        if let Some((reason, Some((column, won)))) =
            at_once.into_iter().find(|(_, win)| win.is_some())
        {
            let direction = Some(Direction::of(won));
            return Self { reason, column: Some(column), direction, cells: cells_of([won]) };
        }
        match after.successors().find_map(|(reply, next)| Some((reply, unstoppable(next)?))) {
            Some((reply, cells)) => Self {
                reason: Reason::AllowsDoubleThreat,
                column: Some(reply),
                direction: None,
                cells,
            },
            None => Self { reason: Reason::Deep, column: None, direction: None, cells: Vec::new() },
        }
    }
}

/// The moves that win at once, each with the board after it.
pub(super) fn wins(board: Board) -> impl Iterator<Item = (Column, Board)> {
    board.successors().filter(|(_, next)| matches!(next.outcome(), Some(Outcome::Win(_))))
}

/// The cells of the opponent's lines, if one is completed after any move on `board`.
fn unstoppable(board: Board) -> Option<Vec<Cell>> {
    let mut lines = Vec::new();
    for (column, next) in board.successors() {
        // A win on top counts only where it is the answer to a block.
        let elsewhere: Vec<_> = wins(next).filter(|&(winning, _)| winning != column).collect();
        lines.extend(if elsewhere.is_empty() { vec![wins(next).next()?] } else { elsewhere });
    }
    (!lines.is_empty()).then(|| cells_of(lines.into_iter().map(|(_, won)| won)))
}

fn cells_of(won: impl IntoIterator<Item = Board>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = won.into_iter().flat_map(Board::winning_cells).collect();
    cells.sort();
    cells.dedup();
    cells
}
