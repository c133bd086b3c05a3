//! Numbering the positions, so that the book needs no keys.
//!
//! A layer is all boards with one number of discs. A board's slot in its layer is the rank of its
//! shape (the column heights), and then the rank of its colouring (which discs are the mover's).
//! Mirror images share a slot.

use std::sync::LazyLock;

use core_board::Variant;

use crate::link4::bits::{Standard, indices};

/// The discs of the deepest layer.
pub(in crate::link4) const MOST_DISCS: usize = 12;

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

/// For each layer, its sets of occupied cells in ascending order, without the greater of two
/// mirror images.
static SHAPES: LazyLock<[Vec<u64>; MOST_DISCS + 1]> = LazyLock::new(|| {
    let mut shapes = Default::default();
    add_shapes(&mut shapes, 0, 0, Variant::STANDARD.width());
    shapes
});

fn mirrored(cells: u64) -> u64 {
    Standard::SHAPE.mirrored(cells)
}

/// Adds every way to go on from `shape`, which has `discs` discs, in the first `columns` columns.
fn add_shapes(shapes: &mut [Vec<u64>; MOST_DISCS + 1], shape: u64, discs: usize, columns: u32) {
    if let Some(column) = columns.checked_sub(1) {
        for height in 0..=(MOST_DISCS - discs).min(Variant::STANDARD.height() as usize) {
            let stack = ((1 << height) - 1) << (Standard::SHAPE.step * column);
            add_shapes(shapes, shape | stack, discs + height, column);
        }
    } else if shape <= mirrored(shape) {
        shapes[discs].push(shape);
    }
}

/// The boards with this many discs, which is at most [`MOST_DISCS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::link4) struct Layer(pub usize);

impl Layer {
    fn movers_discs(self) -> usize {
        self.0 / 2
    }

    fn colourings(self) -> usize {
        BINOMIAL[self.0][self.movers_discs()]
    }

    pub fn slots(self) -> usize {
        SHAPES[self.0].len() * self.colourings()
    }

    /// The slot of the board on which the mover has the discs `own`.
    pub fn slot(self, own: u64, other: u64) -> usize {
        let (shape, own) = (own | other, own).min((mirrored(own | other), mirrored(own)));
        let shape_rank = SHAPES[self.0].partition_point(|&earlier| earlier < shape);
        // The combinatorial number system: the kth chosen disc, at place n, adds `n choose k`.
        let places = indices(own).map(|cell| (shape & ((1 << cell) - 1)).count_ones() as usize);
        let colouring_rank: usize = (1..).zip(places).map(|(k, place)| BINOMIAL[place][k]).sum();
        shape_rank * self.colourings() + colouring_rank
    }

    /// The mover's and the other player's discs in `slot`. `None` if the slot is unused, because
    /// its shape is symmetric and the mirror image has an earlier one.
    #[cfg(any(test, feature = "generators"))]
    pub fn board(self, slot: usize) -> Option<(u64, u64)> {
        let shape = SHAPES[self.0][slot / self.colourings()];
        let (mut rank, mut left) = (slot % self.colourings(), self.movers_discs());
        let (mut own, mut cells) = (0, shape);
        for place in (0..self.0).rev() {
            let highest = 1 << cells.ilog2();
            cells ^= highest;
            if left > 0 && rank >= BINOMIAL[place][left] {
                rank -= BINOMIAL[place][left];
                left -= 1;
                own |= highest;
            }
        }
        (shape != mirrored(shape) || own <= mirrored(own)).then_some((own, shape ^ own))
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
        for layer in (0..=MOST_DISCS).map(Layer) {
            let mut boards = 0;
            for slot in 0..layer.slots() {
                let Some((own, other)) = layer.board(slot) else { continue };
                let image = (mirrored(own), mirrored(other));
                let counts = [own, other].map(|discs| discs.count_ones() as usize);
                assert_eq!(counts, [layer.0 / 2, layer.0.div_ceil(2)]);
                assert_eq!([layer.slot(own, other), layer.slot(image.0, image.1)], [slot; 2]);
                boards += if image == (own, other) { 1 } else { 2 };
            }
            let colourings =
                (0_u32..1 << layer.0).filter(|own| own.count_ones() == layer.0 as u32 / 2);
            assert_eq!(boards, stackings(layer.0, 7) * colourings.count(), "{layer:?}");
        }
    }
}
