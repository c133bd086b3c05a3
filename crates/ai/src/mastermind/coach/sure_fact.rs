//! Lists the facts about the secret that are true of every candidate.

use core_scoring::{Code, Color, Rules};

use crate::mastermind::candidates::Possibilities;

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
    /// This many pegs or fewer have this colour.
    AtMost(usize, Color),
}

impl SureFact {
    /// Returns whether this fact is true of `code`.
    pub fn holds_for(self, code: &Code) -> bool {
        let count_of = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
        match self {
            Self::Is(place, color) => code.pegs().get(place) == Some(&color),
            Self::IsNot(place, color) => code.pegs().get(place) != Some(&color),
            Self::Exactly(pegs, color) => count_of(color) == pegs,
            Self::AtLeast(pegs, color) => count_of(color) >= pegs,
            Self::AtMost(pegs, color) => count_of(color) <= pegs,
        }
    }

    /// Returns whether this fact is true of every code that has gone into `possible`.
    pub(super) fn follows_from(self, possible: &Possibilities) -> bool {
        match self {
            Self::Is(place, color) => possible.sure_color(place) == Some(color),
            Self::IsNot(place, color) => !possible.can_be(place, color),
            Self::Exactly(pegs, color) => {
                possible.least(color) == pegs && possible.most(color) == pegs
            }
            Self::AtLeast(pegs, color) => possible.least(color) >= pegs,
            Self::AtMost(pegs, color) => possible.most(color) <= pegs,
        }
    }
}

/// Lists all that `possible` makes certain, with the most informative fact first: the known pegs,
/// the known numbers of pegs, the excluded pegs, and the upper limits.
///
/// A fact is left out if `rules` alone imply it, or if it plainly follows from the others.
pub(super) fn sure_facts(possible: &Possibilities, rules: Rules) -> Vec<SureFact> {
    if rules.colors().len() <= 1 {
        return Vec::new();
    }
    let mut facts = Vec::new();
    for place in 0..rules.pegs() {
        facts.extend(possible.sure_color(place).map(|color| SureFact::Is(place, color)));
    }
    facts.extend(known_counts(possible, rules));
    facts.extend(excluded_pegs(possible, rules));
    facts.extend(upper_limits(possible, rules));
    facts
}

/// Counts the places that are known to have `color`.
fn placed_pegs(possible: &Possibilities, rules: Rules, color: Color) -> usize {
    (0..rules.pegs()).filter(|&place| possible.sure_color(place) == Some(color)).count()
}

/// Lists the colours whose number of pegs is known or has a lower limit, the most frequent first.
fn known_counts(possible: &Possibilities, rules: Rules) -> Vec<SureFact> {
    let every_color_occurs_once = !rules.allows_repeats() && rules.colors().len() == rules.pegs();
    if every_color_occurs_once {
        return Vec::new();
    }
    let colors = colors_sorted_by(rules, &|color| rules.pegs() - possible.least(color));

    let mut facts = Vec::new();
    for color in colors {
        let least = possible.least(color);
        let placed = placed_pegs(possible, rules, color);
        // Without repeats, it goes without saying that a placed colour has no second peg.
        let is_plain = placed > 0 && !rules.allows_repeats();
        if least == possible.most(color) && !is_plain {
            facts.push(SureFact::Exactly(least, color));
        } else if least > placed {
            facts.push(SureFact::AtLeast(least, color));
        }
    }
    facts
}

/// Lists the open places at which a colour cannot be, if it may still have a peg to place.
fn excluded_pegs(possible: &Possibilities, rules: Rules) -> Vec<SureFact> {
    let mut facts = Vec::new();
    for place in (0..rules.pegs()).filter(|&place| possible.sure_color(place).is_none()) {
        for &color in rules.colors() {
            let may_have_more = possible.most(color) > placed_pegs(possible, rules, color);
            if may_have_more && !possible.can_be(place, color) {
                facts.push(SureFact::IsNot(place, color));
            }
        }
    }
    facts
}

/// Lists the colours that can have fewer pegs than there is room for, the scarcest first.
fn upper_limits(possible: &Possibilities, rules: Rules) -> Vec<SureFact> {
    if !rules.allows_repeats() {
        return Vec::new();
    }
    let sure_pegs: usize = rules.colors().iter().map(|&color| possible.least(color)).sum();
    let colors = colors_sorted_by(rules, &|color| possible.most(color));

    let mut facts = Vec::new();
    for color in colors {
        let open_places = (0..rules.pegs()).filter(|&place| possible.can_be(place, color)).count();
        let left_by_other_colors = rules.pegs() - sure_pegs + possible.least(color);
        let most = possible.most(color);
        if possible.least(color) < most && most < open_places.min(left_by_other_colors) {
            facts.push(SureFact::AtMost(most, color));
        }
    }
    facts
}

/// The colours of `rules`, those with the least `key` first.
fn colors_sorted_by(rules: Rules, key: &dyn Fn(Color) -> usize) -> Vec<Color> {
    let mut colors = rules.colors().to_vec();
    colors.sort_by_key(|&color| key(color));
    colors
}
