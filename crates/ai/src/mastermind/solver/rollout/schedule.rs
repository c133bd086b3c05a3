//! The parameters of successive halving: how many guesses start, and how soon they are dropped. The
//! numbers are tuned on 5 pegs and 8 colours.

use crate::mastermind::solver::cost::Cost;
use crate::mastermind::solver::proof::small_set_limit;

/// How deeply rollouts are nested. Level 0 is greedy, and each level adds one round of halving.
pub(crate) type RolloutLevel = u8;
/// The highest level. Its shortlists have room for every guess under all but the largest rules.
pub(crate) const MAX_LEVEL: RolloutLevel = 11;

/// Each level has a shortlist this many times as long as that of the level below.
const GROWTH_PER_LEVEL: usize = 3;
/// From this many candidates on, the best guess is among the first few of the shortlist.
const LARGE_SET_SIZE: usize = 1500;

/// A set of parameters for successive halving.
#[derive(Clone, Copy)]
pub(crate) enum HalvingSchedule {
    /// Tries few guesses and drops them early. This gains the most in a short time.
    Narrow,
    /// Tries more guesses and keeps them longer. This gains more slowly, but ends a little better.
    Wide,
}

impl HalvingSchedule {
    /// Returns how many guesses enter the first round at a node with `candidate_count` candidates.
    pub(super) fn shortlist_len(self, candidate_count: usize, level: RolloutLevel) -> usize {
        if level == 0 {
            return 1;
        }
        let factor = match self {
            Self::Narrow => 2,
            Self::Wide if candidate_count < LARGE_SET_SIZE => 8,
            Self::Wide => 1,
        };
        factor * GROWTH_PER_LEVEL.pow(level.into())
    }

    /// Returns the factor by which each round divides the number of guesses.
    pub(super) fn reduction_factor(self) -> usize {
        match self {
            Self::Narrow => 4,
            Self::Wide => 3,
        }
    }

    /// Returns how far a guess's cost may be above the best, and still catch up in `rounds_left`.
    ///
    /// What a further round gains differs from guess to guess by chance. Such differences grow as
    /// the square root of the number of candidates, and so does the margin.
    pub(super) fn margin(self, candidate_count: usize, rounds_left: RolloutLevel) -> Cost {
        let tenths = match self {
            Self::Narrow => 2 * (rounds_left + 1),
            Self::Wide => 12 + rounds_left,
        };
        candidate_count.isqrt() as Cost * Cost::from(tenths) / 10
    }

    /// Returns the size up to which a set is solved exactly, where a guess can get `feedback_count`
    /// different feedbacks.
    pub(super) fn max_exact_size(self, feedback_count: usize) -> usize {
        match self {
            Self::Narrow => small_set_limit(feedback_count),
            Self::Wide => small_set_limit(feedback_count) * 7 / 5,
        }
    }
}
