//! Which colours a set of codes has at each place, and how often it has each colour.

use core_scoring::{Color, Rules};

/// All that is true of some code in a set, colour by colour and place by place.
#[derive(Clone, Copy, Default)]
pub(crate) struct Possibilities {
    /// For each place, a bit for each colour that some code has there.
    colors_by_place: [u16; Rules::MAX_PEGS],
    /// For each colour, bit `n` is set if some code has exactly `n` pegs of it.
    counts_by_color: [u16; Color::ALL.len()],
}

impl Possibilities {
    /// Notes that some code has these `pegs`, from `first_place` on.
    pub(super) fn allow_pegs(&mut self, pegs: &[Color], first_place: usize) {
        for (colors, color) in self.colors_by_place[first_place..].iter_mut().zip(pegs) {
            *colors |= 1 << color.index();
        }
    }

    /// Notes that some code has exactly `count` pegs of `color`.
    pub(super) fn allow_count(&mut self, color: Color, count: usize) {
        self.counts_by_color[color.index()] |= 1 << count;
    }

    /// Whether some code has `color` at `place`.
    pub fn can_be(&self, place: usize, color: Color) -> bool {
        self.colors_by_place[place] & (1 << color.index()) != 0
    }

    /// Returns the colour that every code has at `place`, if there is one.
    pub fn sure_color(&self, place: usize) -> Option<Color> {
        let colors = self.colors_by_place[place];
        if !colors.is_power_of_two() {
            return None;
        }
        Color::from_index(colors.trailing_zeros() as usize)
    }

    /// Returns the fewest pegs of `color` in any code. The set must not be empty.
    pub fn least(&self, color: Color) -> usize {
        self.counts_by_color[color.index()].trailing_zeros() as usize
    }

    /// Returns the most pegs of `color` in any code.
    pub fn most(&self, color: Color) -> usize {
        self.counts_by_color[color.index()].checked_ilog2().unwrap_or(0) as usize
    }
}
