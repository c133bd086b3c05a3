//! Pegs as bit masks that are wide enough for any rules.

use core_scoring::{Color, Rules};

/// How many codes give each feedback, by its exact pegs and then by its matching pegs.
pub(crate) type FeedbackCounts = [[usize; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];

/// Some pegs, as two masks that each have one byte for every colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct PegMasks {
    /// A colour's byte has a bit for each place that has the colour.
    places: u128,
    /// A colour's byte has its number of pegs in unary.
    counts: u128,
}

impl PegMasks {
    /// Converts `pegs`, of which the first stands at `first_place` in a code.
    pub fn new(pegs: &[Color], first_place: usize) -> Self {
        let mut places = [0_u8; 16];
        let mut counts = [0_u8; 16];
        for (place, color) in (first_place..).zip(pegs) {
            places[color.index()] |= 1 << place;
            counts[color.index()] = counts[color.index()] << 1 | 1;
        }
        Self { places: u128::from_le_bytes(places), counts: u128::from_le_bytes(counts) }
    }

    /// Counts the pegs that have the same colour in the same place as one of `other`.
    #[inline(always)]
    pub fn exact(self, other: Self) -> usize {
        (self.places & other.places).count_ones() as usize
    }

    /// Counts the pegs that can be paired with one of the same colour in `other`.
    #[inline(always)]
    pub fn matching(self, other: Self) -> usize {
        (self.counts & other.counts).count_ones() as usize
    }

    /// Returns these pegs in no order, so that all their orders are equal.
    pub(super) fn without_places(self) -> Self {
        Self { places: 0, ..self }
    }

    /// Returns the pegs that are left once those that match `other` are taken away. The result has
    /// no places.
    pub(super) fn unmatched_by(self, other: Self) -> Self {
        let mut counts = (self.counts & !other.counts).to_le_bytes();
        for count in &mut counts {
            // The bits that are left move down, so that they are a number in unary again.
            *count = count.checked_shr(count.trailing_zeros()).unwrap_or(0);
        }
        Self { places: 0, counts: u128::from_le_bytes(counts) }
    }
}
