//! Finds threats, lines and moves with shifts and masks. Every argument and result is a set of
//! cells.
//!
//! Shifting a bitboard by one of the [`BoardShape::directions`] moves every cell to its neighbour.
//! The spare bit over each column is always empty, so no line runs from one column into the next.

use super::geometry::BoardShape;
use super::lanes::{Lanes, without_lowest};
use super::word::Word;

impl<W: Word> BoardShape<W> {
    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable<L: Lanes<Word = W>>(&self, occupied: L) -> L {
        occupied.plus(occupied.splat(self.bottom)) & occupied.splat(self.board)
    }

    /// The distances in bits between neighbours: upwards, along the falling diagonal, across, and
    /// along the rising diagonal.
    #[inline(always)]
    pub fn directions(&self) -> [u32; 4] {
        [1, self.step - 1, self.step, self.step + 1]
    }

    /// The cells among `empty` that would complete a line of `discs`.
    #[inline(always)]
    pub fn threats<L: Lanes<Word = W>>(&self, discs: L, empty: L) -> L {
        empty
            & match self.variant.connect() {
                4 => self.completing_cells::<L, 4>(discs),
                3 => self.completing_cells::<L, 3>(discs),
                5 => self.completing_cells::<L, 5>(discs),
                _ => self.completing_cells::<L, 6>(discs),
            }
    }

    /// The bits that would complete a line of `CONNECT` of the `discs`, whether or not they are
    /// empty cells. The length is a constant so that the loops are unrolled.
    #[inline(always)]
    fn completing_cells<L: Lanes<Word = W>, const CONNECT: usize>(&self, discs: L) -> L {
        // Nothing lies over an empty cell, so a vertical line is completed only from the top.
        let mut completing = discs << 1;
        for distance in 2..CONNECT as u32 {
            completing = completing & (discs << distance);
        }

        let [_, non_vertical @ ..] = self.directions();
        for step in non_vertical {
            if CONNECT == 4 {
                completing = completing | completing_four(discs, step);
                continue;
            }
            // Index `n` has the cells with `n` discs in a row on that side of them.
            let mut before = [!discs.splat(W::ZERO); CONNECT];
            let mut after = [!discs.splat(W::ZERO); CONNECT];
            for count in 1..CONNECT {
                let bits = count as u32 * step;
                before[count] = before[count - 1] & discs << bits;
                after[count] = after[count - 1] & discs >> bits;
            }
            for count in 0..CONNECT {
                completing = completing | (before[count] & after[CONNECT - 1 - count]);
            }
        }
        completing
    }

    /// The first cell of every line of winning length that lies within `cells`.
    #[inline(always)]
    pub fn lines<L: Lanes<Word = W>>(&self, cells: L) -> L {
        let [up, falling, across, rising] = self.directions();
        self.runs(cells, up)
            | self.runs(cells, falling)
            | self.runs(cells, across)
            | self.runs(cells, rising)
    }

    /// [`BoardShape::lines`] in the one direction whose neighbours are `step` bits apart.
    #[inline(always)]
    pub fn runs<L: Lanes<Word = W>>(&self, cells: L, step: u32) -> L {
        let pairs = cells & (cells >> step);
        if self.variant.connect() == 4 {
            return pairs & (pairs >> (2 * step));
        }
        let triples = pairs & (pairs >> step);
        match self.variant.connect() {
            3 => triples,
            connect => triples & (triples >> ((connect - 3) * step)),
        }
    }

    /// All cells of the lines that lie within `cells`.
    #[inline(always)]
    pub fn cells_in_lines<L: Lanes<Word = W>>(&self, cells: L) -> L {
        let mut in_lines = cells.splat(W::ZERO);
        for step in self.directions() {
            let firsts = self.runs(cells, step);
            let pairs = firsts | firsts << step;
            let triples = pairs | pairs << step;
            let whole_lines = match self.variant.connect() {
                4 => pairs | pairs << (2 * step),
                3 => triples,
                connect => triples | triples << ((connect - 3) * step),
            };
            in_lines = in_lines | whole_lines;
        }
        in_lines
    }

    /// The spare bit over each column.
    #[inline(always)]
    fn spare_bits(&self) -> W {
        self.board.plus(self.bottom)
    }

    /// `cells` and every cell over one of them.
    #[inline(always)]
    pub fn with_cells_above<L: Lanes<Word = W>>(&self, cells: L) -> L {
        // Subtracting from a column's spare bit borrows all the way up from its lowest cell.
        (cells | cells.splat(self.spare_bits()).minus(cells)) & cells.splat(self.board)
    }

    /// All cells of the columns that have any of `cells`.
    #[inline(always)]
    pub fn whole_columns<L: Lanes<Word = W>>(&self, cells: L) -> L {
        // Adding anything to a full column carries into its spare bit.
        let carries = cells.plus(cells.splat(self.board)) & cells.splat(self.spare_bits());
        carries.minus(carries >> self.variant.height())
    }

    /// A number that identifies the position. Each column holds the mover's discs, and over them a
    /// marker bit in its lowest empty cell.
    #[inline(always)]
    pub fn key(&self, own: W, other: W) -> W {
        (own | other).plus(self.bottom).plus(own)
    }

    /// `bits` with left and right swapped, the spare bits included.
    #[inline(always)]
    pub fn mirrored(&self, bits: W) -> W {
        let width = self.variant.width();
        let step = self.step;
        if step == u8::BITS {
            // Each column is a byte.
            return W::truncated(bits.into().swap_bytes() >> (u128::BITS - width * step));
        }
        let first_column = W::truncated((1 << step) - 1);
        (0..width)
            .fold(W::ZERO, |image, column| image << step | bits >> (column * step) & first_column)
    }
}

/// The *safe moves*: the `playable` cells after which an opponent with these `threats` cannot win
/// at once.
///
/// A playable threat must be blocked, and two of them cannot be. A move right under a threat is
/// never safe. Masks take the place of branches, so that this works on vectors.
#[inline(always)]
pub fn safe_moves<L: Lanes>(playable: L, threats: L) -> L {
    let forced = playable & threats;
    let at_most_one_forced = without_lowest(forced).where_empty();
    let candidates = forced | (playable & forced.where_empty());
    candidates & at_most_one_forced & !(threats >> 1)
}

/// The bits that would complete a line of four `discs` whose cells are `step` bits apart. This is
/// the usual length, so it has a formula with fewer shifts.
#[inline(always)]
fn completing_four<L: Lanes>(discs: L, step: u32) -> L {
    // The cell lies right before or right after a pair of discs. The third disc then lies on
    // either side of those three cells, of which `flanked` has the first.
    let pairs = discs & discs >> step;
    let flanked = discs << step | discs >> (3 * step);
    flanked & pairs >> step | (flanked & pairs) << (2 * step)
}
