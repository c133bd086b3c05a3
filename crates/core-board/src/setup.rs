//! Builds a position from a picture of the board, rejecting pictures that break the rules.

use crate::bitboard::{BOARD, BOTTOM, column_cells, lined_up};
use crate::{Cell, Column, Player, Position};

/// Why a board cannot be a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The disc in this cell has an empty cell beneath it.
    #[error("the disc in column {}, row {} from the bottom, floats above an empty cell", .0.column, .0.row)]
    Floating(Cell),
    /// The first and the second player's disc counts, which do not come from taking turns.
    #[error(
        "wrong disc counts: the first player has {0} and the second {1}; the first must have as many as the second, or one more"
    )]
    DiscCounts(u32, u32),
    /// This player has four in a row, yet play went on.
    #[error("{0} has won, yet discs were played after that")]
    PlayedAfterWin(Player),
    /// The bit with this number is no cell, or is set for both players.
    #[error("bit {0} is off the board, or is set for both players")]
    StrayBit(u32),
}

impl Position {
    /// The position whose 42 `cells` are given in the order of [`Cell::all`], top row first.
    ///
    /// It does not check that some order of moves leads to the board.
    ///
    /// # Errors
    /// If a disc floats, the disc counts do not fit, or play went on after a win.
    pub fn from_cells(cells: [Option<Player>; 42]) -> Result<Self, SetupError> {
        let mut discs = [0u64; 2];
        for (cell, owner) in Cell::all().zip(cells) {
            if let Some(player) = owner {
                discs[player.index()] |= cell.bit();
            }
        }
        Self::from_bitboards(discs)
    }

    /// The position in which the first and the second player have these `discs`, each laid out as
    /// by [`Position::bitboard`].
    ///
    /// # Errors
    /// As for [`Position::from_cells`], or if a bit is no cell or belongs to both players.
    pub fn from_bitboards(discs: [u64; 2]) -> Result<Self, SetupError> {
        let occupied = discs[0] | discs[1];
        let stray = (occupied & !BOARD) | (discs[0] & discs[1]);
        if stray != 0 {
            return Err(SetupError::StrayBit(stray.trailing_zeros()));
        }
        let floating = occupied & !((occupied << 1) | BOTTOM);
        if let Some(cell) = Cell::all().find(|cell| floating & cell.bit() != 0) {
            return Err(SetupError::Floating(cell));
        }
        let position = match discs.map(u64::count_ones) {
            [first, second] if first == second => Self { mover: discs[0], last_mover: discs[1] },
            [first, second] if first == second + 1 => {
                Self { mover: discs[1], last_mover: discs[0] }
            }
            [first, second] => return Err(SetupError::DiscCounts(first, second)),
        };
        if lined_up(position.mover) != 0 {
            return Err(SetupError::PlayedAfterWin(position.mover()));
        }
        let top_discs = occupied & !(occupied >> 1);
        let won_by_last_move = Column::ALL.into_iter().any(|column| {
            let top = top_discs & column_cells(column);
            lined_up(position.last_mover & !top) == 0
        });
        if !won_by_last_move {
            return Err(SetupError::PlayedAfterWin(position.mover().opponent()));
        }
        Ok(position)
    }
}
