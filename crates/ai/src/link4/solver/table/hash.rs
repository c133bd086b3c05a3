//! Hashes the key of a position to 128 bits.
//!
//! A key has up to 220 bits, so different keys can have the same hash. But that takes two separate
//! coincidences of 64 bits each, which no search is long enough to meet.

use crate::link4::bits::Word;

/// Odd numbers with no pattern in their bits. Multiplying by one loses nothing, and makes the high
/// bits of the product depend on the whole factor.
const MULTIPLIERS: [u64; 4] =
    [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93, 0xa076_1d64_78bd_642f];

/// The hash of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PositionHash {
    /// The half that depends on the whole key. Its low bits choose the bucket.
    pub mixed: u64,
    /// The other half.
    pub rest: u64,
}

impl PositionHash {
    /// The hash of the position with these `words` of a key, and so many `discs`. Among 64-bit
    /// words with one number of discs, no two keys share a hash.
    #[inline(always)]
    pub fn of<W: Word>(words: [W; 2], discs: i32) -> Self {
        let [first, second]: [u128; 2] = words.map(Into::into);
        let mut mixed = (discs as u64).wrapping_mul(MULTIPLIERS[2]);
        let mut rest = (discs as u64).wrapping_mul(MULTIPLIERS[3]);
        if W::BITS > u64::BITS {
            let first_high = (first >> u64::BITS) as u64;
            let second_high = (second >> u64::BITS) as u64;
            mixed = scramble(scramble(mixed ^ first_high, 0) ^ second_high, 1);
            rest = scramble(scramble(rest ^ second_high, 2) ^ first_high, 3);
        }
        rest ^= second as u64;
        mixed ^= first as u64;
        let sum =
            mixed.wrapping_mul(MULTIPLIERS[0]).wrapping_add(rest.wrapping_mul(MULTIPLIERS[1]));
        Self { mixed: sum.swap_bytes(), rest }
    }
}

/// Mixes `bits` with one of the [`MULTIPLIERS`], and brings the best mixed bits to the low end.
#[inline(always)]
fn scramble(bits: u64, multiplier: usize) -> u64 {
    bits.wrapping_mul(MULTIPLIERS[multiplier]).swap_bytes()
}
