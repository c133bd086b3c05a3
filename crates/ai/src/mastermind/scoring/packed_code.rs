//! A code in the forms that the searches compute with.

use core_scoring::{Code, Color, Rules};

/// A code as colour indices and as bit masks.
///
/// `place_bits` and `count_bits` give each colour as many bits as the code has pegs. Pegs times
/// colours must therefore be at most 64, which holds for all rules that a `CodeSpace` accepts.
#[derive(Clone, Copy, Default)]
pub(crate) struct PackedCode {
    /// The index of each peg's colour.
    pub pegs: [u8; Rules::MAX_PEGS],
    /// For each peg, how many earlier pegs have its colour.
    pub repeats: [u8; Rules::MAX_PEGS],
    /// For each colour, the places that have it. Two codes share one bit for each exact match,
    /// which is the same colour in the same place.
    pub place_bits: u64,
    /// For each colour, the number of its pegs in unary. The bits that two codes share are their
    /// matching pegs, exact or not.
    pub count_bits: u64,
    /// A bit for each colour that the code uses.
    pub color_bits: u16,
}

impl PackedCode {
    pub fn new(code: &Code) -> Self {
        let mut packed = Self::default();
        let mut color_counts = [0; Color::ALL.len()];
        for (place, color) in code.pegs().iter().map(|color| color.index()).enumerate() {
            let first_bit = color * code.pegs().len();
            packed.pegs[place] = color as u8;
            packed.repeats[place] = color_counts[color];
            packed.place_bits |= 1 << (first_bit + place);
            packed.count_bits |= 1 << (first_bit + usize::from(color_counts[color]));
            packed.color_bits |= 1 << color;
            color_counts[color] += 1;
        }
        packed
    }
}
