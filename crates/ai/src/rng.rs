//! The random source of strategies and matches.

use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seeded random source that gives the same numbers on every machine and in every release.
///
/// The bits come from ChaCha8. The ways of drawing from them are written here, so that no upgrade
/// of a dependency can change a seeded game.
///
/// ```
/// use ai::Rng;
///
/// let roll = Rng::new(7, 0).below(6);
/// assert!(roll < 6);
/// assert_eq!(Rng::new(7, 0).below(6), roll);
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Starts the sequence for `seed`. Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// Draws 64 random bits, which can also seed another generator.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // The bits are read as a fraction from 0 to 1, and multiplied by the bound.
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Draws one of `items`, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len());
        items.get(index).copied()
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last + 1);
            items.swap(last, other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The command that resumes a game holds its seed, so this sequence must never change.
    #[test]
    fn the_sequence_is_chacha8() {
        // These are the first eight bytes of ChaCha8's key stream for a zero key and nonce.
        assert_eq!(
            Rng::new(0, 0).bits().to_le_bytes(),
            [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]
        );
        assert_ne!(Rng::new(0, 1).bits(), Rng::new(1, 0).bits());
    }
}
