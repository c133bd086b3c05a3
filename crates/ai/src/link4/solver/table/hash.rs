//! Hashes the key of a position without losing any of it.

use crate::link4::bits::Word;

/// The multiplier that spreads the keys over the table. It is odd, so no two keys get one product.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// The multiplier that mixes the high half of a 128-bit key into its low half.
const HIGH_MULTIPLIER: u64 = 0xc2b2_ae3d_27d4_eb4f;

/// The hash of a position. Different keys always have different hashes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PositionHash {
    /// The mixed bits, which choose the bucket.
    pub low: u64,
    /// The high half of a 128-bit key, unchanged. It is zero for a 64-bit key.
    pub high: u64,
}

impl PositionHash {
    #[inline(always)]
    pub fn of<W: Word>(key: W) -> Self {
        let key: u128 = key.into();
        let low = key as u64;
        let high = (key >> u64::BITS) as u64;
        Self { low: (low ^ high.wrapping_mul(HIGH_MULTIPLIER)).wrapping_mul(MULTIPLIER), high }
    }
}
