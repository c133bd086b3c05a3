//! A board and whose turn it is.

use crate::bitboard::{BOARD, BOTTOM, column_cells, lined_up, mirrored};
use crate::{Cell, Column, Outcome, Player, Row};

/// The discs on the board. The default is the empty board.
///
/// Discs never float, the players' counts fit, and only the last mover can have four in a row.
/// It is shown and parsed as its FEN; see [`Position::from_fen`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u64,
    pub(crate) last_mover: u64,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// This column already holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// This column was played after the game had ended.
    #[error("column {0} comes after the end of the game: {1}")]
    GameOver(Column, Outcome),
}

impl Position {
    /// How many discs are on the board, 0 to 42.
    #[inline]
    pub const fn disc_count(self) -> u32 {
        self.occupied().count_ones()
    }

    /// The player whose turn it is, or would be if the game went on.
    #[inline]
    pub const fn mover(self) -> Player {
        Player::ALL[self.disc_count() as usize % 2]
    }

    /// The discs of `player` as a bitboard: a cell is bit `8 * column.index() + row.index()`.
    #[inline]
    pub fn bitboard(self, player: Player) -> u64 {
        if player == self.mover() { self.mover } else { self.last_mover }
    }

    /// Whose disc is in `cell`, or `None` if it is empty.
    pub fn owner(self, cell: Cell) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.bitboard(player) & cell.bit() != 0)
    }

    /// The cell where a disc dropped in `column` would land, or `None` if the column is full.
    pub fn landing(self, column: Column) -> Option<Cell> {
        let height = (self.occupied() & column_cells(column)).count_ones();
        Row::ALL.get(height as usize).map(|&row| Cell { column, row })
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if lined_up(self.last_mover) != 0 {
            Some(Outcome::Win(self.mover().opponent()))
        } else {
            (self.occupied() == BOARD).then_some(Outcome::Draw)
        }
    }

    /// The cells of the winning line or lines; none unless the game is won.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let lined_up = lined_up(self.last_mover);
        Cell::all().filter(move |cell| lined_up & cell.bit() != 0)
    }

    /// The columns that can be played, left to right; none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        self.successors().map(|(column, _)| column)
    }

    /// Each legal column, left to right, with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// The position after the mover drops a disc in `column`.
    ///
    /// # Errors
    /// If the game is over or the column is full.
    #[inline]
    pub fn play(self, column: Column) -> Result<Self, PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(column, outcome));
        }
        match (self.occupied() + BOTTOM) & column_cells(column) {
            0 => Err(PlayError::ColumnFull(column)),
            disc => Ok(Self { mover: self.last_mover, last_mover: self.mover | disc }),
        }
    }

    /// This position with left and right swapped. It has the same value for both players.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { mover: mirrored(self.mover), last_mover: mirrored(self.last_mover) }
    }

    pub(crate) const fn occupied(self) -> u64 {
        self.mover | self.last_mover
    }
}
