//! Threats, lines and moves, as sets of cells.

use super::geometry::Shape;
use super::lanes::{Lanes, without_lowest};
use super::word::Word;

impl<W: Word> Shape<W> {
    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable<L: Lanes<Word = W>>(&self, occupied: L) -> L {
        occupied.plus(occupied.fill(self.bottom)) & occupied.fill(self.board)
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
                4 => self.gaps::<L, 4>(discs),
                3 => self.gaps::<L, 3>(discs),
                5 => self.gaps::<L, 5>(discs),
                _ => self.gaps::<L, 6>(discs),
            }
    }

    #[inline(always)]
    fn gaps<L: Lanes<Word = W>, const CONNECT: usize>(&self, discs: L) -> L {
        // Nothing lies over an empty cell, so a vertical line is completed only from the top.
        let mut gaps = discs << 1;
        for distance in 2..CONNECT as u32 {
            gaps = gaps & (discs << distance);
        }
        let [_, slants @ ..] = self.directions();
        for step in slants {
            // Index `n` has the cells with `n` discs in a row on that side.
            let (mut before, mut after) =
                ([!discs.fill(W::ZERO); CONNECT], [!discs.fill(W::ZERO); CONNECT]);
            for count in 1..CONNECT {
                before[count] = (before[count - 1] & discs) << step;
                after[count] = (after[count - 1] & discs) >> step;
            }
            for count in 0..CONNECT {
                gaps = gaps | (before[count] & after[CONNECT - 1 - count]);
            }
        }
        gaps
    }

    /// The first cell of every line within `cells`.
    #[inline(always)]
    pub fn lines<L: Lanes<Word = W>>(&self, cells: L) -> L {
        let [up, falling, across, rising] = self.directions();
        self.runs(cells, up)
            | self.runs(cells, falling)
            | self.runs(cells, across)
            | self.runs(cells, rising)
    }

    /// The first cell of every line within `cells` whose neighbours are `step` bits apart.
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

    /// The spare bit over each column.
    #[inline(always)]
    fn lids(&self) -> W {
        self.board.plus(self.bottom)
    }

    /// `cells` and everything over them.
    #[inline(always)]
    pub fn and_above<L: Lanes<Word = W>>(&self, cells: L) -> L {
        // Subtracting from a column's lid borrows up from its lowest cell.
        (cells | cells.fill(self.lids()).minus(cells)) & cells.fill(self.board)
    }

    /// The columns that have any of `cells`.
    #[inline(always)]
    pub fn whole_columns<L: Lanes<Word = W>>(&self, cells: L) -> L {
        // Adding to a full column carries into its lid.
        let lids = cells.plus(cells.fill(self.board)) & cells.fill(self.lids());
        lids.minus(lids >> self.variant.height())
    }

    /// A number that only this position has: in each column, the mover's discs under a marker bit.
    #[inline(always)]
    pub fn key(&self, own: W, other: W) -> W {
        (own | other).plus(self.bottom).plus(own)
    }

    /// `bits` with left and right swapped, the spare bits included.
    #[inline(always)]
    pub fn mirrored(&self, bits: W) -> W {
        let (width, step) = (self.variant.width(), self.step);
        if step == u8::BITS {
            return W::truncated(bits.into().swap_bytes() >> (u128::BITS - width * step));
        }
        let first_column = W::truncated((1 << step) - 1);
        (0..width)
            .fold(W::ZERO, |image, column| image << step | bits >> (column * step) & first_column)
    }
}

/// The `playable` cells after which an opponent with these `threats` cannot win at once.
#[inline(always)]
pub fn safe_moves<L: Lanes>(playable: L, threats: L) -> L {
    let forced = playable & threats;
    let at_most_one = without_lowest(forced).where_empty();
    (forced | (playable & forced.where_empty())) & at_most_one & !(threats >> 1)
}
