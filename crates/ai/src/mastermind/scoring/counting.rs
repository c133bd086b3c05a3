//! Counting in every lane at once. A number has one bit in each of several planes.

use super::plane::{BYTES, Plane, WIDTH};

/// A number under 256 for each lane, lowest bit first.
pub type Counter<P> = [P; 8];

/// For each number under `N`, the lanes in which just that many of the `N - 1` inputs are set.
#[inline(always)]
pub fn exactly<P: Plane, const N: usize>(empty: P, input: impl Fn(usize) -> P) -> [P; N] {
    let mut at_least = [empty; N];
    at_least[0] = empty.fill(u64::MAX);
    for index in 0..N - 1 {
        let plane = input(index);
        for count in (1..N).rev() {
            at_least[count] = at_least[count] | (at_least[count - 1] & plane);
        }
    }
    for count in 0..N - 1 {
        at_least[count] = at_least[count] ^ at_least[count + 1];
    }
    at_least
}

/// Adds `inputs` to `digits`, which must be at least three and have room for the sum.
#[inline(always)]
pub fn add_eight<P: Plane>(digits: &mut [P], inputs: [P; 8]) {
    let [ones, twos, fours, higher @ ..] = digits else { return };
    let [a, b, c, d, e, f, g, h] = inputs;
    let first_four = add_two(twos, add_two(ones, a, b), add_two(ones, c, d));
    let last_four = add_two(twos, add_two(ones, e, f), add_two(ones, g, h));
    let mut carry = add_two(fours, first_four, last_four);
    for digit in higher {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
}

/// Adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
fn add_two<P: Plane>(digit: &mut P, a: P, b: P) -> P {
    let (odd, old) = (a ^ b, *digit);
    *digit = old ^ odd;
    (a & b) | (old & odd)
}

/// Writes each lane's number as a byte, by transposing squares of eight bits by eight planes.
#[inline(always)]
pub fn to_bytes<P: Plane>(mut planes: Counter<P>, bytes: &mut [u8; WIDTH]) {
    swap_bits::<P, 1>(&mut planes, 0x55);
    swap_bits::<P, 2>(&mut planes, 0x33);
    swap_bits::<P, 4>(&mut planes, 0x0f);
    for (plane, bytes) in planes.iter().zip(bytes.as_chunks_mut::<BYTES>().0) {
        plane.store(bytes);
    }
}

/// In each pair of planes `DISTANCE` apart, swaps the bits that `mask` picks in each byte of the
/// later with those `DISTANCE` higher in the earlier.
#[inline(always)]
fn swap_bits<P: Plane, const DISTANCE: usize>(planes: &mut Counter<P>, mask: u8) {
    let mask = planes[0].fill(u64::from_ne_bytes([mask; 8]));
    for pair in 0..4 {
        let earlier = pair + pair / DISTANCE * DISTANCE;
        let (low, high) = (planes[earlier], planes[earlier + DISTANCE]);
        let differences = (low >> DISTANCE as u32 ^ high) & mask;
        planes[earlier] = low ^ differences << DISTANCE as u32;
        planes[earlier + DISTANCE] = high ^ differences;
    }
}
