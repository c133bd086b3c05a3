//! Bit-sliced arithmetic, which counts in all 256 lanes of a plane at once.
//!
//! Each lane's number is spread over several planes, one for each binary digit. Adding is done with
//! bitwise operations on whole planes, in the way that a circuit adds single bits.

use super::plane::{LANES, PLANE_BYTES, Plane};

/// A number under 256 for each lane, as one plane for each binary digit, the lowest first.
pub(super) type Counter<P> = [P; 8];

/// Counts, in each lane, how many of the planes `input(0)` to `input(N - 2)` are set. Plane `k` of
/// the result has the lanes whose count is exactly `k`.
#[inline(always)]
pub(super) fn lanes_by_count<P: Plane, const N: usize>(
    empty: P,
    input: impl Fn(usize) -> P,
) -> [P; N] {
    // At first, `lanes[k]` has the lanes whose count is at least `k`.
    let mut lanes = [empty; N];
    lanes[0] = empty.splat(u64::MAX);
    for index in 0..N - 1 {
        let plane = input(index);
        for count in (1..N).rev() {
            lanes[count] = lanes[count] | (lanes[count - 1] & plane);
        }
    }

    // Removing the lanes that have at least `k + 1` leaves those that have exactly `k`.
    for count in 0..N - 1 {
        lanes[count] = lanes[count] ^ lanes[count + 1];
    }
    lanes
}

/// Adds eight planes of single bits to a number, with a tree of carry-save adders as in the
/// Harley-Seal population count. There must be at least three `digits`, and enough for the sum.
#[inline(always)]
pub(super) fn add_eight<P: Plane>(digits: &mut [P], inputs: [P; 8]) {
    let [ones, twos, fours, higher @ ..] = digits else { return };
    let [a, b, c, d, e, f, g, h] = inputs;
    let first_four = full_add(twos, full_add(ones, a, b), full_add(ones, c, d));
    let last_four = full_add(twos, full_add(ones, e, f), full_add(ones, g, h));
    let mut carry = full_add(fours, first_four, last_four);
    for digit in higher {
        let old = *digit;
        *digit = old ^ carry;
        carry = old & carry;
    }
}

/// Adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
fn full_add<P: Plane>(digit: &mut P, a: P, b: P) -> P {
    let half_sum = a ^ b;
    let old = *digit;
    *digit = old ^ half_sum;
    (a & b) | (old & half_sum)
}

/// Writes each lane's number to `bytes`, in the order of the lanes.
///
/// The eight planes have an 8x8 matrix of bits at each byte offset, which holds eight lanes'
/// numbers in its columns. Three rounds of swaps transpose all those matrices at once.
#[inline(always)]
pub(super) fn to_bytes<P: Plane>(mut planes: Counter<P>, bytes: &mut [u8; LANES]) {
    swap_bits::<P, 1>(&mut planes, 0b0101_0101);
    swap_bits::<P, 2>(&mut planes, 0b0011_0011);
    swap_bits::<P, 4>(&mut planes, 0b0000_1111);
    for (plane, bytes) in planes.iter().zip(bytes.as_chunks_mut::<PLANE_BYTES>().0) {
        plane.store(bytes);
    }
}

/// Does one round of the transposition, on each pair of planes that are `DISTANCE` apart. In every
/// byte, the later plane's bits in `mask` trade places with the earlier one's bits `DISTANCE`
/// higher.
#[inline(always)]
fn swap_bits<P: Plane, const DISTANCE: usize>(planes: &mut Counter<P>, mask: u8) {
    let mask = planes[0].splat(u64::from_ne_bytes([mask; 8]));
    for pair in 0..4 {
        // The earlier planes are those whose index has the bit `DISTANCE` clear.
        let index = pair + pair / DISTANCE * DISTANCE;
        let earlier = planes[index];
        let later = planes[index + DISTANCE];
        let differences = ((earlier >> DISTANCE as u32) ^ later) & mask;
        planes[index] = earlier ^ (differences << DISTANCE as u32);
        planes[index + DISTANCE] = later ^ differences;
    }
}
