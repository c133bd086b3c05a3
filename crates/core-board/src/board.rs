//! A position on a board of any size, stored as one bitboard for each player.
//!
//! The functions that play a move are always inlined, so that the masks of a known variant become
//! constants.

use crate::bitboard::Layout;
use crate::{Cell, Column, Outcome, Player, Variant};

/// The discs on a board of any [`Variant`]. The default is the empty standard board.
///
/// Discs never float, the players' counts fit, and only the last mover can have a winning line.
/// It is shown as its FEN; see [`Board::from_fen`]. [`Position`](crate::Position) is the same for
/// the standard board alone.
///
/// ```
/// use core_board::{Board, Player, Variant};
///
/// let variant: Variant = "5x4".parse()?;
/// let board = Board::empty(variant).play(variant.column(2).unwrap())?;
/// assert_eq!(board.mover(), Player::Second);
/// assert_eq!(board.to_string(), "5/5/5/2r2 y 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) variant: Variant,
    /// The discs of the player whose turn it is. The two bitboards swap with every move.
    pub(crate) mover_discs: u128,
    /// The discs of the player who has just moved.
    pub(crate) last_mover_discs: u128,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// This column has no empty cell.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// This column was played after the game had ended.
    #[error("column {0} comes after the end of the game: {1}")]
    GameOver(Column, Outcome),
    /// This column is beyond the right edge of this variant's board.
    #[error("there is no column {0} on {1}")]
    OffBoard(Column, Variant),
}

impl Board {
    /// The empty board of `variant`.
    pub const fn empty(variant: Variant) -> Self {
        Self { variant, mover_discs: 0, last_mover_discs: 0 }
    }

    /// The rules of this board.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// How many discs are on the board.
    #[inline]
    pub const fn disc_count(self) -> u32 {
        self.occupied().count_ones()
    }

    /// The player whose turn it is, or would be if the game went on.
    #[inline]
    pub const fn mover(self) -> Player {
        Player::ALL[self.disc_count() as usize % 2]
    }

    /// The discs of `player` as a bitboard, in the [`Layout`] of the board's variant.
    #[inline]
    pub fn bitboard(self, player: Player) -> u128 {
        if player == self.mover() { self.mover_discs } else { self.last_mover_discs }
    }

    /// Whose disc is in `cell`, or `None` if it is empty or off the board.
    pub fn owner(self, cell: Cell) -> Option<Player> {
        let bit = self.layout().bit(cell);
        Player::ALL.into_iter().find(|&player| self.bitboard(player) & bit != 0)
    }

    /// The cell where a disc dropped in `column` would land, or `None` if the column is full or
    /// off the board.
    pub fn landing(self, column: Column) -> Option<Cell> {
        self.layout().first_cell(self.landing_bit(column))
    }

    /// How the game ended, or `None` while it goes on.
    #[inline(always)]
    pub fn outcome(self) -> Option<Outcome> {
        if self.layout().has_winning_line(self.last_mover_discs) {
            Some(Outcome::Win(self.mover().opponent()))
        } else {
            (self.occupied() == self.layout().board()).then_some(Outcome::Draw)
        }
    }

    /// The cells of the winning line or lines; none unless the game is won.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let winning_discs = self.layout().winning_discs(self.last_mover_discs);
        self.variant.cells().filter(move |&cell| winning_discs & self.layout().bit(cell) != 0)
    }

    /// The columns that can be played, left to right; none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        let layout = self.layout();
        let is_ongoing = self.outcome().is_none();
        let free_cells = if is_ongoing { layout.board() & !self.occupied() } else { 0 };
        self.variant.columns().filter(move |&column| free_cells & layout.column_cells(column) != 0)
    }

    /// Each legal column, left to right, with the board that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        let is_ongoing = self.outcome().is_none();
        let columns = self.variant.columns().filter(move |_| is_ongoing);
        columns.filter_map(move |column| Some((column, self.with_disc_in(column)?)))
    }

    /// The board after the mover drops a disc in `column`.
    ///
    /// # Errors
    /// If the column is off the board or full, or the game is over.
    #[inline(always)]
    pub fn play(self, column: Column) -> Result<Self, PlayError> {
        if self.variant.column(column.index()).is_none() {
            return Err(PlayError::OffBoard(column, self.variant));
        }
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(column, outcome));
        }
        self.with_disc_in(column).ok_or(PlayError::ColumnFull(column))
    }

    /// This board with left and right swapped. It has the same value for both players.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        let layout = self.layout();
        Self {
            mover_discs: layout.mirrored(self.mover_discs),
            last_mover_discs: layout.mirrored(self.last_mover_discs),
            ..self
        }
    }

    /// Drops the mover's disc without checking whether the game is over. Returns `None` if `column`
    /// is full.
    #[inline(always)]
    fn with_disc_in(self, column: Column) -> Option<Self> {
        let disc = self.landing_bit(column);
        (disc != 0).then_some(Self {
            mover_discs: self.last_mover_discs,
            last_mover_discs: self.mover_discs | disc,
            ..self
        })
    }

    /// Returns the bit of the lowest empty cell in `column`, or 0 if there is none.
    #[inline]
    fn landing_bit(self, column: Column) -> u128 {
        // Adding a column's bottom bit carries through its discs into the cell above them.
        (self.occupied() + self.layout().bottom()) & self.layout().column_cells(column)
    }

    #[inline]
    pub(crate) const fn layout(self) -> Layout {
        Layout::of(self.variant)
    }

    /// Returns the discs of both players.
    #[inline]
    pub(crate) const fn occupied(self) -> u128 {
        self.mover_discs | self.last_mover_discs
    }
}
