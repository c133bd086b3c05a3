//! The bit masks of a variant. They are compile-time constants for the standard board, and are
//! computed at run time for the others.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant};

use super::word::Word;

/// The masks and sizes of one variant, which the bitboard operations need.
pub struct BoardShape<W: Word> {
    pub variant: Variant,
    /// The distance in bits from a cell to the one on its right.
    pub step: u32,
    /// The number of cells.
    pub cells: i32,
    /// The cells of the bottom row.
    pub bottom: W,
    /// All cells. A bitboard also has a *spare bit* over each column, which is no cell.
    pub board: W,
    /// The top row, and every second one under it.
    pub top_rows: W,
}

/// The top row and every second one under it, in a column of the greatest height.
const TOP_ROWS_OF_TALLEST_COLUMN: u128 = 0b10_1010_1010;
const GREATEST_HEIGHT: u32 = *Variant::SIDES.end();

/// Builds the [`BoardShape`] of a variant, with `$truncate` to turn a `u128` into its word. This is
/// a macro because a generic function could not run at compile time.
macro_rules! shape {
    ($variant:expr, $truncate:expr) => {{
        let variant = $variant;
        let layout = Layout::of(variant);
        let top_rows_of_a_column =
            TOP_ROWS_OF_TALLEST_COLUMN >> (GREATEST_HEIGHT - variant.height());

        BoardShape {
            variant,
            step: layout.column_step(),
            cells: variant.cell_count() as i32,
            bottom: $truncate(layout.bottom()),
            board: $truncate(layout.board()),
            top_rows: $truncate(layout.bottom() * top_rows_of_a_column),
        }
    }};
}

impl<W: Word> BoardShape<W> {
    /// The shape of `variant`, which must fit the word.
    pub fn of(variant: Variant) -> Self {
        debug_assert!(Layout::of(variant).bit_count() <= W::BITS);
        shape!(variant, W::truncated)
    }

    /// All cells of `column`.
    #[inline(always)]
    pub fn column_cells(&self, column: Column) -> W {
        W::truncated(Layout::of(self.variant).column_cells(column))
    }

    /// The discs of the mover on `board`, and those of the other player.
    #[inline(always)]
    pub fn sides(&self, board: Board) -> (W, W) {
        let discs = |player| W::truncated(board.bitboard(player));
        (discs(board.mover()), discs(board.mover().opponent()))
    }

    /// The rows that the mover of a position with `discs` discs gets if the board fills up column
    /// by column. On the standard board, the first player gets the odd rows.
    #[inline(always)]
    pub fn rows_of_mover(&self, discs: i32) -> W {
        if (self.cells - discs) % 2 == 1 { self.top_rows } else { !self.top_rows }
    }

    /// The score of a player who wins by playing a disc when `discs` others are on the board. It is
    /// 1 for a win with the player's last disc, and 1 more for each disc that the player has left.
    #[inline(always)]
    pub const fn win_score(&self, discs: i32) -> i32 {
        debug_assert!(discs <= self.cells + 1);
        // The number is never negative, and a shift is cheaper than a signed division.
        (self.cells + 1 - discs) >> 1
    }
}

/// The source of a search's [`BoardShape`]. Code that is generic over it is compiled once for each.
pub trait Geometry: Send + Sync + 'static {
    /// The integer that holds a bitboard of this geometry.
    type Word: Word;

    /// Whether this is [`StandardGeometry`].
    const IS_STANDARD: bool = false;

    fn shape(&self) -> &BoardShape<Self::Word>;
}

/// The standard board, whose masks the compiler folds into the code.
pub struct StandardGeometry;

impl StandardGeometry {
    pub const SHAPE: BoardShape<u64> = {
        const fn truncated(bits: u128) -> u64 {
            bits as u64
        }
        shape!(Variant::STANDARD, truncated)
    };
}

impl Geometry for StandardGeometry {
    type Word = u64;

    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn shape(&self) -> &BoardShape<u64> {
        &Self::SHAPE
    }
}

/// A shape that was computed at run time serves as its own geometry.
impl<W: Word> Geometry for BoardShape<W> {
    type Word = W;

    #[inline(always)]
    fn shape(&self) -> &Self {
        self
    }
}

/// A board on which four in a row win. The code that is compiled for it leaves out the other
/// lengths of line, which makes the solver about a tenth faster.
pub struct FourInARow<W: Word>(pub BoardShape<W>);

impl<W: Word> Geometry for FourInARow<W> {
    type Word = W;

    #[inline(always)]
    fn shape(&self) -> &BoardShape<W> {
        // The compiler learns the length from this check.
        assert!(self.0.variant.connect() == 4);
        &self.0
    }
}

/// Evaluates `$work` with `$geometry` bound to [`StandardGeometry`], or else to the [`BoardShape`]
/// of `$variant` with the smallest word that fits. It is written like a closure, but `$work` is
/// compiled three times, since each geometry has its own type.
macro_rules! with_geometry {
    ($variant:expr, |$geometry:ident| $work:expr) => {{
        use $crate::link4::bits::{BoardShape, StandardGeometry};
        let variant: core_board::Variant = $variant;
        if variant == core_board::Variant::STANDARD {
            let $geometry = StandardGeometry;
            $work
        } else if core_board::bitboard::Layout::of(variant).bit_count() <= u64::BITS {
            let $geometry = BoardShape::<u64>::of(variant);
            $work
        } else {
            let $geometry = BoardShape::<u128>::of(variant);
            $work
        }
    }};
}

pub(crate) use with_geometry;
