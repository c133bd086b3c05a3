//! The masks of one variant: constants for the standard one, and values for the others.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant};

use super::word::Word;
use crate::link4::order;

/// What the bitboard patterns need to know of a variant.
pub struct Shape<W: Word> {
    pub variant: Variant,
    /// The distance in bits from a cell to the one on its right.
    pub step: u32,
    pub cells: i32,
    pub bottom: W,
    pub board: W,
    /// The top row, and every second one under it.
    pub top_rows: W,
    /// For each bit, how many half columns its cell is from the centre.
    pub off_centre: [u8; u128::BITS as usize],
}

/// The [`Shape`] of a variant. A generic function could not make one at compile time.
macro_rules! shape {
    ($variant:expr, $truncate:expr) => {{
        let (variant, layout) = ($variant, Layout::of($variant));
        let top_rows_of_a_column = 0b10_1010_1010 >> (10 - variant.height());
        let (mut off_centre, mut bit) = ([0; _], 0);
        while bit < layout.bit_count() {
            let column = bit / layout.column_step();
            off_centre[bit as usize] = order::off_centre(variant, column) as u8;
            bit += 1;
        }
        Shape {
            off_centre,
            variant,
            step: layout.column_step(),
            cells: variant.cell_count() as i32,
            bottom: $truncate(layout.bottom()),
            board: $truncate(layout.board()),
            top_rows: $truncate(layout.bottom() * top_rows_of_a_column),
        }
    }};
}

impl<W: Word> Shape<W> {
    /// The shape of `variant`, which must fit the word.
    pub fn of(variant: Variant) -> Self {
        debug_assert!(Layout::of(variant).bit_count() <= W::BITS);
        shape!(variant, W::truncated)
    }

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

    /// The rows that the mover gets, after `discs` discs, if both answer in the same column to the
    /// end: on the standard board, the odd ones for the first player.
    #[inline(always)]
    pub fn rows_of_mover(&self, discs: i32) -> W {
        if (self.cells - discs) % 2 == 1 { self.top_rows } else { !self.top_rows }
    }

    /// The score of the player who wins with the disc that follows `discs` others.
    #[inline(always)]
    pub const fn win_after(&self, discs: i32) -> i32 {
        (self.cells + 1 - discs) / 2
    }
}

/// The source of a search's [`Shape`]. Code that is generic over it is compiled once for each.
pub trait Geometry: Send + Sync + 'static {
    type Word: Word;

    /// Whether this is [`Standard`].
    const IS_STANDARD: bool = false;

    fn shape(&self) -> &Shape<Self::Word>;
}

/// The standard board, whose masks the compiler folds into the code.
pub struct Standard;

impl Standard {
    pub const SHAPE: Shape<u64> = {
        const fn truncated(bits: u128) -> u64 {
            bits as u64
        }
        shape!(Variant::STANDARD, truncated)
    };
}

impl Geometry for Standard {
    type Word = u64;

    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn shape(&self) -> &Shape<u64> {
        &Self::SHAPE
    }
}

impl<W: Word> Geometry for Shape<W> {
    type Word = W;

    #[inline(always)]
    fn shape(&self) -> &Self {
        self
    }
}

/// Evaluates `$work` with `$geometry` as the fastest geometry for `$variant`.
macro_rules! with_geometry {
    ($variant:expr, |$geometry:ident| $work:expr) => {{
        use $crate::link4::bits::{Shape, Standard};
        let variant: core_board::Variant = $variant;
        if variant == core_board::Variant::STANDARD {
            let $geometry = Standard;
            $work
        } else if core_board::bitboard::Layout::of(variant).bit_count() <= u64::BITS {
            let $geometry = Shape::<u64>::of(variant);
            $work
        } else {
            let $geometry = Shape::<u128>::of(variant);
            $work
        }
    }};
}

pub(in crate::link4) use with_geometry;
