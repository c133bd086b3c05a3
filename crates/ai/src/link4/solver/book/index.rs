//! Numbers the positions of the standard board, so that the opening book needs no keys.
//!
//! A *layer* is all boards with one number of discs. A board is given by its *outline*, which is
//! the set of occupied cells, and its *colouring*, which says which of those discs are the mover's.
//! Its *slot* in the layer is `outline rank * number of colourings + colouring rank`. Mirror images
//! share a slot.

use std::sync::LazyLock;

use core_board::Variant;

use crate::link4::bits::{StandardGeometry, set_bits};

/// The number of discs in the deepest layer.
pub(crate) const MOST_DISCS: usize = 12;

/// `BINOMIAL[n][k]` is the number of ways to choose `k` of `n` discs.
const BINOMIAL: [[usize; MOST_DISCS + 1]; MOST_DISCS + 1] = {
    let mut table = [[0; MOST_DISCS + 1]; MOST_DISCS + 1];
    let mut n = 0;
    while n <= MOST_DISCS {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// A list of outlines for each layer.
type OutlinesByLayer = [Vec<u64>; MOST_DISCS + 1];

/// The outlines of each layer in ascending order, without the greater of two mirror images.
static OUTLINES: LazyLock<OutlinesByLayer> = LazyLock::new(|| {
    let mut outlines = OutlinesByLayer::default();
    add_outlines(&mut outlines, 0, 0, Variant::STANDARD.width());
    outlines
});

fn mirrored(cells: u64) -> u64 {
    StandardGeometry::SHAPE.mirrored(cells)
}

/// Adds every outline that extends `outline`, which has `discs` discs, in the first `columns`
/// columns. The column with the highest bits varies slowest, so the outlines come in ascending
/// order.
fn add_outlines(outlines: &mut OutlinesByLayer, outline: u64, discs: usize, columns: u32) {
    if columns == 0 {
        if outline <= mirrored(outline) {
            outlines[discs].push(outline);
        }
        return;
    }

    let column = columns - 1;
    let greatest_height = (MOST_DISCS - discs).min(Variant::STANDARD.height() as usize);
    for height in 0..=greatest_height {
        let stack = ((1 << height) - 1) << (StandardGeometry::SHAPE.step * column);
        add_outlines(outlines, outline | stack, discs + height, column);
    }
}

/// All boards with one number of discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    /// The number of discs, which is at most [`MOST_DISCS`].
    pub discs: usize,
}

impl Layer {
    fn movers_discs(self) -> usize {
        self.discs / 2
    }

    /// The number of ways to colour one outline.
    fn colourings(self) -> usize {
        BINOMIAL[self.discs][self.movers_discs()]
    }

    pub fn slot_count(self) -> usize {
        OUTLINES[self.discs].len() * self.colourings()
    }

    /// The slot of the board on which the mover has the discs `own`.
    pub fn slot(self, own: u64, other: u64) -> usize {
        // Of the board and its mirror image, the one that compares less stands for both.
        let board = (own | other, own);
        let mirror_image = (mirrored(own | other), mirrored(own));
        let (outline, own) = board.min(mirror_image);
        let outline_rank = OUTLINES[self.discs].partition_point(|&earlier| earlier < outline);

        // In the combinatorial number system, the mover's kth disc adds `n choose k` if it has n
        // discs of either colour before it.
        let mut colouring_rank = 0;
        for (k, bit) in (1..).zip(set_bits(own)) {
            let discs_before = (outline & ((1 << bit) - 1)).count_ones() as usize;
            colouring_rank += BINOMIAL[discs_before][k];
        }
        outline_rank * self.colourings() + colouring_rank
    }

    /// The inverse of [`Layer::slot`]: the mover's and the other player's discs. It is `None` if
    /// the slot is unused, because its outline is symmetric and the mirror image has an earlier
    /// slot.
    #[cfg(any(test, feature = "generators"))]
    pub fn board(self, slot: usize) -> Option<(u64, u64)> {
        let outline = OUTLINES[self.discs][slot / self.colourings()];
        let mut rank = slot % self.colourings();
        let mut own_discs_left = self.movers_discs();
        let mut uncoloured = outline;
        let mut own = 0;
        for discs_before in (0..self.discs).rev() {
            let highest = 1 << uncoloured.ilog2();
            uncoloured ^= highest;
            if own_discs_left > 0 && rank >= BINOMIAL[discs_before][own_discs_left] {
                rank -= BINOMIAL[discs_before][own_discs_left];
                own_discs_left -= 1;
                own |= highest;
            }
        }

        let is_used = outline != mirrored(outline) || own <= mirrored(own);
        is_used.then_some((own, outline ^ own))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ways to stack `discs` discs in `columns` columns, counted without listing them.
    fn stackings(discs: usize, columns: usize) -> usize {
        match columns {
            0 => usize::from(discs == 0),
            _ => (0..=discs.min(6)).map(|height| stackings(discs - height, columns - 1)).sum(),
        }
    }

    /// Every slot gives a board that gives it back, as does its mirror image; and those are as
    /// many as there are boards. So no two other boards can share a slot.
    #[test]
    fn the_index_is_one_to_one_up_to_mirroring() {
        for discs in 0..=MOST_DISCS {
            let layer = Layer { discs };
            let mut boards = 0;
            for slot in 0..layer.slot_count() {
                let Some((own, other)) = layer.board(slot) else { continue };
                assert_eq!(own.count_ones() as usize, discs / 2);
                assert_eq!(other.count_ones() as usize, discs.div_ceil(2));
                assert_eq!(layer.slot(own, other), slot);
                assert_eq!(layer.slot(mirrored(own), mirrored(other)), slot);

                let is_symmetric = mirrored(own) == own && mirrored(other) == other;
                boards += if is_symmetric { 1 } else { 2 };
            }

            let colourings = (0_u32..1 << discs).filter(|own| own.count_ones() == discs as u32 / 2);
            assert_eq!(boards, stackings(discs, 7) * colourings.count(), "{layer:?}");
        }
    }
}
