//! A range of scores.

/// What is known of a score. As a question, the scores to tell apart; any beyond count as the ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::link4) struct Window {
    pub lower: i32,
    pub upper: i32,
}

impl Window {
    pub const EXACT: Self = Self { lower: -(i8::MAX as i32), upper: i8::MAX as i32 };
    pub const WEAK: Self = Self { lower: -1, upper: 1 };

    /// Narrows this window by the knowledge that the score lies within `known`.
    pub fn intersect(&mut self, known: Self) {
        let [lower, upper] =
            [known.lower, known.upper].map(|end| end.clamp(self.lower, self.upper));
        *self = Self { lower, upper };
    }

    /// The result of a search for `target`, if this knowledge settles it.
    pub fn result(self, target: i32) -> Option<i32> {
        (self.lower >= target).then_some(self.lower).or((self.upper < target).then_some(self.upper))
    }

    pub fn settle(&mut self, score: i32) {
        self.intersect(Self { lower: score, upper: score });
    }
}

/// The same window for the opponent.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
