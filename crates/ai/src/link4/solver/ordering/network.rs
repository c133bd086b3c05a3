//! The neural network that rates each move by how cheaply it is likely to settle its node.
//!
//! It is built like a chess engine's NNUE, with one hidden layer. That layer is the sum of one row
//! of weights for each of the move's features. The rating is the dot product of its positive
//! units with a row of output weights.
//!
//! The arithmetic is in integers, so that every SIMD backend gets the same result.
//! `cargo xtask ordering` trains the weights.

use super::features::ROWS;

/// More units save hardly any nodes, and this many fit one or two vector registers.
pub(crate) const HIDDEN_UNITS: usize = 16;

/// One weight for each hidden unit.
pub(crate) type WeightRow = [i8; HIDDEN_UNITS];

/// The weights for one player's moves. The alignment keeps each row within a cache line.
#[repr(align(16))]
pub(crate) struct Weights([WeightRow; ROWS]);

/// The whole network. Zugzwang treats the players differently, so each has its own [`Weights`].
pub(crate) struct Network([Weights; 2]);

const EMBEDDED_BYTES: &[u8] = include_bytes!("../../../../data/link4-ordering.bin");
/// The trained network that the solver uses.
pub(crate) static EMBEDDED_NETWORK: Network = Network::from_bytes(EMBEDDED_BYTES);

impl Network {
    /// Reads the weights row by row, each from a signed byte. Missing ones are zero, so that the
    /// trainer can be built before its first run. A test checks that none is missing.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let mut players = [const { Weights([[0; HIDDEN_UNITS]; ROWS]) }; 2];
        let mut index = 0;
        while index < bytes.len() && index < 2 * ROWS * HIDDEN_UNITS {
            let row = index / HIDDEN_UNITS;
            players[row / ROWS].0[row % ROWS][index % HIDDEN_UNITS] = bytes[index] as i8;
            index += 1;
        }
        Self(players)
    }

    /// The weights for the mover of a position with so many `empty_cells`.
    #[inline(always)]
    pub fn weights(&self, empty_cells: i32) -> &Weights {
        &self.0[empty_cells as usize % 2]
    }
}

impl Weights {
    /// Returns the `hidden` layer with these `rows` added.
    #[inline(always)]
    pub fn add_rows<A: Activations, const N: usize>(&self, mut hidden: A, rows: [usize; N]) -> A {
        for row in rows {
            hidden = hidden.plus(&self.0[row]);
        }
        hidden
    }

    /// The rating of a move whose rows add up to `hidden`. Higher is better.
    #[inline(always)]
    pub fn rate(&self, hidden: impl Activations, output_row: usize) -> i32 {
        hidden.relu_dot(&self.0[output_row])
    }
}

/// The hidden layer, with 16 bits for each unit, in whatever registers a SIMD backend has.
pub(crate) trait Activations: Copy {
    /// Adds `row` unit by unit.
    fn plus(self, row: &WeightRow) -> Self;

    /// The sum of the positive activations, each times its weight.
    fn relu_dot(self, weights: &WeightRow) -> i32;
}

/// A plain array is the hidden layer of the portable backend.
impl Activations for [i16; HIDDEN_UNITS] {
    #[inline(always)]
    fn plus(mut self, row: &WeightRow) -> Self {
        for (sum, &weight) in self.iter_mut().zip(row) {
            *sum += i16::from(weight);
        }
        self
    }

    // The compiler vectorises this only as a function of its own.
    #[inline(never)]
    fn relu_dot(self, weights: &WeightRow) -> i32 {
        self.iter()
            .zip(weights)
            .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_fill_the_network_exactly() {
        assert_eq!(EMBEDDED_BYTES.len(), 2 * ROWS * HIDDEN_UNITS, "run cargo xtask ordering");
    }
}
