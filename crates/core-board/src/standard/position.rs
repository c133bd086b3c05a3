//! A position on the standard board, as a compact adapter over [`Board`].

use std::fmt;
use std::str::FromStr;

use crate::{Board, Cell, Column, FenError, Outcome, PlayError, Player, SetupError, Variant};

/// The discs on the standard board. The default is the empty board.
///
/// Discs never float, the players' counts fit, and only the last mover can have four in a row.
/// It is shown and parsed as its FEN; see [`Position::from_fen`]. [`Board`] is the same for any
/// variant.
///
/// ```
/// use core_board::{Column, Player, Position};
///
/// let position = Position::default().play(Column::ALL[3])?;
/// assert_eq!(position.mover(), Player::Second);
/// assert_eq!(position.to_string(), "7/7/7/7/7/3r3 y 1");
/// # Ok::<(), core_board::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the player whose turn it is.
    mover_discs: u64,
    /// The discs of the player who has just moved.
    last_mover_discs: u64,
}

impl Position {
    /// The position whose 42 `cells` are given in the order of [`Cell::all`], top row first.
    ///
    /// It does not check that some order of moves leads to the board.
    ///
    /// # Errors
    /// If a disc floats, the disc counts do not fit, or play went on after a win.
    pub fn from_cells(cells: [Option<Player>; 42]) -> Result<Self, SetupError> {
        Board::from_cells(Variant::STANDARD, &cells).map(Self::from_standard_board)
    }

    /// The position in which the first and the second player have these `discs`, each laid out as
    /// by [`Position::bitboard`].
    ///
    /// # Errors
    /// As for [`Position::from_cells`], or if a bit is no cell or belongs to both players.
    pub fn from_bitboards(discs: [u64; 2]) -> Result<Self, SetupError> {
        Board::from_bitboards(Variant::STANDARD, discs.map(u128::from))
            .map(Self::from_standard_board)
    }

    /// The position that `fen` describes, as in [`Board::from_fen`].
    ///
    /// # Errors
    /// If the text is malformed, or the board or the side to move breaks the rules.
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        match Board::from_fen(Variant::STANDARD, fen) {
            Ok(board) => Ok(Self::from_standard_board(board)),
            // This type knows only one size, so a FEN of another size is simply malformed: it has
            // the wrong number of rows, or else its first row has the wrong width.
            Err(FenError::Size { width, .. }) if width == Variant::STANDARD.width() => {
                Err(FenError::Shape)
            }
            Err(FenError::Size { .. }) => Err(FenError::Row(1)),
            Err(error) => Err(error),
        }
    }

    /// Converts `board` to a position, or returns `None` unless its variant is the standard one.
    pub fn from_board(board: Board) -> Option<Self> {
        (board.variant == Variant::STANDARD).then(|| Self::from_standard_board(board))
    }

    /// This position as the general type.
    #[inline]
    pub const fn to_board(self) -> Board {
        Board {
            variant: Variant::STANDARD,
            mover_discs: self.mover_discs as u128,
            last_mover_discs: self.last_mover_discs as u128,
        }
    }

    /// This position as the FEN that [`Position::from_fen`] reads.
    pub fn to_fen(self) -> String {
        self.to_board().to_fen()
    }

    /// How many discs are on the board, 0 to 42.
    #[inline]
    pub const fn disc_count(self) -> u32 {
        self.to_board().disc_count()
    }

    /// The player whose turn it is, or would be if the game went on.
    #[inline]
    pub const fn mover(self) -> Player {
        self.to_board().mover()
    }

    /// The discs of `player` as a bitboard: a cell is bit `8 * column.index() + row.index()`.
    #[inline]
    pub fn bitboard(self, player: Player) -> u64 {
        self.to_board().bitboard(player) as u64
    }

    /// Whose disc is in `cell`, or `None` if it is empty.
    pub fn owner(self, cell: Cell) -> Option<Player> {
        self.to_board().owner(cell)
    }

    /// The cell where a disc dropped in `column` would land, or `None` if the column is full.
    pub fn landing(self, column: Column) -> Option<Cell> {
        self.to_board().landing(column)
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        self.to_board().outcome()
    }

    /// The cells of the winning line or lines; none unless the game is won.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        self.to_board().winning_cells()
    }

    /// The columns that can be played, left to right; none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        self.to_board().legal_moves()
    }

    /// Each legal column, left to right, with the position that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        self.to_board().successors().map(|(column, next)| (column, Self::from_standard_board(next)))
    }

    /// The position after the mover drops a disc in `column`.
    ///
    /// # Errors
    /// If the game is over or the column is full, or belongs to a wider board.
    #[inline]
    pub fn play(self, column: Column) -> Result<Self, PlayError> {
        self.to_board().play(column).map(Self::from_standard_board)
    }

    /// This position with left and right swapped. It has the same value for both players.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self::from_standard_board(self.to_board().mirrored())
    }

    /// Converts `board` without a check. The caller must know that its variant is the standard one.
    #[inline]
    pub(super) const fn from_standard_board(board: Board) -> Self {
        Self {
            mover_discs: board.mover_discs as u64,
            last_mover_discs: board.last_mover_discs as u64,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_board().fmt(f)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen)
    }
}
