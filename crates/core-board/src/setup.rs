//! Sets up a board from its discs, without the moves, and rejects one that breaks the rules.

use crate::bitboard::Layout;
use crate::{Board, Cell, Player, Variant};

/// Why an arrangement of discs is not a valid board.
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
        let layout = Layout::of(variant);
        let [first_discs, second_discs] = discs;
        let occupied = first_discs | second_discs;

        let stray = (occupied & !layout.board()) | (first_discs & second_discs);
        if stray != 0 {
            return Err(SetupError::StrayBit(stray.trailing_zeros()));
        }

        // A shift by one bit moves each disc up a row.
        let supported = (occupied << 1) | layout.bottom();
        let floating = occupied & !supported;
        if let Some(cell) = variant.cells().find(|&cell| floating & layout.bit(cell) != 0) {
            return Err(SetupError::Floating(cell));
        }

        let [mover_discs, last_mover_discs] = match discs.map(u128::count_ones) {
            [first, second] if first == second => [first_discs, second_discs],
            [first, second] if first == second + 1 => [second_discs, first_discs],
            [first, second] => return Err(SetupError::DiscCounts(first, second)),
        };
        let board = Self { variant, mover_discs, last_mover_discs };
        board.check_no_play_after_win()?;
        Ok(board)
    }

    /// Checks that any winning line can have been made by the very last move.
    #[inline]
    fn check_no_play_after_win(self) -> Result<(), SetupError> {
        let layout = self.layout();
        if layout.has_winning_line(self.mover_discs) {
            return Err(SetupError::PlayedAfterWin(self.mover()));
        }

        // The last disc is on top of some column, and the board had no winning line before it.
        let top_discs = self.occupied() & !(self.occupied() >> 1);
        let has_no_line_without_top_disc = |column| {
            let top_disc = top_discs & layout.column_cells(column);
            !layout.has_winning_line(self.last_mover_discs & !top_disc)
        };
        if !self.variant.columns().any(has_no_line_without_top_disc) {
            return Err(SetupError::PlayedAfterWin(self.mover().opponent()));
        }
        Ok(())
    }
}
