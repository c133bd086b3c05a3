//! Finds a fact about the secret that is true of every candidate, for use in a hint.

use core_scoring::{Color, Rules};

/// A fact about the secret that follows from the clues. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum SureFact {
    /// The peg at this place has this colour.
    Is(usize, Color),
    /// Exactly this many pegs have this colour, which may be none.
    Exactly(usize, Color),
    /// This many pegs or more have this colour.
    AtLeast(usize, Color),
    /// The peg at this place does not have this colour.
    IsNot(usize, Color),
}

/// Collects which colours occur at each place, and how often each colour occurs, over a set of
/// codes.
#[derive(Default)]
pub(super) struct Possibilities {
    /// For each place, a bit for each colour that some code has there.
    colors_by_place: [u16; Rules::MAX_PEGS],
    /// For each colour, bit `n` is set if some code has exactly `n` pegs of it.
    counts_by_color: [u16; Color::ALL.len()],
}

impl Possibilities {
    /// Adds the code that has these `pegs`.
    pub fn add(&mut self, pegs: &[Color]) {
        // Each colour's bit starts at a count of 0, and moves up by one for each of its pegs.
        let mut count_bits = [1; Color::ALL.len()];
        for (colors, color) in self.colors_by_place.iter_mut().zip(pegs) {
            *colors |= 1 << color.index();
            count_bits[color.index()] <<= 1;
        }
        for (counts, count_bit) in self.counts_by_color.iter_mut().zip(count_bits) {
            *counts |= count_bit;
        }
    }

    /// Returns the most informative fact that is true of all the added codes, and that does not
    /// follow from `rules` alone.
    pub fn sure_fact(&self, rules: Rules) -> Option<SureFact> {
        if rules.colors().len() <= 1 {
            return None;
        }
        self.known_peg(rules)
            .or_else(|| self.known_count(rules))
            .or_else(|| self.excluded_peg(rules))
    }

    /// Finds the first place that has the same colour in all codes.
    fn known_peg(&self, rules: Rules) -> Option<SureFact> {
        for place in 0..rules.pegs() {
            for &color in rules.colors() {
                if self.colors_by_place[place] == 1 << color.index() {
                    return Some(SureFact::Is(place, color));
                }
            }
        }
        None
    }

    /// Finds the colour that is sure to have the most pegs, or else the first that is sure to have
    /// none.
    fn known_count(&self, rules: Rules) -> Option<SureFact> {
        let every_color_occurs_once =
            !rules.allows_repeats() && rules.colors().len() == rules.pegs();
        if every_color_occurs_once {
            return None;
        }

        let mut best_fact = None;
        let mut best_count = 0;
        for &color in rules.colors() {
            let counts = self.counts_by_color[color.index()];
            let least_count = counts.trailing_zeros() as usize;
            let fact = if counts.is_power_of_two() {
                SureFact::Exactly(least_count, color)
            } else if least_count > 0 {
                SureFact::AtLeast(least_count, color)
            } else {
                continue;
            };
            if best_fact.is_none() || least_count > best_count {
                best_fact = Some(fact);
                best_count = least_count;
            }
        }
        best_fact
    }

    /// Finds the first place and colour that no code has together.
    fn excluded_peg(&self, rules: Rules) -> Option<SureFact> {
        for place in 0..rules.pegs() {
            for &color in rules.colors() {
                if self.colors_by_place[place] & (1 << color.index()) == 0 {
                    return Some(SureFact::IsNot(place, color));
                }
            }
        }
        None
    }
}
