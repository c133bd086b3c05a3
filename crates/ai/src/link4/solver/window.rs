//! A range of scores, which the solver narrows step by step.

/// The scores from `lower` to `upper`, both included.
///
/// A window either holds the proved bounds of a score, or tells a search which scores to tell
/// apart. In the second use, a score beyond the window counts as its nearer end: it is *clamped*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub lower: i32,
    pub upper: i32,
}

impl Window {
    /// The window that holds every score, so a search in it finds the exact one.
    pub const EXACT: Self = Self { lower: -(i8::MAX as i32), upper: i8::MAX as i32 };
    /// The window of a weak solution, which only tells a loss, a draw and a win apart.
    pub const WEAK: Self = Self { lower: -1, upper: 1 };

    /// Narrows this window by the knowledge that the score lies within `known`. If the two do not
    /// overlap, the window shrinks to its end that is nearer to `known`.
    pub fn intersect(&mut self, known: Self) {
        let lower = known.lower.clamp(self.lower, self.upper);
        let upper = known.upper.clamp(self.lower, self.upper);
        *self = Self { lower, upper };
    }

    /// Narrows this window to the one value `score`, clamped to it.
    pub fn narrow_to(&mut self, score: i32) {
        self.intersect(Self { lower: score, upper: score });
    }

    /// What a null-window search for `target` would return, if these bounds already decide it.
    /// Such a search only asks whether the score is at least `target`, and returns a bound.
    pub fn search_result(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else if self.upper < target {
            Some(self.upper)
        } else {
            None
        }
    }
}

/// Negation gives the same window from the opponent's side.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
