//! Builds a position from a picture of the board, rejecting pictures that break the rules.

use crate::bitboard::Layout;
use crate::{Board, Cell, Player, Variant};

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
    /// This player has a winning line, yet play went on.
    #[error("{0} has won, yet discs were played after that")]
    PlayedAfterWin(Player),
    /// The bit with this number is no cell, or is set for both players.
    #[error("bit {0} is off the board, or is set for both players")]
    StrayBit(u32),
    /// This many cells were given for a board of this variant.
    #[error("the board has {_0} cells, but {_1} has {}", _1.cell_count())]
    CellCount(usize, Variant),
}

impl Board {
    /// The board of `variant` whose `cells` are given in the order of [`Variant::cells`], top row
    /// first.
    ///
    /// It does not check that some order of moves leads to the board.
    ///
    /// # Errors
    /// If the number of cells is wrong, a disc floats, the disc counts do not fit, or play went on
    /// after a win.
    pub fn from_cells(variant: Variant, cells: &[Option<Player>]) -> Result<Self, SetupError> {
        if cells.len() != variant.cell_count() as usize {
            return Err(SetupError::CellCount(cells.len(), variant));
        }
        let mut discs = [0; 2];
        for (cell, owner) in variant.cells().zip(cells) {
            if let Some(player) = owner {
                discs[player.index()] |= Layout::of(variant).bit(cell);
            }
        }
        Self::from_bitboards(variant, discs)
    }

    /// The board of `variant` on which the first and the second player have these `discs`, each
    /// laid out as by [`Board::bitboard`].
    ///
    /// # Errors
    /// As for [`Board::from_cells`], or if a bit is no cell or belongs to both players.
    #[inline]
    pub fn from_bitboards(variant: Variant, discs: [u128; 2]) -> Result<Self, SetupError> {
        let (layout, occupied) = (Layout::of(variant), discs[0] | discs[1]);
        let stray = (occupied & !layout.board()) | (discs[0] & discs[1]);
        if stray != 0 {
            return Err(SetupError::StrayBit(stray.trailing_zeros()));
        }
        let floating = occupied & !((occupied << 1) | layout.bottom());
        if let Some(cell) = variant.cells().find(|&cell| floating & layout.bit(cell) != 0) {
            return Err(SetupError::Floating(cell));
        }
        let [mover, last_mover] = match discs.map(u128::count_ones) {
            [first, second] if first == second => discs,
            [first, second] if first == second + 1 => [discs[1], discs[0]],
            [first, second] => return Err(SetupError::DiscCounts(first, second)),
        };
        let board = Self { variant, mover, last_mover };
        if layout.has_line(mover) {
            return Err(SetupError::PlayedAfterWin(board.mover()));
        }
        let top_discs = occupied & !(occupied >> 1);
        let won_by_last_move = variant.columns().any(|column| {
            !layout.has_line(last_mover & !(top_discs & layout.column_cells(column)))
        });
        if !won_by_last_move {
            return Err(SetupError::PlayedAfterWin(board.mover().opponent()));
        }
        Ok(board)
    }
}
