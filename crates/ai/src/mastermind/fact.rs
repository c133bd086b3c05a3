//! Something that is true of every code that fits the clues.

use core_scoring::{Color, Rules};

/// One sure thing about the secret. Places count from 0.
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
    /// Just this many pegs have this colour, which may be none.
    Exactly(usize, Color),
    /// This many pegs or more have this colour.
    AtLeast(usize, Color),
    /// The peg at this place does not have this colour.
    IsNot(usize, Color),
}

/// What some codes have shown to be possible, as bits.
#[derive(Default)]
pub(super) struct Possibilities {
    colors_by_place: [u16; Rules::MAX_PEGS],
    counts_by_color: [u16; Color::ALL.len()],
}

impl Possibilities {
    pub fn add(&mut self, pegs: &[Color]) {
        let mut counts = [1; Color::ALL.len()];
        for (colors, color) in self.colors_by_place.iter_mut().zip(pegs) {
            *colors |= 1 << color.index();
            counts[color.index()] <<= 1;
        }
        self.counts_by_color.iter_mut().zip(counts).for_each(|(seen, count)| *seen |= count);
    }

    /// The most telling fact about all those codes that `rules` alone do not imply.
    pub fn sure_fact(&self, rules: Rules) -> Option<SureFact> {
        let colors = || rules.colors().iter().copied();
        let places =
            || (0..rules.pegs()).flat_map(|place| colors().map(move |color| (place, color)));
        let has = |&(place, color): &(usize, Color)| {
            self.colors_by_place[place] >> color.index() & 1 == 1
        };
        let uses_every_color = !rules.allows_repeats() && rules.colors().len() == rules.pegs();
        let counted = colors().filter(|_| !uses_every_color).filter_map(|color| {
            let counts = self.counts_by_color[color.index()];
            match counts.trailing_zeros() as usize {
                least if counts.is_power_of_two() => Some((least, SureFact::Exactly(least, color))),
                0 => None,
                least => Some((least, SureFact::AtLeast(least, color))),
            }
        });
        let settled =
            places().filter(has).find(|&(place, _)| self.colors_by_place[place].is_power_of_two());
        settled
            .map(|(place, color)| SureFact::Is(place, color))
            .or(counted.rev().max_by_key(|&(least, _)| least).map(|(_, fact)| fact))
            .or(places().find(|peg| !has(peg)).map(|(place, color)| SureFact::IsNot(place, color)))
            .filter(|_| rules.colors().len() > 1)
    }
}
