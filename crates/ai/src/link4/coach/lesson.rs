//! What went wrong with a move, in terms that a player could have seen.

use std::fmt;

use core_board::{Board, Cell, Column};

use crate::link4::winning_line::{Direction, winning_moves};

/// Why a move is not the best. A reason that is easier to see compares less. It is shown as
/// `missed-win` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Reason {
    /// Another move would have won at once.
    MissedWin,
    /// The opponent threatened to win, and still does.
    MissedBlock,
    /// The opponent can win on top of the move.
    EnablesWin,
    /// The opponent can make two threats, side by side or one over the other.
    AllowsDoubleThreat,
    /// No other reason applies, and the harm shows only later.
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

/// The reason why a move is a mistake, and where on the board to look for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The first reason that applies.
    pub reason: Reason,
    /// The move that wins, or that makes the two threats. A deep reason has none.
    pub column: Option<Column>,
    /// The direction of the winning line, if the reason is about a single one.
    pub direction: Option<Direction>,
    /// The cells of the winning lines, taken or not, in order.
    pub cells: Vec<Cell>,
}

impl Lesson {
    /// The lesson of the legal move `column` on `board`, which the caller knows to be a mistake.
    pub(crate) fn of(board: Board, column: Column) -> Self {
        if let Some((winning, won)) = winning_moves(board).next() {
            return Self::of_win(Reason::MissedWin, winning, won);
        }

        let after = board.play(column).unwrap_or(board);
        if let Some((winning, won)) = winning_moves(after).find(|&(other, _)| other != column) {
            return Self::of_win(Reason::MissedBlock, winning, won);
        }
        if let Some((winning, won)) = winning_moves(after).next() {
            return Self::of_win(Reason::EnablesWin, winning, won);
        }

        for (reply, next) in after.successors() {
            if let Some(cells) = unstoppable_lines(next) {
                let reason = Reason::AllowsDoubleThreat;
                return Self { reason, column: Some(reply), direction: None, cells };
            }
        }
        Self { reason: Reason::Deep, column: None, direction: None, cells: Vec::new() }
    }

    /// The lesson about a move in `column` that wins at once, and leaves the board `won`.
    fn of_win(reason: Reason, column: Column, won: Board) -> Self {
        let direction = Some(Direction::of(won));
        Self { reason, column: Some(column), direction, cells: winning_cells(&[won]) }
    }
}

/// If the opponent wins at once after every move on `board`, returns the cells of those lines.
fn unstoppable_lines(board: Board) -> Option<Vec<Cell>> {
    let mut won_boards = Vec::new();
    for (column, next) in board.successors() {
        let wins_elsewhere = winning_moves(next).filter(|&(winning, _)| winning != column);
        let mut wins: Vec<Board> = wins_elsewhere.map(|(_, won)| won).collect();
        if wins.is_empty() {
            // A win on top of the move is shown only if there is no other, as when the move blocks
            // the lower of two threats in one column.
            let (_, won) = winning_moves(next).next()?;
            wins.push(won);
        }
        won_boards.extend(wins);
    }
    if won_boards.is_empty() { None } else { Some(winning_cells(&won_boards)) }
}

/// The cells of the winning lines on all of `won_boards`, in order and without repeats.
fn winning_cells(won_boards: &[Board]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = won_boards.iter().copied().flat_map(Board::winning_cells).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
