//! A position on a board of any size.
//!
//! What a move needs is always inlined, so that the masks of a known variant become constants.

use crate::bitboard::Layout;
use crate::{Cell, Column, Outcome, Player, Variant};

/// The discs on a board of any [`Variant`]. The default is the empty standard board.
///
/// Discs never float, the players' counts fit, and only the last mover can have a winning line.
/// It is shown as its FEN; see [`Board::from_fen`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) variant: Variant,
    pub(crate) mover: u128,
    pub(crate) last_mover: u128,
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
    /// This column belongs to a wider board than that of this variant.
    #[error("there is no column {0} on {1}")]
    OffBoard(Column, Variant),
}

impl Board {
    /// The empty board of `variant`.
    pub const fn empty(variant: Variant) -> Self {
        Self { variant, mover: 0, last_mover: 0 }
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
        if player == self.mover() { self.mover } else { self.last_mover }
    }

    /// Whose disc is in `cell`, or `None` if it is empty or off the board.
    pub fn owner(self, cell: Cell) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.bitboard(player) & self.layout().bit(cell) != 0)
    }

    /// The cell where a disc dropped in `column` would land, or `None` if the column is full or
    /// off the board.
    pub fn landing(self, column: Column) -> Option<Cell> {
        self.layout().first_cell(self.landing_bit(column))
    }

    /// How the game ended, or `None` while it goes on.
    #[inline(always)]
    pub fn outcome(self) -> Option<Outcome> {
        if self.layout().has_line(self.last_mover) {
            Some(Outcome::Win(self.mover().opponent()))
        } else {
            (self.occupied() == self.layout().board()).then_some(Outcome::Draw)
        }
    }

    /// The cells of the winning line or lines; none unless the game is won.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let lined_up = self.layout().lined_up(self.last_mover);
        self.variant.cells().filter(move |&cell| lined_up & self.layout().bit(cell) != 0)
    }

    /// The columns that can be played, left to right; none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        let (layout, goes_on) = (self.layout(), self.outcome().is_none());
        let open = if goes_on { layout.board() & !self.occupied() } else { 0 };
        self.variant.columns().filter(move |&column| open & layout.column_cells(column) != 0)
    }

    /// Each legal column, left to right, with the board that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        let goes_on = self.outcome().is_none();
        let columns = self.variant.columns().filter(move |_| goes_on);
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
            mover: layout.mirrored(self.mover),
            last_mover: layout.mirrored(self.last_mover),
            ..self
        }
    }

    #[inline(always)]
    fn with_disc_in(self, column: Column) -> Option<Self> {
        let disc = self.landing_bit(column);
        (disc != 0).then_some(Self {
            mover: self.last_mover,
            last_mover: self.mover | disc,
            ..self
        })
    }

    #[inline]
    fn landing_bit(self, column: Column) -> u128 {
        (self.occupied() + self.layout().bottom()) & self.layout().column_cells(column)
    }

    #[inline]
    pub(crate) const fn layout(self) -> Layout {
        Layout::of(self.variant)
    }

    #[inline]
    pub(crate) const fn occupied(self) -> u128 {
        self.mover | self.last_mover
    }
}
