//! The checksum by which a damaged part of the opening book or a damaged checkpoint is noticed.

const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const PRIME: u64 = 0x100_0000_01b3;

/// The 64-bit FNV-1a hash of `bytes`, in little-endian order.
pub(super) fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash.to_le_bytes()
}
